#pragma once

#include "chess/rules/Position.h"

#include <string>
#include <vector>

namespace sightline {

/// One reason why the side to move has no move.
struct Obstacle {
    enum class Kind : std::uint8_t {
        // `square` is next to the king.
        OwnPiece,
        Covered,   ///< it is empty, and the culprits would attack the king there
        Protected, ///< it holds an enemy piece, which the culprits protect
        // `square` is the king's, and the culprits give check.
        DoubleCheck,
        NoCaptor,  ///< no piece but the king reaches the one that gives check
        NoBlocker, ///< no piece reaches a square in between
        // `square` holds the piece that cannot move.
        Pinned, ///< moving it would let the culprits attack the king
        Stuck,  ///< it has no square in reach
        NoCastling,
    };

    Kind kind;
    Square square;
    Bitboard culprits;
    std::string text;

    bool isNextToKing() const { return kind <= Kind::Protected; }
};

/// Why a position is checkmate or stalemate. Together the obstacles rule out every move.
struct NoWayOut {
    Square king;
    /// None in stalemate.
    Bitboard checkers;
    std::vector<Obstacle> obstacles;
    /// A few sentences, which leave the squares around the king to the picture.
    std::string summary;
};

/// Nothing if the side to move has a legal move.
std::optional<NoWayOut> explainNoWayOut(const Position& position);

} // namespace sightline
