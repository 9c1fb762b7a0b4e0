#pragma once

#include "ui/shell/TabFeature.h"

namespace sightline {

/// A tab's game going out: to the clipboard.
class CopyActions : public TabFeature {
    Q_OBJECT

public:
    CopyActions(Workspace& shared, GamePage& tab);

private:
    void copy(const std::string& text, const QString& confirmation);
};

} // namespace sightline
