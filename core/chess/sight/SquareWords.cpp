#include "chess/sight/SquareWords.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/tactics/Captures.h"

namespace sightline {

std::string squareInWords(const Placement& board, Square square) {
    const Piece piece = board[square];
    if (!piece)
        return phrase("%1, empty", square.name());
    return piece.is(Color::White) ? phrase("%1, white %2", square.name(), nameOf(piece.type()))
                                  : phrase("%1, black %2", square.name(), nameOf(piece.type()));
}

std::string threatsInWords(const Position& position, Square square) {
    const Piece piece = position.at(square);
    if (!piece)
        return {};
    const bool ours = piece.is(position.sideToMove());
    const Bitboard attackers = piece.is(PieceType::King) || (ours && position.inCheck())
                                   ? position.attackersOf(square, !piece.color())
                                   : legalCaptors(ours ? position.after(Move()) : position, square);
    return attackers ? ", " + phrase("threatened by %1", thePiecesOn(position, attackers)) : std::string();
}

} // namespace sightline
