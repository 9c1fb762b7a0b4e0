#pragma once

#include "ui/shell/Feature.h"

namespace sightline {

/// The manual, the list of keys, and About.
class HelpActions : public Feature {
    Q_OBJECT

public:
    explicit HelpActions(Workspace& shared);

private:
    void showManual();
    void showShortcuts();
    void showAbout();

    Page* manual_ = nullptr;
};

} // namespace sightline
