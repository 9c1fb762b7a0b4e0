#pragma once

#include "ui/shell/ActionGroup.h"

namespace sightline {

/// How the window looks, its layout, and help.
class ViewActions : public ActionGroup {
    Q_OBJECT

public:
    ViewActions(Workspace& shared, QMenu& editMenu, QMenu& viewMenu, QMenu& helpMenu);

    /// The window's size and place, and the panels that are open.
    void restoreLayout();
    void saveLayout();

private:
    void resetLayout();
    void openPanels(const QStringList& names);
    void toggleBoardCursor();
    void about();
};

} // namespace sightline
