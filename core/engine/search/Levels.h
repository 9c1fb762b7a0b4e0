#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace sightline {

inline constexpr int levelCount = 12;

/// The levels up to this one play like people. Those above are the search, held back.
inline constexpr int lastHumanLevel = 8;

/// Nothing here is time, so a level is the same on any computer.
struct Level {
    static constexpr int unlimited = 1'000'000'000;

    std::string_view name;
    /// On lichess's scale. Above `lastHumanLevel` it is a guess, which only puts the levels in order.
    int rating = 0;

    // For the levels that search
    int depth = unlimited;
    int nodes = unlimited;
    /// The most, in hundredths of a pawn, by which it likes or dislikes a move for no reason.
    int whim = 0;
    /// The last move for which it knows the opening book.
    int bookMoves = unlimited;
};

inline constexpr std::array<Level, levelCount> levels{{
    {"First Steps", 400},
    {"Beginner", 600},
    {"Learner", 850},
    {"Improver", 1100},
    {"Keen Player", 1350},
    {"School Champion", 1600},
    {"Club Player", 1850},
    {"Club Champion", 2100},
    {"Expert", 2350, 7, 5'000, 10, 8},
    {"Master", 2600, 12, 14'000, 6, 10},
    {"Grandmaster", 2850, 20, 45'000, 4, 12},
    {"Full Strength", 3100},
}};

/// Levels count from 1. A number out of range gives the nearest level.
constexpr const Level& levelNumbered(int level) {
    return levels[static_cast<std::size_t>(std::clamp(level, 1, levelCount) - 1)];
}

constexpr std::string_view nameOfLevel(int level) {
    return levelNumbered(level).name;
}

} // namespace sightline
