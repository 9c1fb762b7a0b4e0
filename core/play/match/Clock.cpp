#include "play/match/Clock.h"

#include "chess/pgn/Comment.h"
#include "play/match/Match.h"

#include <cassert>

namespace sightline {

using namespace std::chrono_literals;

Millis monotonicTime() {
    return std::chrono::duration_cast<Millis>(std::chrono::steady_clock::now().time_since_epoch());
}

Clock::Clock(Match& match) : match_(match) {
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Clock::check);
}

std::optional<Color> Clock::runningSide() const {
    return runningSince_ ? std::optional(match_.game().tree()[turn_].position.sideToMove()) : std::nullopt;
}

Millis Clock::spent() const {
    return spentBefore_ + (runningSince_ ? now_() - *runningSince_ : 0ms);
}

void Clock::setSpent(Millis spent) {
    spentBefore_ = spent;
    if (runningSince_)
        runningSince_ = now_();
    schedule();
}

void Clock::setHeld(bool held) {
    held_ = held;
    startOrStop();
}

std::optional<Millis> Clock::recordedAt(NodeId node, Color side) const {
    const GameTree& tree = match_.game().tree();
    const NodeId own = tree[node].position.sideToMove() == side ? tree[node].parent : node;
    return timeInClockCommand(commandIn(tree[own].annotation.comment, "clk"));
}

Millis Clock::timeAtTurn(NodeId node, Color side) const {
    for (; node != NodeId::Root; node = match_.game().tree()[node].parent)
        if (const auto time = recordedAt(node, side))
            return *time;
    return (*controls_)[side].startingTime();
}

int Clock::movesUpTo(NodeId node, Color side) const {
    const GameTree& tree = match_.game().tree();
    return (tree[node].ply + (tree.start().sideToMove() == side ? 1 : 0)) / 2;
}

int Clock::movesMade(Color side) const {
    return movesUpTo(turn_, side);
}

Millis Clock::timeLeft(Color side) const {
    assert(controls_);
    const bool toMove = match_.game().tree()[turn_].position.sideToMove() == side;
    const auto& declared = match_.state().declaration;
    if (toMove && declared && !declared->withdrawn && declared->outcome.cause == Cause::Time)
        return 0ms;
    return std::max(
        0ms, (*controls_)[side].during(timeAtTurn(turn_, side), toMove ? spent() : 0ms, movesMade(side)));
}

bool Clock::isLow(Color side) const {
    return timeLeft(side) < std::clamp<Millis>((*controls_)[side].startingTime() / 10, 10s, 60s);
}

void Clock::restart(Millis spent) {
    turn_ = match_.state().head;
    spentBefore_ = spent;
    runningSince_.reset();
}

void Clock::stamp(Millis spent) {
    Game& game = match_.game();
    if (!controls_)
        return;
    const NodeId before = game.tree()[game.cursor()].parent;
    const Color side = game.tree()[before].position.sideToMove();
    const Millis left =
        (*controls_)[side].afterMove(timeAtTurn(before, side), spent, movesUpTo(before, side));
    Annotation notes = game.tree()[game.cursor()].annotation;
    notes.comment = withCommand(notes.comment, "clk", clockCommandOf(left));
    restart(0ms);
    game.annotate(game.cursor(), std::move(notes));
}

void Clock::startOrStop() {
    const Match::State& state = match_.state();
    controls_ = state.mode == Match::Mode::Play ? timeControlsIn(match_.game().record().tags) : std::nullopt;
    if (state.head != turn_)
        restart(0ms);
    const bool runs =
        controls_ && turn_ != NodeId::Root && !match_.isWaiting() && !held_ && !match_.isOverAtHead();
    spentBefore_ = spent();
    runningSince_ = runs ? std::optional(now_()) : std::nullopt;
    schedule();
}

/// Wakes only when a digit changes.
void Clock::schedule() {
    timer_.stop();
    if (const auto side = runningSide(); side && (timeLeft(*side) > 0ms || !match_.isRefereed())) {
        timer_.start(timeLeft(*side) % (timeLeft(*side) <= 10s ? 100ms : 1000ms) + 1ms);
    }
    emit ticked();
}

void Clock::check() {
    const auto side = runningSide();
    if (!side)
        return;
    if (timeLeft(*side) == 0ms && !match_.isRefereed())
        return match_.loseOnTime();
    if (!std::exchange(warned_[*side], isLow(*side)) && warned_[*side])
        emit ranLow(*side);
    schedule();
}

} // namespace sightline
