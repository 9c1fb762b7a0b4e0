#pragma once

#include "teach/coach/MoveJudge.h"
#include "ui/features/coach/Remark.h"

namespace sightline {

class MatchPage;

/// Answers "Why?" about the move at the cursor: what it is for at once, and what is wrong with it once the
/// engine has looked.
class MoveQuestion : public Remark {
    Q_OBJECT

public:
    MoveQuestion(MatchPage& page, EngineCatalog& engines, ImaginedBoard& imagined);

    /// The cursor is on a move.
    void ask();
    void dismiss();
    bool isJudging() const { return awaitsVerdict_ && judge_.isBusy(); }

private:
    void judge(Reviewer::Depth depth);
    void answer(const MoveReview& verdict);

    MatchPage& page_;
    MoveJudge judge_;
    MoveReview verdict_;
    std::vector<Mark> marks_;
    bool awaitsVerdict_ = false;
};

} // namespace sightline
