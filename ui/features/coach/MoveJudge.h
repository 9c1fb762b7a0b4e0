#pragma once

#include "coach/Reviewer.h"
#include "hosting/EngineCatalog.h"

namespace sightline {

/// Reviews a single move.
class MoveJudge : public QObject {
    Q_OBJECT

public:
    explicit MoveJudge(EngineCatalog& catalog) : catalog_(catalog) {}

    /// Supersedes any earlier question. It ends in judged() or failed().
    void judge(const GameTree& tree, NodeId move);
    void cancel();
    bool isBusy() const { return reviewer_ && reviewer_->isRunning(); }

signals:
    void judged(const sightline::MoveReview& verdict);
    void failed(const QString& problem);

private:
    void conclude();

    EngineCatalog& catalog_;
    std::unique_ptr<Reviewer> reviewer_;
};

} // namespace sightline
