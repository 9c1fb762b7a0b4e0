#pragma once

#include "chess/rules/Position.h"

#include <optional>

namespace sightline {

/// How a position ends if both sides play perfectly.
struct PerfectPlay {
    std::optional<Color> winner;
    /// Until mate; 0 in a draw.
    int plies = 0;

    int movesToMate() const { return (plies + 1) / 2; }
};

/// From the Gaviota tables. None with more than three men, or if the tables are not installed.
std::optional<PerfectPlay> perfectPlayIn(const Position& position);

/// The quickest win, the longest defence, or of the moves that keep a draw the one that leaves the opponent
/// most to get wrong. The tables know the position, and it has a legal move.
Move perfectMoveIn(const Position& position);

} // namespace sightline
