#pragma once

#include "teach/puzzles/PuzzleTrainer.h"
#include "teach/training/Course.h"

namespace sightline {

struct PuzzleSelection {
    /// Any one of these will do. If there are none, all do.
    Themes themes;
    /// An added set's name, or empty for every puzzle.
    QString set;
    /// None for no end.
    std::optional<int> length;
};

/// New puzzles near the player's rating, which follows each answer. Once all have been tried they come
/// again, and no longer count. A small set that is played alone comes in its own order.
std::unique_ptr<Course> ratedPuzzles(std::shared_ptr<PuzzleTrainer> trainer,
                                     const PuzzleSelection& selection = {});

/// Ever harder ones, without hints, until the first miss.
std::unique_ptr<Course> puzzleStreak(std::shared_ptr<PuzzleTrainer> trainer);

/// Those that were missed, the oldest first.
std::unique_ptr<Course> missedPuzzles(std::shared_ptr<PuzzleTrainer> trainer);

} // namespace sightline
