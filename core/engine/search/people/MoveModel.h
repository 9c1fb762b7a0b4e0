#pragma once

#include "engine/search/Request.h"

namespace sightline::people {

struct MoveChance {
    Move move;
    double chance = 0;
};

/// How likely a person of this lichess rating is to play each legal move, likeliest first. The chances add
/// up to 1. The last few moves of the game sharpen them, but may be missing. Any thread may call it.
std::vector<MoveChance> chancesOf(const engine::GameLine& game, int rating);

/// How hard such a person finds the choice: its entropy, from 0 for an obvious move to about 3.
double doubtIn(const engine::GameLine& game, int rating);

} // namespace sightline::people
