#pragma once

#include "data/collection/GameSet.h"

namespace sightline {

/// The games whose main line reaches the position, ascending. It fails if the file or the index has changed.
Expected<std::vector<GameNumber>, FileError> gamesReaching(const GameSet& games, const Position& position);

struct Continuation {
    Move move;
    Table<Result, GameNumber, 4> results;
    /// Of the players who chose it, as far as they were rated.
    std::uint64_t ratingSum = 0;
    GameNumber rated = 0;
    /// 0 if no game has a date.
    int lastYear = 0;

    GameNumber games() const {
        return results.values[0] + results.values[1] + results.values[2] + results.values[3];
    }
    /// The points made in its finished games, in percent.
    std::optional<int> scoreFor(Color side) const;
    std::optional<int> meanRating() const;
};

struct Exploration {
    std::vector<GameNumber> games;
    /// The commonest first. A game counts once, for what it played on its first visit.
    std::vector<Continuation> continuations;
    /// The first `mostListed` by the sum of their players' ratings, and then the latest.
    std::vector<GameNumber> strongest;

    static constexpr std::size_t mostListed = 200;
};

/// By game number. A game past its end is left out.
using GameMask = std::vector<bool>;

Expected<Exploration, FileError> explore(const GameSet& games, const Position& position,
                                         const Progress& progress, const GameMask* only = nullptr);

/// The first node of the main line with this position, or else the root.
NodeId nodeReaching(const GameTree& tree, PositionKey key);

} // namespace sightline
