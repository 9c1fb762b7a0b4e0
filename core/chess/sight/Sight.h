#pragma once

#include "chess/rules/Position.h"

#include <string>

namespace sightline {

/// What one piece can see. `safe` and `threatened` divide its reach between them.
struct Sight {
    Bitboard legal;      ///< blue
    Bitboard safe;       ///< green
    Bitboard threatened; ///< red: illegal for the king's sake, or with a Danger that is red
    Bitboard losing;     ///< strong red
    Bitboard allowsMate; ///< the part of `losing` that loses the game
    Bitboard leastLoss;  ///< the part of `safe` that loses something, as every other move does
    Bitboard captures;
    Bitboard mates;
    Bitboard stalemates;
    /// Set if every legal square is strong red because of this one reply, somewhere else on the board.
    std::optional<Move> commonReply;
};

/// A piece of the side that is waiting is judged as if it were its turn.
Sight sightOf(const Position& position, Square from);

/// A sentence if this legal move gives checkmate or stalemate; otherwise empty.
std::string describeEnding(const Position& position, Move move);

/// The move within reach that a piece put down on `to` makes. A king castles by going to its destination or
/// onto its rook; in Chess960 a plain step to that destination comes first.
std::optional<Move> moveInReach(const Position& position, Square from, Square to,
                                PieceType promotion = PieceType::Queen);

} // namespace sightline
