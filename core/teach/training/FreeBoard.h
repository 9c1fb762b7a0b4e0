#pragma once

#include "chess/rules/MoveList.h"
#include "chess/sight/Verdict.h"

#include <optional>
#include <string_view>

namespace sightline {

/// A board that needs no kings, for the first lessons and the mini-games. Pieces move and capture as in
/// chess, but there is no check and no castling, and a pawn that arrives becomes a queen.
struct FreeBoard {
    Placement placement;
    Color sideToMove = Color::White;
    /// The square that a pawn has just passed with a double step.
    std::optional<Square> passed;

    /// From a list such as "Ra1 Pb2 pc7", in which Black's pieces have small letters.
    static std::optional<FreeBoard> read(std::string_view pieces);

    Bitboard pieces(Color side) const;
    Bitboard occupied() const { return pieces(Color::White) | pieces(Color::Black); }
    Bitboard attackersOf(Square target, Color side) const;
    /// Where the piece on `from` may go.
    Bitboard reach(Square from) const;
    MoveList moves() const;
    /// `to` is in the piece's reach.
    Move moveTo(Square from, Square to) const;
    /// For a piece put down on a square. A refusal names no square, so that it needs no notation.
    Verdict judge(Square from, Square to) const;

    /// The move is one of moves(), or a null move.
    [[nodiscard]] FreeBoard after(Move move) const;

    bool operator==(const FreeBoard&) const = default;
};

} // namespace sightline
