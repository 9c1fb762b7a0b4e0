#pragma once

#include "chess/rules/Bitboard.h"

#include <algorithm>
#include <cstdlib>

namespace sightline::engine {

inline int kingSteps(Square a, Square b) {
    return std::max(std::abs(a.file() - b.file()), std::abs(a.rank() - b.rank()));
}
inline int rookSteps(Square a, Square b) {
    return std::abs(a.file() - b.file()) + std::abs(a.rank() - b.rank());
}

/// For a file or a rank: 0 at the edge, 3 in the centre.
constexpr int stepsFromEdge(int line) {
    return std::min(line, 7 - line);
}

/// Every square in front of these, as `side` advances.
constexpr Bitboard aheadOf(Color side, Bitboard squares) {
    Bitboard ahead = squares.shifted(pawnStep(side));
    for (const int ranks : {1, 2, 4})
        ahead |= ahead.shifted(ranks * pawnStep(side));
    return ahead;
}

constexpr Bitboard beside(Bitboard squares) {
    return (squares - Bitboard::ofFile(0)).shifted(-1) | (squares - Bitboard::ofFile(7)).shifted(1);
}

} // namespace sightline::engine
