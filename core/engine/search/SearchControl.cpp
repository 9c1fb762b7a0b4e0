#include "engine/search/SearchControl.h"

#include <algorithm>

namespace sightline::engine {
namespace {

/// Kept back for the pipe, the other program and a busy computer.
constexpr Milliseconds reserve{60};
constexpr int movesToPlanFor = 24;

} // namespace

SearchControl::SearchControl(const Limits& limits, Purpose purpose)
    : limits_(limits), deadline_(limits.moveTime), pondering_(purpose == Purpose::Ponder) {
    if (!limits.clock)
        return;
    const TimeLeft& clock = *limits.clock;
    const Milliseconds usable = std::max(clock.remaining - reserve, clock.remaining / 8);
    const int moves = clock.movesToGo > 0 ? std::min(clock.movesToGo + 1, movesToPlanFor) : movesToPlanFor;
    const Milliseconds share = usable / moves + clock.increment * 3 / 4;
    const Milliseconds most = std::min(share * 4, usable * 6 / 10);
    usualTime_ = std::min(share * 3 / 4, most);
    deadline_ = std::min(most, limits.moveTime.value_or(most));
}

Milliseconds SearchControl::elapsed() const {
    return std::chrono::duration_cast<Milliseconds>(std::chrono::steady_clock::now() - start_);
}

void SearchControl::noteRootMove(int depth, int movesLeft) {
    depth_ = depth;
    movesLeft_ = movesLeft;
}

bool SearchControl::mustStop() const {
    return stopped_ || nodes_ >= limits_.nodes || (deadline_ && !pondering_ && elapsed() >= *deadline_);
}

bool SearchControl::allowsIteration(double effort) const {
    return !usualTime_ || pondering_ || elapsed() < *usualTime_ * effort;
}

} // namespace sightline::engine
