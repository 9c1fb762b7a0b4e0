#pragma once

#include "coach/Explanation.h"
#include "coach/PlayedLine.h"

namespace sightline {

/// The ways in which people go wrong without any tactic: a wrong recapture, a bad pawn ending, an opened king
/// and the like. `allowed` starts with the move played, and `best` with the better one.
std::optional<Explanation> badHabit(const Evidence& evidence, const PlayedLine& allowed,
                                    const PlayedLine& best);

/// The threat that move(first) makes, if it makes one: of mate, or to win a piece, or a pin.
std::optional<Explanation> threatIn(const PlayedLine& line, int first, Color listener);

/// Mistakes of time and plan, where nothing is won or lost at once.
std::optional<Explanation> slowMove(const Evidence& evidence, const PlayedLine& allowed,
                                    const PlayedLine& best);

} // namespace sightline
