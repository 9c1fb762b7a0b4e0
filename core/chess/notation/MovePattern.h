#pragma once

#include "chess/rules/Bitboard.h"
#include "chess/rules/Move.h"

namespace sightline {

/// What a written move says, before any position is consulted.
struct MovePattern {
    enum class Kind : std::uint8_t { Step, Castling, Null };
    enum class LetterCase : std::uint8_t { None, Upper, Lower };

    Kind kind = Kind::Step;
    Wing wing = Wing::King;
    /// Unset for "g1f3", which leaves the piece to the board.
    std::optional<PieceType> piece;
    std::optional<PieceType> promotion;
    Bitboard from = Bitboard::all();
    Bitboard to = Bitboard::all();
    /// How the piece's letter was written.
    LetterCase letterCase = LetterCase::None;
    /// "bxc3" is a pawn's move in SAN, and a bishop's for someone who types in lower case.
    bool mayBeBishop = false;

    MovePattern asBishop() const;
};

/// Reads SAN, long algebraic and UCI, with the spellings that people use: 0-0, e8Q, e8(Q), N:f3, Qh4ch,
/// exd6e.p., nf3. The text is ASCII (see plainSpelling) and has no "!" or "?".
std::optional<MovePattern> parseMove(std::string_view text);

} // namespace sightline
