#pragma once

#include "chess/notation/MoveReader.h"

#include <vector>

namespace sightline {

enum class Reason : std::uint8_t {
    Legal,
    // Within reach
    CastlingAttacked,
    AttackedSquare,
    StillInCheck,
    ExposesKing,
    // Out of reach
    GameOver,
    NoPiece,
    WrongTurn,
    OwnPiece,
    CapturesKing,
    Blocked,
    NotHowItMoves,
    PawnBlocked,
    PawnBackwards,
    PawnDoubleStep,
    PawnNothingToCapture,
    EnPassantExpired,
    CannotPromote,
    CastlingRightLost,
    CastlingBlocked,
};

/// The name that scripts see: "exposes-king".
std::string_view idOf(Reason reason);

struct SightLine {
    Square from;
    Square to;

    bool operator==(const SightLine&) const = default;
};

/// Whether a move may be played and, if not, why: in a sentence and as something to draw.
struct Verdict {
    Reason reason = Reason::Legal;
    std::string text;
    Bitboard culprits;
    std::vector<SightLine> lines;
    /// Set if the move is within reach.
    std::optional<Move> move;

    bool legal() const { return reason == Reason::Legal; }
};

/// What cost each right to castle, which a position alone does not tell.
struct CastlingLoss {
    enum class Kind : std::uint8_t { Unknown, KingMoved, Castled, RookMoved, RookCaptured };
    Kind kind = Kind::Unknown;
    Square square; ///< where that king or rook stood
};

struct CastlingPast {
    ByColor<Table<Wing, CastlingLoss, 2>> losses;

    void record(const Position& before, Move move);
};

/// For a piece put down on a square. A pawn that reaches the last rank is taken to become a queen.
Verdict judge(const Position& position, Square from, Square to, const CastlingPast& past = {});

/// For a typed move. An error means that the text names no one move, legal or not.
Expected<Verdict, MoveError> judge(const Position& position, std::string_view text,
                                   const CastlingPast& past = {});

} // namespace sightline
