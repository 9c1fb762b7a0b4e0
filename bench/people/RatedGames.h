#pragma once

#include "engine/search/people/Inputs.h"

#include <string>

namespace sightline::bench {

/// A game between two rated people, from the usual start.
struct RatedGame {
    std::vector<Move> moves;
    ByColor<int> ratings;
    bool bullet = false;
};

struct RatedGames {
    std::vector<RatedGame> training;
    /// Every 25th game of the file. The trainer never learns from these.
    std::vector<RatedGame> leftOut;
};

RatedGames readRatedGames(const std::string& pgnPath);

} // namespace sightline::bench
