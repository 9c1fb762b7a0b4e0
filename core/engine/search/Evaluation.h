#pragma once

#include "chess/rules/Position.h"
#include "engine/search/Score.h"

namespace sightline::engine {

inline constexpr int openingPhase = 24;

/// From `openingPhase` with all the pieces down to 0 with only kings and pawns.
inline int phaseOf(const Position& position) {
    using enum PieceType;
    const int phase = (position.pieces(Knight) | position.pieces(Bishop)).count() +
                      2 * position.pieces(Rook).count() + 4 * position.pieces(Queen).count();
    return phase < openingPhase ? phase : openingPhase;
}

/// For the side to move, without looking ahead.
Score evaluate(const Position& position);

} // namespace sightline::engine
