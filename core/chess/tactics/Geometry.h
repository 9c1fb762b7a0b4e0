#pragma once

#include "chess/rules/Position.h"

#include <vector>

// What stands where, with no search. These are exact, but say nothing of who wins.

namespace sightline {

/// As pointsOf, but a king outranks everything.
Points worthOf(Piece piece);

/// Tells the legal moves of one position that give check, mostly without making them.
class CheckTest {
public:
    /// The position outlives the test.
    explicit CheckTest(const Position& position);

    bool operator()(Move move) const {
        if (move.kind() == Move::Kind::Normal && !inLine_.has(move.from()))
            return checkingSquares_[position_->at(move.from()).type()].has(move.to());
        return position_->after(move).inCheck();
    }

private:
    const Position* position_;
    ByPieceType<Bitboard> checkingSquares_;
    /// The first piece on each line from the king, which might uncover a check.
    Bitboard inLine_;
};

/// The other side's pieces that the one on `from` attacks.
Bitboard attackedFrom(const Position& position, Square from);
/// Those of them that cannot stay as they are: the king, and what is dearer than it or unguarded. Two make a
/// fork.
Bitboard targetsOf(const Position& position, Square from);

/// The piece of its own side that the one on `front` shields from the one on `slider`.
std::optional<Square> pieceBehind(const Position& position, Square slider, Square front);
/// The piece that pins this one to its king.
std::optional<Square> pinnerOf(const Position& position, Square pinned);

/// A piece that shields a dearer one, which is the king, or dearer than the pinner, or otherwise unguarded.
struct Pin {
    Square pinner;
    Square pinned;
    Square behind;
};
/// The pins on the pieces of `side`.
std::vector<Pin> pinsOn(const Position& position, Color side);

/// How many legal moves the piece on `from`, of the side to move, has that lose nothing on their own square.
int safeMovesOf(const Position& position, Square from);

/// Whether a rook or a queen checks along the home rank, with the king shut in by its own men.
bool isBackRankCheck(const Position& position);

} // namespace sightline
