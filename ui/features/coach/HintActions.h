#pragma once

#include "teach/coach/MoveJudge.h"
#include "ui/shell/TabFeature.h"

namespace sightline {

/// Hint: the first press gives the idea, the second the piece, and the third the move.
class HintActions : public TabFeature {
    Q_OBJECT

public:
    HintActions(Workspace& shared, GamePage& tab);

private:
    void ask();
    void take(const Expected<Suggestion, QString>& found);
    void show();
    void forget();
    const Hint& current() const { return (*hints_)[presses_ - 1]; }

    MoveJudge judge_;
    std::optional<Hints> hints_;
    std::size_t presses_ = 0;
};

} // namespace sightline
