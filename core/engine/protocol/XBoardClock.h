#pragma once

#include "engine/protocol/CommandTable.h"
#include "engine/search/Request.h"

namespace sightline::protocol {

/// The time control as XBoard describes it. The engine's time is also counted here, for an interface (or a
/// person) that never sends `time`.
class XBoardClock {
public:
    /// "40 5 0" or "0 2:30 1.5": moves for each period, its minutes, and seconds added for each move. The
    /// moves count from this ply of the game.
    Refusal setLevel(std::string_view arguments, int ply);
    Refusal setSecondsPerMove(std::string_view seconds);
    Refusal setRemaining(std::string_view centiseconds);

    void reset() { remaining_ = period_; }
    void countFromStart() { firstPly_ = 0; }
    /// `ply` counts the game's plies before the engine's move.
    void charge(engine::Milliseconds spent, int ply);
    engine::Limits limits(int ply) const;

private:
    int movesToGo(int ply) const {
        const int movesMade = std::max(ply - firstPly_, 0) / 2;
        return movesPerPeriod_ > 0 ? movesPerPeriod_ - movesMade % movesPerPeriod_ : 0;
    }

    int firstPly_ = 0;
    int movesPerPeriod_ = 40;
    engine::Milliseconds period_ = std::chrono::minutes(5);
    engine::Milliseconds increment_{0};
    engine::Milliseconds remaining_ = period_;
    std::optional<engine::Milliseconds> perMove_;
};

} // namespace sightline::protocol
