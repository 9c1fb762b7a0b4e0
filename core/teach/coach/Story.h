#pragma once

#include "chess/pgn/Outcome.h"
#include "teach/coach/Review.h"

namespace sightline {

/// The game in three sentences: how it began, where it turned, and how it ended. Empty without a verdict.
std::string storyOf(const std::vector<MoveReview>& verdicts, Result result);

} // namespace sightline
