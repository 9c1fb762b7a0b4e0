#pragma once

#include "chess/pgn/GameRecord.h"
#include "teach/coach/MoveJudge.h"
#include "teach/training/Course.h"

namespace sightline {

/// Guess the move: the learner plays the winner's side of a recorded game, and is scored.
struct GuessSetting {
    GameRecord record;
    /// It starts after this move, which is on the main line.
    NodeId from = NodeId::Root;
    /// The learner's side in a game without a winner.
    Color fallback = Color::White;
};

/// One exercise, or none if no move is left to guess. The judge outlives it.
std::unique_ptr<Course> guessCourse(GuessSetting setting, MoveJudge& judge);

} // namespace sightline
