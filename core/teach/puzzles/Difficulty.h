#pragma once

#include "teach/puzzles/Puzzle.h"

#include <array>

namespace sightline {

/// The rating that lichess's players would be expected to give the puzzle. It needs no search.
int difficultyOf(const Puzzle& puzzle);

/// What the estimate is made from. Any change needs a new fit: see docs/developers/puzzles.md.
using Traits = std::vector<int>;
Traits traitsOf(const Puzzle& puzzle);

/// A sum of small decision trees, each of which asks the same questions on every path.
struct DifficultyModel {
    static constexpr std::size_t depth = 5;

    struct Question {
        std::size_t trait = 0;
        /// The answer is yes above this.
        int threshold = 0;
    };
    struct Tree {
        std::array<Question, depth> questions;
        /// In hundredths of a point, by the answers as bits.
        std::array<int, std::size_t{1} << depth> leaves{};

        std::size_t leafOf(const Traits& traits) const;
    };

    std::vector<Tree> trees;

    int ratingOf(const Traits& traits) const;
    /// A tree to a line.
    std::string text() const;
    static DifficultyModel read(const std::string& text);
};

} // namespace sightline
