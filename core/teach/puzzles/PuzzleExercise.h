#pragma once

#include "teach/puzzles/Puzzle.h"
#include "teach/training/Exercise.h"

#include <QObject>

#include <map>
#include <memory>

namespace sightline {

class MoveJudge;

/// A puzzle on the exercise page. Right moves are known at once; a wrong one is answered by the coach.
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
    /// The moves still to come, the solver's first.
    std::vector<Move> restAt(const Line& line) const;
    std::vector<Move> withSequel(std::vector<Move> rest) const;
    /// The first of these is right, and the others follow.
    Judgement accept(const Line& line, const std::vector<Move>& rest);

    Puzzle puzzle_;
    std::shared_ptr<MoveJudge> judge_;
    /// How the mate goes on from each position that the solver has reached by another as fast.
    std::map<PositionKey, std::vector<Move>> detours_;
    QObject asker_;
};

} // namespace sightline
