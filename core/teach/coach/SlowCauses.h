#pragma once

#include "teach/coach/Explanation.h"
#include "teach/coach/PlayedLine.h"

namespace sightline {

/// Mistakes of time and of place, where nothing is won or lost at once. The lines are as for badHabit().
std::optional<Explanation> slowCause(const Evidence& evidence, const PlayedLine& allowed,
                                     const PlayedLine& best);

} // namespace sightline
