#pragma once

#include "chess/rules/Position.h"

#include <random>

namespace sightline::people {

/// The enemy men that a beginner fails to see on this turn, and so neither takes nor fears. `lapses` is the
/// chance of missing an ordinary piece. Pawns and the man that has just moved are missed less, and pieces far
/// from `lastMove` more. Nothing is missed in check or in the first moves, and the king never is.
Bitboard overlookedMen(const Position& position, Move lastMove, double lapses, std::mt19937_64& random);

/// The board without those men, unless that would be an impossible one.
std::optional<Position> boardWithout(const Position& position, Bitboard men);

/// From 0 up to 1. Unlike the library's distributions, it is the same with every compiler.
inline double drawShare(std::mt19937_64& random) {
    return static_cast<double>(random() >> 11) * 0x1p-53;
}

} // namespace sightline::people
