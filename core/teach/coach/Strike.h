#pragma once

#include "teach/coach/Tactics.h"

namespace sightline {

/// What a checkmate counts for, beside material.
inline constexpr Points mateWorth = 20;

/// Adds every tactic that strikes with this move of the winner's.
void addStrikes(const Combination& combination, int ply, std::vector<Tactic>& tactics);

} // namespace sightline
