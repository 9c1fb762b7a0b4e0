#pragma once

#include "chess/rules/Position.h"

#include <string>

namespace sightline {

/// The upper-case English letter, as in SAN and FEN.
constexpr char letterOf(PieceType type) {
    return ByPieceType<char>{{'P', 'N', 'B', 'R', 'Q', 'K'}}[type];
}

constexpr std::optional<PieceType> pieceTypeOf(char upperCaseLetter) {
    switch (upperCaseLetter) {
    case 'P': return PieceType::Pawn;
    case 'N': return PieceType::Knight;
    case 'B': return PieceType::Bishop;
    case 'R': return PieceType::Rook;
    case 'Q': return PieceType::Queen;
    case 'K': return PieceType::King;
    default: return std::nullopt;
    }
}

/// In the user's language.
char localLetterOf(PieceType type);
/// A move typed with the user's piece letters, in English ones. Those that the language lacks may be typed
/// too.
std::string withEnglishLetters(std::string typed);

std::string nameOf(Color side);     ///< "White"
std::string nameOf(PieceType type); ///< "knight"

std::string thePieceOn(const Position& position, Square square);     ///< "the bishop on b4"
std::string thePiecesOn(const Position& position, Bitboard squares); ///< "the rook on e8 and the pawn on d2"

/// What is wrong with a position, as a clause that can follow a colon.
std::string describe(const SetupError& error);

} // namespace sightline
