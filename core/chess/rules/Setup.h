#pragma once

#include "chess/rules/Bitboard.h"

namespace sightline {

enum class Variant : std::uint8_t { Standard, Chess960 };

/// A position as someone describes it, not yet checked. Position::from() checks it.
struct Setup {
    Placement placement;
    Color sideToMove = Color::White;
    Bitboard castlingRooks;
    std::optional<Square> enPassant;
    int halfmoveClock = 0;
    int moveNumber = 1;
    Variant variant = Variant::Standard;

    Bitboard squaresOf(Piece piece) const;

    /// The rooks that could have a right to castle, going by where they and their king stand.
    Bitboard possibleCastlingRooks() const;
};

struct SetupError {
    enum class Kind : std::uint8_t {
        NoKing,
        SeveralKings,
        PawnOnEndRank,
        TooManyPawns,
        TooManyPieces,
        WaitingSideInCheck,
        ImpossibleCheck,
    };
    Kind kind;
    Color side;
    Bitboard squares;
};

} // namespace sightline
