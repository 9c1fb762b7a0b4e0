#pragma once

#include "Player.h"

namespace sightline::bench {

struct MatchPlan {
    std::string first, second;
    /// Each opening is played twice, with the colours swapped.
    std::vector<engine::GameLine> openings;
    Clocks clocks;
};

/// Distinct, roughly level openings of four moves, drawn at random from a PGN file.
std::vector<engine::GameLine> openingsFrom(const std::string& pgnPath, int count);

/// Prints each game to standard error, and the first player's score to standard output.
void playMatch(const MatchPlan& plan);

} // namespace sightline::bench
