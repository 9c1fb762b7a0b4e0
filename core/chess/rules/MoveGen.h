#pragma once

#include "chess/rules/MoveList.h"
#include "chess/rules/Position.h"

namespace sightline {

MoveList legalMoves(const Position& position);
int countLegalMoves(const Position& position);
/// A null move counts as legal. This is slow, and meant for assertions.
bool isLegalOrNull(const Position& position, Move move);
bool isCheckmate(const Position& position);

/// The moves that the piece on `from` could make if its own king's safety did not matter. Castling is in
/// reach when the right stands and the squares between are empty. None for the other side's piece.
MoveList movesInReach(const Position& position, Square from);

} // namespace sightline
