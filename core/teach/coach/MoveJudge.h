#pragma once

#include "engine/hosting/EngineCatalog.h"
#include "teach/coach/Hints.h"
#include "teach/coach/Reviewer.h"

namespace sightline {

/// Judges a single move, or finds one, with the catalog's analyst. Each question supersedes any earlier one,
/// and ends in one signal from the event loop. No engine runs before the first question.
class MoveJudge : public QObject {
    Q_OBJECT

public:
    explicit MoveJudge(EngineCatalog& catalog, QObject* parent = nullptr);

    /// Ends in judged() or failed(). The move is legal.
    void judge(const GameTree& tree, NodeId move, Reviewer::Depth depth = Reviewer::Depth::Mistakes);
    void judge(const Position& before, Move move);
    /// Ends in suggested() or failed(). The side to move has a move.
    void suggest(const GameTree& tree, NodeId position);
    void cancel();
    bool isBusy() const { return busy_; }

signals:
    void judged(const sightline::MoveReview& verdict);
    /// The best line for the side to move, and the hints that lead to its first move.
    void suggested(const sightline::Opinion& best, const sightline::Hints& hints);
    void failed(const QString& problem);
    /// See Adviser.
    void startingSlowly(const QString& notice);

private:
    bool prepare();
    void conclude();
    void fail(const QString& problem);

    EngineCatalog& catalog_;
    EngineSpec engine_;
    Reviewer* reviewer_ = nullptr;
    QTimer noEngine_;
    bool busy_ = false;
};

} // namespace sightline
