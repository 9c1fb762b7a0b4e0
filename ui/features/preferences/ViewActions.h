#pragma once

#include "ui/shell/Feature.h"

namespace sightline {

/// How the window looks: preferences, full screen and the layout.
class ViewActions : public Feature {
    Q_OBJECT

public:
    explicit ViewActions(Workspace& shared);

    /// Release 1.0.0 kept the open tools with the preferences. They go to the tab in front, once.
    void openToolsOfRelease100();
    void resetSize();

private:
    void resetLayout();
};

} // namespace sightline
