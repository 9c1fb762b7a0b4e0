#pragma once

#include "teach/puzzles/Puzzle.h"
#include "teach/training/Exercise.h"

#include <QObject>

#include <memory>

namespace sightline {

class MoveJudge;

/// A puzzle on the exercise page. Right moves are known at once; a wrong one is refuted by the coach.
class PuzzleExercise : public Exercise {
public:
    PuzzleExercise(Puzzle puzzle, std::shared_ptr<MoveJudge> judge);

    QString words(const Line& line, const Score& soFar) const override;
    void judge(const Line& line, Move move, Answer<Judgement> answer) override;
    void guide(const Line& line, Answer<Guidance> answer) override;
    /// None once an answer has been shown.
    int stars(const Line& line, const Score& score) const override;

private:
    std::size_t stepOf(const Line& line) const { return line.size() - task().opening.size(); }
    void refute(const Line& line, Move move, const Answer<Judgement>& answer);

    Puzzle puzzle_;
    std::shared_ptr<MoveJudge> judge_;
    QObject asker_;
};

} // namespace sightline
