#include "ui/shell/HistoryActions.h"

#include "library/QtText.h"

namespace sightline {

namespace {

QString nameOfDeclaration(const Match& match) {
    const bool resigned = match.state().declaration->outcome.cause == Cause::Resignation;
    return resigned ? QObject::tr("the resignation") : QObject::tr("the draw");
}

QString nameOfMove(const Match& match, NodeId move, Notation notation) {
    return qt(numberedLabelOf(match.game().tree(), move, notation));
}

QString undoToolTip(const Match& match, Notation notation) {
    if (match.editToUndo())
        return QObject::tr("Undo %1").arg(QObject::tr("the edit"));
    if (match.undoWithdraws())
        return QObject::tr("Undo %1").arg(nameOfDeclaration(match));
    if (const auto move = match.undoNode())
        return QObject::tr("Undo %1").arg(nameOfMove(match, *move, notation));
    return QObject::tr("Nothing to undo");
}

QString redoToolTip(const Match& match, Notation notation) {
    if (!match.canRedo())
        return QObject::tr("Nothing to redo");
    if (match.editToRedo())
        return QObject::tr("Redo %1").arg(QObject::tr("the edit"));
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
