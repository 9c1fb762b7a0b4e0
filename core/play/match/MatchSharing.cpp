#include "play/match/Match.h"

// The part of Match that a referee drives.

namespace sightline {

void Match::share(Referee& referee, Color remoteSide, std::string name) {
    referee_ = &referee;
    remoteSide_ = remoteSide;
    state_.sharedGame = std::move(name);
    emit changed();
}

void Match::unshare() {
    referee_ = nullptr;
    state_.sharedGame.clear();
    state_.paused = clock_.controls() && !isOverAtHead();
    clock_.held_ = false;
    emit changed();
}

void Match::imposeMove(Move move, Millis spent) {
    clock_.setHeld(true);
    clock_.setSpent(spent);
    playAtHead(move, isOthersTurn(state_.head) ? Mover::Remote : Mover::Person);
}

/// The moves go altogether, so that both sides keep the same record whatever they look at.
void Match::imposeTakeback(int plies) {
    NodeId first = state_.head;
    for (int ply = 1; ply < plies; ++ply)
        first = game_.tree()[first].parent;
    ++state_.aids.takebacks[game_.tree().positionBefore(first).sideToMove()];
    state_.head = game_.tree()[first].parent;
    game_.editTree([first](GameTree& tree) { tree.detach(first); });
    emit takenBack(plies);
}

void Match::imposePause(bool paused) {
    state_.paused = paused;
    emit changed();
}

void Match::imposeOutcome(Outcome outcome) {
    game_.goTo(state_.head);
    declare(outcome);
}

} // namespace sightline
