#include "play/match/Match.h"

// Ending a match other than by a move.

namespace sightline {

bool Match::canDeclare() const {
    // Before the first move there is no move to hang the taken-back ones on.
    if (game_.cursor() == NodeId::Root && game_.redoNode())
        return false;
    return !outcome() && state_.recorded == Result::Unknown && !isLookingBack() &&
           (state_.mode == Mode::Play || game_.cursor() == mainLineEnd());
}

void Match::resign(Color loser) {
    if (isRefereed())
        referee_->askToResign();
    else
        declare(outcomeOfResignation(game_.position(), loser));
}

void Match::agreeDraw() {
    if (isRefereed())
        referee_->askForDraw();
    else
        declare({Result::Draw, Cause::Agreement});
}

void Match::claimDraw() {
    if (referee_ != nullptr)
        referee_->askToClaimDraw();
    else if (canClaimDraw())
        declare(outcomeOfClaim(game_.status()));
}

void Match::loseOnTime() {
    imposeOutcome(outcomeOfFlag(game_.tree()[state_.head].position));
}

void Match::declare(Outcome outcome) {
    if (!canDeclare())
        return;
    game_.endMainLineHere();
    state_.head = game_.cursor();
    state_.declaration = {game_.cursor(), outcome};
    setWithdrawn(false);
}

void Match::setWithdrawn(bool withdrawn) {
    state_.declaration->withdrawn = withdrawn;
    writeResult();
    emit changed();
    tellIfOver();
}

void Match::tellIfOver() {
    const auto outcome = outcomeAtHead();
    if (holdsNews_ || outcome.has_value() == toldOver_)
        return;
    toldOver_ = outcome.has_value();
    if (state_.mode != Mode::Play)
        return;
    if (outcome)
        emit finished(*outcome);
    else
        emit reopened();
}

void Match::writeResult() {
    Tags tags = game_.record().tags;
    if (const auto& declared = state_.declaration)
        tags.set("Termination", declared->withdrawn ? "" : terminationOf(declared->outcome.cause));
    game_.setHeader(std::move(tags), resultOfMainLine(game_.record(), state_));
}

} // namespace sightline
