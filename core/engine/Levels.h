#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace sightline {

inline constexpr int levelCount = 12;

/// How a level falls short of full strength. Nothing here is time, so a level is the same on any computer.
struct Level {
    static constexpr int unlimited = 1'000'000'000;

    std::string_view name;
    int depth = unlimited;
    int nodes = unlimited;
    /// The chance in a hundred of overlooking an ordinary reply.
    int lapses = 0;
    /// The most, in hundredths of a pawn, by which it likes or dislikes a move for no reason.
    int whim = 0;
    /// The last move for which it knows the opening book.
    int bookMoves = unlimited;
};

inline constexpr std::array<Level, levelCount> levels{{
    {"First Steps", 1, 2'000, 60, 130, 0},
    {"Beginner", 1, 2'000, 42, 90, 0},
    {"Learner", 2, 2'000, 32, 70, 1},
    {"Improver", 2, 2'000, 21, 50, 2},
    {"Keen Player", 3, 2'000, 15, 40, 3},
    {"School Champion", 4, 3'000, 10, 30, 4},
    {"Club Player", 5, 4'000, 6, 22, 5},
    {"Club Champion", 6, 5'000, 3, 16, 6},
    {"Expert", 7, 7'000, 1, 10, 8},
    {"Master", 12, 14'000, 0, 6, 10},
    {"Grandmaster", 20, 45'000, 0, 4, 12},
    {"Full Strength"},
}};

/// Levels count from 1. A number out of range gives the nearest level.
constexpr const Level& levelNumbered(int level) {
    return levels[static_cast<std::size_t>(std::clamp(level, 1, levelCount) - 1)];
}

constexpr std::string_view nameOfLevel(int level) {
    return levelNumbered(level).name;
}

} // namespace sightline
