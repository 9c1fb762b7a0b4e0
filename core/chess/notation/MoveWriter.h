#pragma once

#include "chess/rules/Position.h"

#include <span>
#include <string>

namespace sightline {

enum class Notation : std::uint8_t {
    San,       ///< Qh4+
    Figurines, ///< ♕h4+
    Long,      ///< Qd8-h4+
    Old,       ///< Qh4ch
    Pgn,       ///< Qh4+ in any language; the others use the user's piece letters
};

/// The move is legal in `before`.
std::string notate(const Position& before, Move move, Notation notation);

inline std::string sanOf(const Position& before, Move move) {
    return notate(before, move, Notation::Pgn);
}

/// For sentences.
inline std::string localSanOf(const Position& before, Move move) {
    return notate(before, move, Notation::San);
}

/// "White's bishop takes the pawn on b5; c4 is cleared".
std::string moveInWords(const Position& before, Move move);

/// "e2e4". Castling is "e1g1", or "e1h1" in Chess960.
std::string uciOf(Move move, Variant variant);

/// "12." before White's move and "12..." before Black's.
std::string moveNumberOf(const Position& before);

} // namespace sightline
