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

std::string Narrator::pieces(const std::vector<Square>& squares, int ply) const {
    std::vector<std::string> names;
    names.reserve(squares.size());
    for (const Square square : squares)
        names.push_back(piece(square, ply));
    return listOf(names);
}

} // namespace sightline
