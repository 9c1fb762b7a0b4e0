#pragma once

#include "chess/rules/Position.h"

#include <string>

namespace sightline {

/// What one piece can see. `safe` and `threatened` divide its reach between them.
struct Sight {
    Bitboard legal;      ///< blue
    Bitboard safe;       ///< green
    Bitboard threatened; ///< red: illegal for the king's sake, or open to capture
    Bitboard losing;     ///< legal and threatened, and the exchange there loses material
    Bitboard captures;
    Bitboard mates;
    Bitboard stalemates;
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
