#include "ui/features/coach/MoveJudge.h"

namespace sightline {

void MoveJudge::judge(const GameTree& tree, NodeId move) {
    if (!reviewer_) {
        const std::vector<EngineEntry> engines = catalog_.engines();
        if (engines.empty()) {
            emit failed(tr("The coach needs an engine, and none is installed."));
            return;
        }
        reviewer_ = std::make_unique<Reviewer>(engines.front().runnable());
        connect(reviewer_.get(), &Reviewer::finished, this, &MoveJudge::conclude);
        connect(reviewer_.get(), &Reviewer::failed, this, &MoveJudge::failed);
    }
    reviewer_->start(Review(tree, move, tree[move].ply - 1), 2 * Reviewer::usualMoveTime);
}

void MoveJudge::cancel() {
    if (reviewer_)
        reviewer_->cancel();
}

void MoveJudge::conclude() {
    if (const std::vector<MoveReview> verdicts = reviewer_->review().verdicts(); verdicts.empty())
        emit failed(tr("The engine has no opinion of this move."));
    else
        emit judged(verdicts.front());
}

} // namespace sightline
