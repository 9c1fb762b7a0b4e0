#include "teach/coach/MoveJudge.h"

#include "teach/coach/Tactics.h"

#include <cassert>

namespace sightline {

MoveJudge::MoveJudge(EngineCatalog& catalog, QObject* parent) : QObject(parent), catalog_(catalog) {
    noEngine_.setSingleShot(true);
    connect(&noEngine_, &QTimer::timeout, this,
            [this] { fail(tr("The coach needs an engine, and none is installed.")); });
}

bool MoveJudge::prepare() {
    cancel();
    busy_ = true;
    const auto analyst = catalog_.analyst();
    if (!analyst) {
        noEngine_.start();
        return false;
    }
    if (reviewer_ != nullptr && analyst->runnable() == engine_)
        return true;
    if (reviewer_ != nullptr)
        reviewer_->deleteLater(); // this may be its own signal
    engine_ = analyst->runnable();
    reviewer_ = new Reviewer(engine_, this);
    connect(reviewer_, &Reviewer::finished, this, &MoveJudge::conclude);
    connect(&reviewer_->adviser(), &Adviser::startingSlowly, this, &MoveJudge::startingSlowly);
    connect(reviewer_, &Reviewer::failed, this, &MoveJudge::fail);
    return true;
}

void MoveJudge::judge(const GameTree& tree, NodeId move, Reviewer::Depth depth) {
    assert(move != NodeId::Root);
    if (prepare())
        reviewer_->start(Review(tree, move, tree[move].ply - 1), depth);
}

void MoveJudge::judge(const Position& before, Move move) {
    GameTree tree(before);
    const NodeId node = tree.add(NodeId::Root, move);
    judge(tree, node);
}

void MoveJudge::suggest(const GameTree& tree, NodeId position) {
    if (!prepare())
        return;
    SearchRequest request{tree.start()};
    for (const NodeId id : tree.pathTo(position))
        request.moves.push_back(tree[id].move);
    const Position at = tree[position].position;
    const auto lastCapture = captureSquareOf(tree.positionBefore(position), tree[position].move);
    reviewer_->adviser().ask(
        request, Adviser::Effort::Glance, [this, at, lastCapture](const EngineLines& lines) {
            if (lines.empty()) {
                const QString problem = reviewer_->adviser().lastProblem();
                return fail(problem.isEmpty() ? tr("The engine has no opinion of this move.") : problem);
            }
            busy_ = false;
            const EngineLine& best = lines.front();
            emit suggested({best.score, best.moves}, hintsFor(at, best.moves, lastCapture));
        });
}

void MoveJudge::cancel() {
    busy_ = false;
    noEngine_.stop();
    if (reviewer_ != nullptr)
        reviewer_->cancel();
}

void MoveJudge::conclude() {
    const std::vector<MoveReview> verdicts = reviewer_->review().verdicts();
    if (verdicts.empty())
        return fail((tr("The engine has no opinion of this move.") + ' ' + reviewer_->adviser().lastProblem())
                        .trimmed());
    busy_ = false;
    emit judged(verdicts.front());
}

void MoveJudge::fail(const QString& problem) {
    busy_ = false;
    emit failed(problem);
}

} // namespace sightline
