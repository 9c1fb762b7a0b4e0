#pragma once

#include "engine/hosting/EngineCatalog.h"
#include "teach/coach/Hints.h"
#include "teach/coach/Reviewer.h"
#include "teach/coach/WhatIf.h"

namespace sightline {

struct Suggestion {
    /// For the side to move.
    Opinion best;
    /// They lead to its first move.
    Hints hints;
};

/// Judges a single move, finds one, or answers an objection, with the catalog's analyst. Each question
/// supersedes any earlier one. Its answer, or a sentence on why there is none, comes once from the event
/// loop, unless the asker has died.
class MoveJudge : public QObject {
    Q_OBJECT

public:
    using Verdict = Expected<MoveReview, QString>;
    template <class Value>
    using Reply = std::function<void(const Expected<Value, QString>&)>;

    explicit MoveJudge(EngineCatalog& catalog, QObject* parent = nullptr);
    ~MoveJudge() override { cancel(); }

    /// Starts the engine, so that the first question is answered as fast as the rest.
    void warmUp();
    void judge(const GameTree& tree, NodeId move, const QObject* asker, Reply<MoveReview> reply,
               Reviewer::Depth depth = Reviewer::Depth::Mistakes);
    /// For a legal move at the end of the main line.
    void judgeNext(GameTree tree, Move move, const QObject* asker, Reply<MoveReview> reply);
    /// The side to move has a move.
    void suggest(const GameTree& tree, NodeId position, const QObject* asker, Reply<Suggestion> reply);
    /// With glances only, since somebody is waiting at the board.
    void answer(const WhatIf& question, const QObject* asker, Reply<WhatIfAnswer> reply);
    void cancel();
    bool isBusy() const { return static_cast<bool>(onFailure_); }

signals:
    /// See Adviser.
    void startingSlowly(const QString& notice);

private:
    template <class Value>
    std::function<void(const Value&)> begin(const QObject* asker, Reply<Value> reply);
    void ponder(const WhatIf& question, int round, const std::function<void(const WhatIfAnswer&)>& deliver);
    void useAdviser(Adviser& adviser);
    void failWithoutOpinion();
    void fail(const QString& problem);

    EngineCatalog& catalog_;
    QPointer<Adviser> adviser_;
    Reviewer* reviewer_ = nullptr;
    Thinker thinker_;
    std::function<void(const MoveReview&)> onVerdict_;
    std::function<void(const QString&)> onFailure_;
    QTimer noEngine_;
};

} // namespace sightline
