#pragma once

#include "chess/pgn/GameRecord.h"
#include "data/storage/Files.h"

#include <map>

namespace sightline {

/// Says in tags which side the built-in engine played, and at what level.
void tagMachine(Tags& tags, Color side, int level);

struct Tally {
    int won = 0, drawn = 0, lost = 0;

    bool operator==(const Tally&) const = default;
};

/// The user's results against each level of the built-in engine.
Expected<std::map<int, Tally>, FileError> resultsByLevel(const QString& path, Progress& progress);

} // namespace sightline
