#include "ui/features/play/HistoryActions.h"

#include "library/QtText.h"

namespace sightline {

HistoryActions::HistoryActions(Workspace& shared, QMenu& menu)
    : ActionGroup(shared), undo_(addForGame(
                               menu, {"undo", tr("&Undo"), {Qt::CTRL | Qt::Key_Z}, "undo"},
                               [this] { match().undo(); }, [this] { return match().canUndo(); })),
      redo_(addForGame(
          menu, {"redo", tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, "redo"},
          [this] { match().redo(); }, [this] { return match().canRedo(); })) {
    connect(&match(), &Match::changed, this, &HistoryActions::nameSteps);
    connect(&shared.settings, &Settings::changed, this, &HistoryActions::nameSteps);
    nameSteps();
}

QString HistoryActions::nameOfStep(bool isDeclaration, std::optional<NodeId> move) const {
    if (isDeclaration)
        return match().state().declaration->outcome.cause == Cause::Resignation ? tr("the resignation")
                                                                                : tr("the draw");
    return qt(numberedLabelOf(game().tree(), *move, workspace().settings->sheet.notation));
}

void HistoryActions::nameSteps() {
    undo_->setToolTip(match().canUndo()
                          ? tr("Undo %1").arg(nameOfStep(match().undoWithdraws(), match().undoNode()))
                          : tr("Nothing to undo"));
    redo_->setToolTip(match().canRedo()
                          ? tr("Redo %1").arg(nameOfStep(match().redoReinstates(), game().redoNode()))
                          : tr("Nothing to redo"));
}

} // namespace sightline
