#pragma once

#include "chess/pgn/Mark.h"
#include "chess/tactics/MoveLine.h"

#include <string>

namespace sightline {

/// Names the pieces of a line for one player, who is looking at position(seen).
class Narrator {
public:
    Narrator(const MoveLine& line, int seen, Color listener)
        : line_(line), seen_(seen), listener_(listener) {}

    /// "your bishop on c4" or "the queen", for the piece on `square` in position(ply). Its square is named
    /// where that is needed to tell it from another, and the listener sees it there.
    std::string piece(Square square, int ply) const;

    /// The piece that makes move(ply), with its square only if another of its kind could go there too.
    std::string mover(int ply) const;
    /// "your bishop", "the pawn"
    std::string kindOfPiece(Square square, int ply) const;

private:
    const MoveLine& line_;
    int seen_;
    Color listener_;
};

Mark arrowOf(Move move, Ink ink);
Mark ringOn(Square square, Ink ink);

} // namespace sightline
