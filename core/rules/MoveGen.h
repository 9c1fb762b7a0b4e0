#pragma once

#include "rules/MoveList.h"
#include "rules/Position.h"

namespace sightline {

MoveList legalMoves(const Position& position);
int countLegalMoves(const Position& position);
bool isCheckmate(const Position& position);

/// The moves that the piece on `from` could make if its own king's safety did not matter. Castling is in
/// reach when the right stands and the squares between are empty. The piece belongs to the side to move.
MoveList movesInReach(const Position& position, Square from);

} // namespace sightline
