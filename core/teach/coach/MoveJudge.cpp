#include "teach/coach/MoveJudge.h"

#include "chess/tactics/Patterns.h"

#include <cassert>

namespace sightline {

MoveJudge::MoveJudge(EngineCatalog& catalog, QObject* parent) : QObject(parent), catalog_(catalog) {
    noEngine_.setSingleShot(true);
    connect(&noEngine_, &QTimer::timeout, this,
            [this] { fail(tr("The coach needs an engine, and none is installed.")); });
}

void MoveJudge::warmUp() {
    if (Adviser* adviser = Adviser::of(catalog_))
        adviser->warmUp();
}

/// Returns what takes the answer; nothing if there is no engine to ask.
template <class Value>
std::function<void(const Value&)> MoveJudge::begin(const QObject* asker, Reply<Value> reply) {
    cancel();
    const auto deliver = [this, alive = QPointer(asker), reply](const Expected<Value, QString>& answer) {
        cancel();
        if (alive)
            reply(answer);
    };
    onFailure_ = deliver;
    Adviser* adviser = Adviser::of(catalog_);
    if (adviser == nullptr) {
        noEngine_.start();
        return {};
    }
    if (adviser != adviser_)
        useAdviser(*adviser);
    return deliver;
}

void MoveJudge::useAdviser(Adviser& adviser) {
    if (adviser_)
        adviser_->disconnect(this);
    if (reviewer_ != nullptr)
        reviewer_->deleteLater(); // this may be its own signal
    adviser_ = &adviser;
    connect(&adviser, &Adviser::failed, this, &MoveJudge::fail);
    connect(&adviser, &Adviser::startingSlowly, this, [this](const QString& notice) {
        if (isBusy())
            emit startingSlowly(notice);
    });
    reviewer_ = new Reviewer(adviser, this);
    connect(reviewer_, &Reviewer::failed, this, &MoveJudge::fail);
    connect(reviewer_, &Reviewer::finished, this, [this] {
        const std::vector<MoveReview> verdicts = reviewer_->verdicts();
        if (verdicts.empty())
            return failWithoutOpinion();
        std::exchange(onVerdict_, {})(verdicts.front());
    });
}

void MoveJudge::judge(const GameTree& tree, NodeId move, const QObject* asker, Reply<MoveReview> reply,
                      Reviewer::Depth depth) {
    assert(move != NodeId::Root);
    onVerdict_ = begin(asker, std::move(reply));
    if (onVerdict_)
        reviewer_->start(Review(tree, move, tree[move].ply - 1), depth);
}

void MoveJudge::judgeNext(GameTree tree, Move move, const QObject* asker, Reply<MoveReview> reply) {
    const NodeId node = tree.add(tree.endOfLine(NodeId::Root), move);
    judge(tree, node, asker, std::move(reply));
}

void MoveJudge::suggest(const GameTree& tree, NodeId position, const QObject* asker,
                        Reply<Suggestion> reply) {
    const auto deliver = begin(asker, std::move(reply));
    if (!deliver)
        return;
    SearchRequest request{tree.start()};
    for (const NodeId id : tree.pathTo(position))
        request.moves.push_back(tree[id].move);
    const Position at = tree[position].position;
    const auto lastCapture = captureSquareOf(tree.positionBefore(position), tree[position].move);
    adviser_->ask(this, request, Adviser::Effort::Glance,
                  [this, at, lastCapture, deliver](const EngineLines& lines) {
                      if (lines.empty())
                          return failWithoutOpinion();
                      const Opinion best{lines.front().score, lines.front().moves};
                      thinker_.run(
                          [at, best, lastCapture] {
                              return Suggestion{best, hintsFor(at, best.line, lastCapture)};
                          },
                          deliver);
                  });
}

void MoveJudge::answer(const WhatIf& question, const QObject* asker, Reply<WhatIfAnswer> reply) {
    if (const auto deliver = begin(asker, std::move(reply)))
        ponder(question, 0, deliver);
}

void MoveJudge::ponder(const WhatIf& question, int round,
                       const std::function<void(const WhatIfAnswer&)>& deliver) {
    const auto next = std::make_shared<WhatIf>(question);
    const auto note = [this, next, round, deliver](Finding finding) {
        next->evidence.findings.push_back(std::move(finding));
        if (!adviser_->owes(this))
            ponder(*next, round + 1, deliver);
    };
    thinker_.run([question] { return answerTo(question); },
                 [this, before = question.evidence.before, note, round, deliver](const WhatIfAnswer& found) {
                     if (!found.explanation.queries.empty() && round < Reviewer::mostProofRounds) {
                         for (const Query& query : found.explanation.queries)
                             adviser_->ask(
                                 this, requestFor(query, {before}), Adviser::Effort::Glance,
                                 [query, note](const EngineLines& lines) { note(findingOf(query, lines)); });
                     } else if (found.ruling == WhatIfAnswer::Ruling::Unknown) {
                         failWithoutOpinion();
                     } else {
                         deliver(found);
                     }
                 });
}

void MoveJudge::cancel() {
    onFailure_ = {};
    noEngine_.stop();
    thinker_.cancel();
    if (adviser_)
        adviser_->cancel(this);
    if (reviewer_ != nullptr)
        reviewer_->cancel();
}

void MoveJudge::failWithoutOpinion() {
    fail((tr("The engine has no opinion of this move.") + ' ' + adviser_->lastProblem()).trimmed());
}

void MoveJudge::fail(const QString& problem) {
    if (const auto tell = std::exchange(onFailure_, {}))
        tell(problem);
}

} // namespace sightline
