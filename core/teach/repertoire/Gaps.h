#pragma once

#include "data/collection/GameSet.h"
#include "data/collection/PositionSearch.h"
#include "teach/repertoire/Repertoire.h"

namespace sightline {

/// A line that ends in a reply of the opponent's for which nothing is prepared.
struct Gap {
    PreparedLine line;
    /// In the reference collection.
    GameNumber games = 0;
};

/// The commonest first. Where a line simply ends there is no gap, and only the 2,000 positions nearest to the
/// start are looked up.
Expected<std::vector<Gap>, FileError> gapsIn(const Repertoire& repertoire, const GameSet& reference,
                                             std::size_t most, const Progress& progress,
                                             const GameMask* only = nullptr);

} // namespace sightline
