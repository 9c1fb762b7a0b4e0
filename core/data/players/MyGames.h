#pragma once

#include "chess/pgn/GameRecord.h"

namespace sightline {

/// Says in tags which side the built-in engine played, and at what level.
void tagMachine(Tags& tags, Color side, int level);
std::optional<int> levelOfMachine(const Tags& tags, Color side);

struct Tally {
    int won = 0, drawn = 0, lost = 0;

    bool operator==(const Tally&) const = default;
};

} // namespace sightline
