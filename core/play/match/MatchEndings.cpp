#include "chess/pgn/ChapterTags.h"
#include "play/match/Match.h"
#include "play/match/Scoring.h"

// The part of Match that decides how a game has ended.

namespace sightline {

std::optional<Outcome> Match::outcome() const {
    if (undoWithdraws())
        return state_.declaration->outcome;
    const auto automatic = automaticOutcome(game_.status(), game_.position().sideToMove());
    if (state_.mode == Mode::Study && game_.redoNode())
        return std::nullopt; // old games go on past an automatic draw
    if (state_.recorded == Result::Unknown || game_.cursor() != mainLineEnd() ||
        (automatic && automatic->result == state_.recorded))
        return automatic;
    return Outcome{state_.recorded, causeInTermination(game_.record().tags.value("Termination"))};
}

std::optional<Outcome> Match::outcomeAtHead() const {
    if (state_.declaration && !state_.declaration->withdrawn)
        return state_.declaration->outcome;
    const GameTree& tree = game_.tree();
    return automaticOutcome(tree.statusAt(state_.head), tree[state_.head].position.sideToMove());
}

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
        declare({Result::Draw,
                 game_.status() == Status::ThreefoldClaimable ? Cause::Threefold : Cause::FiftyMoves});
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

/// The record's result is always that of its main line.
void Match::writeResult() {
    const NodeId end = mainLineEnd();
    const auto automatic =
        automaticOutcome(game_.tree().statusAt(end), game_.tree()[end].position.sideToMove());
    Result result = state_.recorded;
    const bool isExercise = state_.mode == Mode::Study && isGamebook(game_.record().tags); // and so no game
    if (automatic && !isExercise && (result == Result::Unknown || automatic->cause == Cause::Checkmate))
        result = automatic->result;
    Tags tags = game_.record().tags;
    if (const auto& declared = state_.declaration) {
        tags.set("Termination", declared->withdrawn ? "" : terminationOf(declared->outcome.cause));
        result = declared->withdrawn ? result : declared->outcome.result;
    }
    game_.setHeader(std::move(tags), result);
}

} // namespace sightline
