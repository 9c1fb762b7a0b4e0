#pragma once

#include "teach/coach/Review.h"
#include "teach/training/Exercise.h"

namespace sightline {

/// Answers on the board a move that is not the first of `solution`: the opponent's reply, and a few words on
/// what that does. It does not give the solution away.
Judgement answerToWrongMove(const MoveReview& verdict, const std::vector<Move>& solution);

} // namespace sightline
