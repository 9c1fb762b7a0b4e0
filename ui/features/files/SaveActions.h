#pragma once

#include "ui/shell/TabFeature.h"

namespace sightline {

/// A tab's game going out: to a file or the clipboard.
class SaveActions : public TabFeature {
    Q_OBJECT

public:
    SaveActions(Workspace& shared, GamePage& tab);

private:
    void copy(const std::string& text, const QString& confirmation);
};

} // namespace sightline
