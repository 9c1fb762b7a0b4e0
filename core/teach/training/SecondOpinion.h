#pragma once

#include "teach/coach/MoveJudge.h"
#include "teach/training/Exercise.h"

namespace sightline {

/// Lets an exercise ask the coach's judge about a move. A question supersedes the last, and dies with it.
class SecondOpinion {
public:
    using Verdict = Expected<MoveReview, QString>;

    /// The judge outlives it.
    explicit SecondOpinion(MoveJudge& judge);

    void ask(const Line& line, Move move, std::function<void(const Verdict&)> answer);

private:
    void deliver(const Verdict& verdict);

    MoveJudge& judge_;
    std::function<void(const Verdict&)> answer_;
    QObject listener_;
};

/// A miss, with what is wrong with the move and the first moves that show it. It gives no better move away.
Judgement refutationOf(const MoveReview& verdict);

} // namespace sightline
