#pragma once

#include "chess/pgn/GameRecord.h"

#include <bitset>

namespace sightline {

/// How often something happened, and how often it could have.
struct Frequency {
    int events = 0;
    int occasions = 0;

    void add(bool happened) { *this += {happened ? 1 : 0, 1}; }
    void operator+=(Frequency other) {
        events += other.events;
        occasions += other.occasions;
    }
    /// There is an occasion.
    double share() const { return static_cast<double>(events) / occasions; }
    bool operator==(const Frequency&) const = default;
};

/// What the clocks of a game show of one side. Without clocks there are no occasions.
struct ClockUse {
    /// Later moves are counted, but cannot be looked up.
    static constexpr std::size_t pliesKept = 256;

    /// Doublings of the time for 40 moves from five minutes; 0 if that is unknown.
    double slowness = 0;
    /// Whether the clock fell under a tenth, or ran out.
    Frequency trouble;
    /// Of the moves past the opening that were made with time to spare, those made at once.
    Frequency haste;
    /// By ply.
    std::bitset<pliesKept> madeInTrouble, madeInHaste;

    static ClockUse of(const GameRecord& record, Color side);
};

} // namespace sightline
