#include "chess/notation/Names.h"

#include "chess/notation/Phrase.h"
#include "chess/notation/Text.h"

namespace sightline {

char localLetterOf(PieceType type) {
    const std::string letters = translated("PNBRQK");
    return letters.size() == allPieceTypes.size() ? letters[static_cast<std::size_t>(type)] : letterOf(type);
}

std::string withEnglishLetters(std::string typed) {
    const auto convert = [&typed](std::size_t at, bool mayBeFile) {
        for (const PieceType type : allPieceTypes) {
            const char local = localLetterOf(type);
            if (type != PieceType::Pawn &&
                (typed[at] == local || (typed[at] == toLower(local) && !mayBeFile))) {
                typed[at] = local == letterOf(type) ? typed[at] : letterOf(type);
                return;
            }
        }
    };
    const std::size_t first = typed.find_first_not_of("0123456789. ");
    const std::size_t last = typed.find_last_not_of("+#!? ");
    if (first == std::string::npos || last == std::string::npos)
        return typed;
    convert(first, typed[first] >= 'a' && typed[first] <= 'h' && typed.size() > 1);
    if (last > first && (isDigit(typed[last - 1]) || typed[last - 1] == '='))
        convert(last, false);
    return typed;
}

std::string nameOf(Color side) {
    return side == Color::White ? phrase("White") : phrase("Black");
}

std::string nameOf(PieceType type) {
    switch (type) {
    case PieceType::Pawn: return phrase("pawn");
    case PieceType::Knight: return phrase("knight");
    case PieceType::Bishop: return phrase("bishop");
    case PieceType::Rook: return phrase("rook");
    case PieceType::Queen: return phrase("queen");
    case PieceType::King: break;
    }
    return phrase("king");
}

std::string thePieceOn(const Position& position, Square square) {
    return phrase("the %1 on %2", nameOf(position.at(square).type()), square.name());
}

std::string thePiecesOn(const Position& position, Bitboard squares) {
    std::vector<std::string> pieces;
    for (const Square square : squares)
        pieces.push_back(thePieceOn(position, square));
    return listOf(pieces);
}

std::string describe(const SetupError& error) {
    using enum SetupError::Kind;
    const std::string side = nameOf(error.side);
    switch (error.kind) {
    case NoKing: return phrase("%1 has no king", side);
    case SeveralKings: return phrase("%1 has more than one king", side);
    case PawnOnEndRank:
        return phrase("%1 has a pawn on %2, and no pawn can stand on the first or last rank", side,
                      error.squares.first().name());
    case TooManyPawns: return phrase("%1 has more than eight pawns", side);
    case TooManyPieces: return phrase("%1 has more than sixteen pieces", side);
    case WaitingSideInCheck:
        return phrase("%1 is in check although it is %2's move", side, nameOf(!error.side));
    case ImpossibleCheck: break;
    }
    return phrase("%1 is in check from more than two pieces at once", side);
}

} // namespace sightline
