#pragma once

#include "RatedGames.h"

namespace sightline::bench {

/// A position as the network sees it, and the move that a person chose.
struct Example {
    std::vector<people::Row> shared;
    std::vector<people::MoveRows> moves;
    std::size_t played = 0;
};

people::Openings commonestOpenings(const std::vector<RatedGame>& games);

/// One for each move that was not forced. They take about 2.5 KB each.
std::vector<Example> examplesFrom(const std::vector<RatedGame>& games, const people::Openings& openings);

} // namespace sightline::bench
