#pragma once

#include "chess/pgn/Mark.h"
#include "chess/tactics/Patterns.h"

#include <string>

namespace sightline {

/// Names the pieces and the moves of a line for one player, who is looking at position(seen).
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

    // These follow "can".

    /// "take your pawn on e5", "go to h5 with check"
    std::string deed(int ply) const;
    /// The same, with what the move goes for: "go to g5 and attack your queen".
    std::string aimedDeed(int ply) const;
    /// The move that makes this pattern: "fork your king and your rook on a8 from c7".
    std::string deed(const Pattern& pattern) const;

private:
    /// What move(ply) takes, with its square even if it is not there yet.
    std::string prey(int ply) const {
        return Narrator(line_, ply, listener_).piece(line_.move(ply).captureSquare(), ply);
    }

    const MoveLine& line_;
    int seen_;
    Color listener_;
};

Mark arrowOf(Move move, Ink ink);
Mark ringOn(Square square, Ink ink);

} // namespace sightline
