#pragma once

#include "teach/coach/Chances.h"
#include "teach/puzzles/Analyst.h"

namespace sightline {

/// A move is the solution only if it keeps these chances, and every other is this much worse.
inline constexpr Chances winningChances = 58;
inline constexpr Chances solutionMargin = 25;

struct Solution {
    /// The solver's moves with the best replies between them. The last one mates or wins material.
    std::vector<Move> moves;
    /// Where the material has yet to fall, a way in which it does.
    std::vector<Move> sequel;
    EngineScore score;
};

/// The win for the side to move, if it has just one good move at every step. Any mate in one counts as that
/// move. Each step is searched for about `nodes`.
std::optional<Solution> soleSolution(const Position& start, const Analyst& analyst, std::uint64_t nodes);

} // namespace sightline
