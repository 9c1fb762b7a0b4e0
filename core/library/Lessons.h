#pragma once

#include "record/GameRecord.h"

#include <QString>

namespace sightline {

struct LessonStep {
    enum class Goal : std::uint8_t {
        Play, ///< play one of the moves
        Try,  ///< try one of the moves, which are illegal, and see why
    };

    Goal goal = Goal::Play;
    QString task;
    QString hint;
    std::vector<Move> moves;
    std::optional<Move> reply;

    bool isSolvedBy(Move move) const { return std::find(moves.begin(), moves.end(), move) != moves.end(); }
};

struct Lesson {
    QString title;
    QString idea;
    QString conclusion;
    /// The lesson starts at the end of its main line.
    GameRecord opening;
    std::vector<LessonStep> steps;
};

/// From resources/lessons/lessons.json, read on first use, in the present language. For the GUI thread.
const std::vector<Lesson>& lessons();

/// What is wrong with a legal move that does not solve the step.
QString explainMiss(const LessonStep& step, const Position& position, Move move);

} // namespace sightline
