#include "ui/shell/TypedLine.h"

#include "chess/notation/MovePattern.h"
#include "play/match/Entry.h"
#include "ui/shell/MatchPage.h"

namespace sightline {

void playTypedLine(MatchPage& page, const QString& typed) {
    const Match& match = page.match();
    MoveInput& input = page.area().input();
    // One move may have spaces in it, too.
    QStringList moves = parseMove(typed.toStdString()) ? QStringList{typed} : movesInLine(typed);
    const bool isLine = moves.size() > 1 && parseMove(moves.front().toStdString());
    if (match.ownSide() || !(isLine || match.state().entering))
        return input.type(typed);

    for (; !moves.empty(); moves.removeFirst()) {
        const NodeId before = match.game().cursor();
        input.type(moves.front());
        if (match.game().cursor() == before)
            break;
    }
    if (moves.empty())
        return;
    // Moves that are typed before the slip is noticed line up behind it.
    page.moveField().setText(moves.join(u' ') + u' ');
    if (MessageLine& messages = page.area().messages(); !input.promotion())
        messages.sayProblem(
            QObject::tr("%1: %2 Mend it and press Enter.").arg(moves.front().left(20), messages.text()));
}

} // namespace sightline
