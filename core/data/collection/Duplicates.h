#pragma once

#include "data/collection/GameSet.h"

#include <map>

namespace sightline {

/// For each game that can go without loss, a copy that stays.
using Duplicates = std::map<GameNumber, GameNumber>;

/// A game can go if another has the same start and players, no other date or result, and every known tag,
/// move, variation and note of its own. Of equal copies, the first stays. A game with an error always stays.
Expected<Duplicates, FileError> duplicatesIn(const GameSet& games, const Progress& progress);

} // namespace sightline
