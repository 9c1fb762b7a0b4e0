#pragma once

#include "collection/GameSet.h"

namespace sightline {

/// The games whose main line reaches the position, ascending. It fails if the file or the index has changed.
Expected<std::vector<GameNumber>, FileError> gamesReaching(const GameSet& games, const Position& position);

struct Continuation {
    Move move;
    Table<Result, GameNumber, 4> results;

    GameNumber games() const {
        return results.values[0] + results.values[1] + results.values[2] + results.values[3];
    }
};

struct Exploration {
    std::vector<GameNumber> games;
    /// The commonest first. A game counts once, for what it played on its first visit.
    std::vector<Continuation> continuations;
};

Expected<Exploration, FileError> explore(const GameSet& games, const Position& position,
                                         const Progress& progress);

/// The first node of the main line with this position, or else the root.
NodeId nodeReaching(const GameTree& tree, PositionKey key);

} // namespace sightline
