#pragma once

#include "teach/coach/MoveJudge.h"
#include "ui/features/coach/Remark.h"

namespace sightline {

class LinePlayer;
class MatchPage;

/// Answers "Why?" about the move at the cursor: what it is for at once, and what is wrong with it once the
/// engine has looked.
class MoveQuestion : public Remark {
    Q_OBJECT

public:
    MoveQuestion(MatchPage& page, EngineCatalog& engines, LinePlayer& lines);

    /// The cursor is on a move.
    void ask();
    void dismiss();
    bool isJudging() const { return judge_.isBusy(); }

private:
    void answer(const MoveReview& verdict);

    MatchPage& page_;
    LinePlayer& lines_;
    MoveJudge judge_;
    MoveReview verdict_;
    QPushButton* showLine_;
};

} // namespace sightline
