#pragma once

#include "teach/coach/Explanation.h"
#include "teach/coach/PlayedLine.h"

namespace sightline {

/// The ways in which people go wrong without any tactic: a wrong recapture, a bad pawn ending, an opened king
/// and the like. `allowed` starts with the move played, and `best` with the better one.
std::optional<Explanation> badHabit(const Evidence& evidence, const PlayedLine& allowed,
                                    const PlayedLine& best);

} // namespace sightline
