#include "ui/features/play/EndingActions.h"

#include "library/QtText.h"
#include "play/MachinePlayer.h"

namespace sightline {

EndingActions::EndingActions(Workspace& shared, const MachinePlayer& player, QMenu& menu)
    : ActionGroup(shared), player_(player) {
    const auto running = [this] { return match().canDeclare() && !match().isExhibition(); };
    const std::array endings{
        addForGame(
            menu, {"resign", tr("&Resign…"), {}, "resign"}, [this] { resign(); }, running),
        addForGame(
            menu, {"offerDraw", tr("Offer a &Draw…"), {}, "draw"}, [this] { offerDraw(); }, running)};
    for (QAction* action : endings)
        addButton(action, Qt::ToolButtonIconOnly,
                  [this] { return game().record().result == Result::Unknown && !match().isExhibition(); });
    addForGame(
        menu, {"claimDraw", tr("&Claim a Draw")}, [this] { match().claimDraw(); },
        [this] { return match().canClaimDraw(); });
    connect(&shared.area(), &BoardArea::moveChosen, this, &EndingActions::offerClaim);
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
    if (person ? player_.acceptsDraw(!*person)
               : workspace().ask(tr("Do both players agree to a draw?"), {tr("Agree to a Draw")}).has_value())
        match().agreeDraw();
    else if (person)
        workspace().messages().say(
            {tr("%1 would rather play on.").arg(qt(displayName(game().record(), !*person)).left(80))});
}

void EndingActions::offerClaim() {
    if (!match().canClaimDraw())
        return;
    const QString reason = game().status() == Status::ThreefoldClaimable
                               ? tr("This position has now stood on the board three times.")
                               : tr("Fifty moves have passed without a capture or a pawn move.");
    workspace().messages().say(
        {reason, Message::Tone::Plain, tr("Claim a draw"), [this] { match().claimDraw(); }});
}

} // namespace sightline
