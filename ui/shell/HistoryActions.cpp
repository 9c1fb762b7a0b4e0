#include "ui/shell/HistoryActions.h"

#include "data/text/QtText.h"

namespace sightline {

namespace {

QString nameOfDeclaration(const Match& match) {
    switch (match.state().declaration->outcome.cause) {
    case Cause::Resignation: return QObject::tr("the resignation");
    case Cause::Time: return QObject::tr("running out of time");
    default: return QObject::tr("the draw");
    }
}

QString nameOfEdit(Game::Edit edit) {
    switch (edit) {
    case Game::Edit::Deletion: return QObject::tr("deleting the moves");
    case Game::Edit::Promotion: return QObject::tr("promoting the variation");
    case Game::Edit::Details: return QObject::tr("changing the details");
    case Game::Edit::Review: return QObject::tr("the review");
    case Game::Edit::Unreview: return QObject::tr("removing the review");
    case Game::Edit::Note: return QObject::tr("changing the note");
    case Game::Edit::Replacement: return QObject::tr("replacing the move");
    case Game::Edit::Lines: break;
    }
    return QObject::tr("changing the variations");
}

QString nameOfMove(const Match& match, NodeId move, Notation notation) {
    return qt(numberedLabelOf(match.game().tree(), move, notation));
}

QString undoToolTip(const Match& match, Notation notation) {
    if (const auto edit = match.editToUndo())
        return QObject::tr("Undo %1").arg(nameOfEdit(*edit));
    if (match.undoWithdraws())
        return QObject::tr("Undo %1").arg(nameOfDeclaration(match));
    if (const auto move = match.undoNode())
        return QObject::tr("Undo %1").arg(nameOfMove(match, *move, notation));
    return QObject::tr("Nothing to undo");
}

QString redoToolTip(const Match& match, Notation notation) {
    if (!match.canRedo())
        return QObject::tr("Nothing to redo");
    if (const auto edit = match.editToRedo())
        return QObject::tr("Redo %1").arg(nameOfEdit(*edit));
    if (match.redoReinstates())
        return QObject::tr("Redo %1").arg(nameOfDeclaration(match));
    return QObject::tr("Redo %1").arg(nameOfMove(match, *match.game().redoNode(), notation));
}

} // namespace

void bindHistory(Handlers& handlers, Match& match, const Settings& settings) {
    handlers.bind("undo",
                  {.run = [&match] { match.undo(); },
                   .possible = [&match] { return match.canUndo(); },
                   .toolTip = [&match, &settings] { return undoToolTip(match, settings->sheet.notation); }});
    handlers.bind("redo",
                  {.run = [&match] { match.redo(); },
                   .possible = [&match] { return match.canRedo(); },
                   .toolTip = [&match, &settings] { return redoToolTip(match, settings->sheet.notation); }});
}

} // namespace sightline
