#pragma once

#include "teach/endgames/Endgame.h"
#include "teach/training/Course.h"

#include <QObject>

namespace sightline {

class MoveJudge;
struct MoveReview;

/// Plays an ending against the best defence: the tables' with three men, and with more one that leaves the
/// technique to be shown. A move that changes the result is refuted at once and taken back.
class EndgameExercise : public Exercise {
public:
    EndgameExercise(Endgame endgame, const Position& start, std::shared_ptr<MoveJudge> judge);

    QString words(const Line& line, const Score& soFar) const override;
    void judge(const Line& line, Move move, Answer<Judgement> answer) override;
    void guide(const Line& line, Answer<Guidance> answer) override;
    int stars(const Line& line, const Score& score) const override;

private:
    /// These take the line with the learner's move at its end.
    Judgement judgeByEngine(const Line& played, const MoveReview& review) const;
    Judgement goOn(Line played, std::optional<Move> reply) const;
    std::optional<Judgement> endOf(const Line& line) const;
    bool isGoalReached(const Line& line) const;
    Judgement named(Judgement slip, const Line& played) const;

    Endgame endgame_;
    /// The fewest moves that force mate, if the tables know.
    std::optional<int> par_;
    std::shared_ptr<MoveJudge> judge_;
    QObject asker_;
};

/// A classic once, or ever new random positions. `onStars` hears of each that is solved.
std::unique_ptr<Course> endgameCourse(const Endgame& endgame, std::shared_ptr<MoveJudge> judge,
                                      std::function<void(int stars)> onStars);

} // namespace sightline
