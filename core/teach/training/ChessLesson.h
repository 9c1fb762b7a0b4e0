#pragma once

#include "teach/training/Curriculum.h"
#include "teach/training/Exercise.h"

namespace sightline {

/// A lesson on a real chess position. It needs no engine: the rules judge a goal, and the data a line.
class ChessLesson final : public Exercise {
public:
    ChessLesson(const Lesson& lesson, Task task) : Exercise(std::move(task)), lesson_(lesson) {}

    QString words(const Line& line, const Score& soFar) const override;
    void judge(const Line& line, Move move, Answer<Judgement> answer) override;
    void guide(const Line& line, Answer<Guidance> answer) override;

private:
    std::size_t pliesIn(const Line& line) const { return line.size() - lesson_.opening.size(); }
    int movesToMate(const Line& line) const { return lesson_.mateIn - static_cast<int>(pliesIn(line) / 2); }
    Judgement weigh(const Line& line, Move move) const;
    Judgement weighCheck(const Position& position, Move move) const;
    Judgement weighStalemate(const Position& after) const;
    Judgement weighMate(const Position& after, int moves) const;
    Judgement weighLine(const Line& line, Move move) const;

    const Lesson& lesson_;
};

} // namespace sightline
