#pragma once

#include "teach/coach/Review.h"
#include "teach/training/Exercise.h"

namespace sightline {

/// A miss, with what is wrong with the move and the moves that show it. It gives no better move away.
Judgement refutationOf(const MoveReview& verdict);

} // namespace sightline
