#pragma once

#include "chess/rules/Position.h"

#include <vector>

// Counting on one square: each side takes with its cheapest piece, and stops when taking would cost it.

namespace sightline {

/// The material that this move takes at once, counting a promotion.
inline Points gainOf(const Position& position, Move move) {
    const Piece victim = position.captured(move);
    return (victim ? pointsOf(victim.type()) : 0) +
           (move.isPromotion() ? pointsOf(move.promotion()) - pointsOf(PieceType::Pawn) : 0);
}

/// How many points of material `side` is ahead.
Points materialLead(const Position& position, Color side);

/// The pieces of the side to move that can legally capture the piece on `target`, en passant included.
Bitboard legalCaptors(const Position& position, Square target);
/// The move by which one of them does. A pawn becomes a queen.
Move captureFrom(const Position& position, Square captor, Square target);

/// What a legal move wins, or loses if negative, once the captures on its square are over.
Points exchangeGain(const Position& position, Move move);
/// Those captures, in order, without the move itself.
std::vector<Move> capturesAfter(const Position& position, Move move);

struct Capture {
    Move move;
    /// As exchangeGain counts it.
    Points gain = 0;
};

/// The best way for the side to move to capture on `target`, even if it loses by it.
std::optional<Capture> bestCapture(const Position& position, Square target);
/// What the side to move wins by capturing on this square, whatever stands there; 0 if nothing.
Points winningsOn(const Position& position, Square square);
/// The best capture of each piece that the side to move wins material by taking, the richest first.
std::vector<Capture> winningCaptures(const Position& position);
/// The first of those.
std::optional<Capture> richestCapture(const Position& position);

} // namespace sightline
