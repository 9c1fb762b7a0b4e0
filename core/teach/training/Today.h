#pragma once

#include "teach/coach/MoveJudge.h"
#include "teach/training/Course.h"
#include "teach/training/Learner.h"

namespace sightline {

/// About ten minutes of work for one player.
struct DayPlan {
    std::vector<Card> cards;
    /// Lessons that were hard, and are due again.
    std::vector<const Lesson*> repeats;
    int puzzles = 0;
    /// What the puzzles should be about: what the player misses most. Empty for anything.
    std::vector<Motif> motifs;
    std::vector<const Stage*> stages;
};

/// There are no puzzles for someone who is still learning the rules.
DayPlan planDay(const Logbook& logbook, const Deck& deck, bool hasSolvedPuzzles, QDate today);

/// So many puzzles near the player's rating, in these motifs where there are any.
using PuzzleSource = std::function<std::unique_ptr<Course>(const std::vector<Motif>& motifs, int count)>;

/// The plan's parts one after the other, with a summary of each. The learner and the judge outlive it.
std::unique_ptr<Course> courseOfDay(const DayPlan& plan, Learner& learner, MoveJudge& judge,
                                    const PuzzleSource& puzzles);

/// Something to work on, and what its button starts.
struct Advice {
    enum class Kind : std::uint8_t { DueCards, Motif, Stage, Puzzles, Game };

    Kind kind;
    QString title;
    QString reason;
    Motif motif = Motif::None;
    const Stage* stage = nullptr;
};

/// Three things, the most pressing first.
std::vector<Advice> adviceFor(const Logbook& logbook, const Deck& deck, QDate today);

} // namespace sightline
