#pragma once

#include "ui/shell/ActionGroup.h"

namespace sightline {

/// Undo and Redo, with tooltips that name the move.
class HistoryActions : public ActionGroup {
    Q_OBJECT

public:
    HistoryActions(Workspace& shared, QMenu& menu);

private:
    QString nameOfStep(bool isDeclaration, std::optional<NodeId> move) const;
    void nameSteps();

    QAction* undo_;
    QAction* redo_;
};

} // namespace sightline
