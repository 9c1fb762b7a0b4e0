#pragma once

#include "ui/actions/ActionGroup.h"

namespace sightline {

/// How the board and the move sheet look.
class ViewActions : public ActionGroup {
    Q_OBJECT

public:
    ViewActions(Workspace& shared, QMenu& viewMenu, QMenu& helpMenu);

private:
    void about();
};

} // namespace sightline
