#include "ui/features/play/EndingActions.h"

#include "library/QtText.h"
#include "play/MachinePlayer.h"

namespace sightline {

EndingActions::EndingActions(Workspace& shared, GamePage& tab) : TabFeature(shared, tab) {
    const auto running = [this] { return match().canDeclare() && !match().isExhibition(); };
    const auto unfinished = [this] {
        return game().record().result == Result::Unknown && !match().isExhibition();
    };
    bind("resign", {[this] { resign(); }, running});
    bind("offerDraw", {[this] { offerDraw(); }, running});
    bind("claimDraw", {[this] { match().claimDraw(); }, [this] { return match().canClaimDraw(); }});
    addButton("resign", Qt::ToolButtonIconOnly, unfinished);
    addButton("offerDraw", Qt::ToolButtonIconOnly, unfinished);
    connect(&area(), &BoardArea::moveChosen, this, &EndingActions::offerClaim);
    connect(&match(), &Match::machinePlayed, this, &EndingActions::offerClaim);
}

void EndingActions::resign() {
    if (const auto person = match().ownSide()) {
        if (workspace().ask(tr("Give up this game?"), {tr("Resign")}))
            match().resign(*person);
        return;
    }
    const Color mover = game().position().sideToMove();
    const auto answerFor = [this](Color side) {
        return tr("%1 Resigns").arg(qt(displayName(game().record(), side)).left(40).replace(u'&', "&&"));
    };
    if (const auto answer =
            workspace().ask(tr("Who gives up the game?"), {answerFor(mover), answerFor(!mover)}))
        match().resign(answer == 0 ? mover : !mover);
}

void EndingActions::offerDraw() {
    if (match().isRefereed())
        return match().agreeDraw();
    const auto person = match().onlyPerson();
    if (person ? page().machine().acceptsDraw(!*person)
               : workspace().ask(tr("Do both players agree to a draw?"), {tr("Agree to a Draw")}).has_value())
        match().agreeDraw();
    else if (person)
        messages().say(
            {tr("%1 would rather play on.").arg(qt(displayName(game().record(), !*person)).left(80))});
}

void EndingActions::offerClaim() {
    if (!match().canClaimDraw())
        return;
    const QString reason = game().status() == Status::ThreefoldClaimable
                               ? tr("This position has now stood on the board three times.")
                               : tr("Fifty moves have passed without a capture or a pawn move.");
    messages().say({reason, Message::Tone::Plain, tr("Claim a draw"), [this] { match().claimDraw(); }});
}

} // namespace sightline
