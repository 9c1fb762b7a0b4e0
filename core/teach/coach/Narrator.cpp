#include "teach/coach/Narrator.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"

#include <cassert>

namespace sightline {

Mark arrowOf(Move move, Ink ink) {
    return {move.from(), move.destination(), ink};
}

Mark ringOn(Square square, Ink ink) {
    return {square, square, ink};
}

std::string Narrator::kindOfPiece(Square square, int ply) const {
    const Piece man = line_.position(ply).at(square);
    assert(man);
    return man.is(listener_) ? phrase("your %1", nameOf(man.type())) : phrase("the %1", nameOf(man.type()));
}

std::string Narrator::piece(Square square, int ply) const {
    const Position& seen = line_.position(seen_);
    const Piece man = line_.position(ply).at(square);
    const bool isOnlyOne = man.type() >= PieceType::Queen && !seen.pieces(man.color(), man.type()).several();
    if (isOnlyOne || seen.at(square) != man)
        return kindOfPiece(square, ply);
    return man.is(listener_) ? phrase("your %1 on %2", nameOf(man.type()), square.name())
                             : thePieceOn(seen, square);
}

std::string Narrator::mover(int ply) const {
    const Position& position = line_.position(ply);
    const Move move = line_.move(ply);
    const Piece man = position.at(move.from());
    const Bitboard alike = position.attackersOf(move.to(), man.color()) & position.pieces(man.type());
    return man.is(PieceType::Pawn) || alike.several() ? piece(move.from(), ply)
                                                      : kindOfPiece(move.from(), ply);
}

} // namespace sightline
