#pragma once

#include "engine/Levels.h"
#include "engine/Score.h"
#include "rules/Position.h"

namespace sightline::engine {

/// What a weak level fails to see while it thinks about one move. The same move stays unseen throughout the
/// tree, so the level plays the best move of a board that it misreads, and never a move at random.
class Blindness {
public:
    /// Sees everything.
    Blindness() = default;
    Blindness(const Level& level, std::uint64_t seed)
        : lapses_(level.lapses), whim_(level.whim), seed_(seed) {}

    /// `previous` is the move that led to the position.
    bool overlooks(const Position& position, Move move, Move previous, int ply) const {
        return lapses_ > 0 && roll(move, 100) < chanceToOverlook(position, move, previous, ply);
    }

    /// Added to the score of a move at the root.
    Score whimFor(Move move) const;

    /// Keeps what was found with these blind spots apart from all else in the table.
    PositionKey disguise(PositionKey key) const {
        return PositionKey{static_cast<std::uint64_t>(key) ^ (lapses_ > 0 ? seed_ : 0)};
    }

private:
    int roll(Move move, int sides) const;
    int chanceToOverlook(const Position& position, Move move, Move previous, int ply) const;

    int lapses_ = 0;
    Score whim_ = 0;
    std::uint64_t seed_ = 0;
};

} // namespace sightline::engine
