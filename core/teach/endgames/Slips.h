#pragma once

#include "teach/training/Exercise.h"

namespace sightline {

/// With king and pawn against king: whether the bare king is too far away to catch the running pawn.
bool outsideSquareOfPawn(const Position& position);

/// Why a move by the side with the material lets a win go, if that is plain on the board: stalemate, too
/// little left to mate, or a piece that the bare king takes.
std::optional<Judgement> plainSlip(const Position& before, Move move);

/// Why this move turns a win into a draw, or a draw into a loss, with the reply that shows it. The tables
/// know the position after it.
Judgement explainSlip(const Position& before, Move move);

} // namespace sightline
