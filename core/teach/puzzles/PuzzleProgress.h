#pragma once

#include "play/match/Rating.h"
#include "teach/puzzles/Puzzle.h"

#include <QDate>
#include <QJsonObject>

#include <map>
#include <unordered_set>

namespace sightline {

/// What one player has done in puzzles and endgames.
struct PuzzleProgress {
    static constexpr auto fileName = "puzzles.json";
    static constexpr int version = 1;
    static constexpr std::size_t mostMissedKept = 60;

    struct Tally {
        int tried = 0;
        int solved = 0;

        bool operator==(const Tally&) const = default;
    };

    /// Low, so that a child's first puzzles can be solved, and uncertain, so that others soon leave them
    /// behind.
    Rating rating{.value = 700, .deviation = 400};
    /// At the end of each day with a first attempt.
    std::map<QDate, int> history;
    Tally total;
    std::map<Theme, Tally> byTheme;
    std::unordered_set<PuzzleKey> tried;
    /// Not yet solved without help. The latest is last.
    std::vector<Puzzle> missed;
    int bestStreak = 0;
    /// The most stars for each endgame, by its id.
    std::map<QString, int> endgameStars;

    /// Only a first attempt counts towards the rating and the tallies.
    void record(const Puzzle& puzzle, bool solved, QDate today);

    QJsonObject toJson() const;
    /// None if it is damaged.
    static std::optional<PuzzleProgress> fromJson(const QJsonObject& json);

    bool operator==(const PuzzleProgress&) const = default;
};

} // namespace sightline
