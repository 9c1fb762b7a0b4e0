#pragma once

#include "chess/rules/Position.h"
#include "engine/search/Score.h"

namespace sightline::engine {

inline constexpr ByPieceType<Score> exchangeValues{{100, 320, 320, 500, 950, 0}};

inline Score capturedValue(const Position& position, Move move) {
    const Piece victim = position.captured(move);
    return victim ? exchangeValues[victim.type()] : 0;
}

/// Whether the mover nets at least `threshold` once both sides have captured on the move's square for as long
/// as it pays. It ignores pins: it orders and prunes moves, so it must be fast rather than exact.
bool exchangeYields(const Position& position, Move move, Score threshold);

} // namespace sightline::engine
