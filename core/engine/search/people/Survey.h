#pragma once

#include "chess/rules/Position.h"

namespace sightline::people {

/// What a glance at the board shows: who attacks what, and which men could be taken at a profit.
struct Survey {
    explicit Survey(const Position& position);

    struct Danger {
        /// The men that would be lost, wholly or in part, in an exchange on their square.
        Bitboard men;
        /// The most that one of those exchanges loses, and where.
        Points worst = 0;
        Square square;
    };

    ByColor<Bitboard> attacked;
    /// For the side whose men they are.
    ByColor<Danger> danger;
};

/// The cheapest of these men, of which there is at least one.
Square cheapestOf(const Position& position, Bitboard men);

/// What the man on `target` costs its owner if both sides capture there for as long as it pays. Ignores pins.
Points lossOn(const Position& position, Square target);

/// The material that the side to move ends up ahead once the captures have been played out.
Points balanceAfterCaptures(const Position& position);

bool canMateAtOnce(const Position& position);

} // namespace sightline::people
