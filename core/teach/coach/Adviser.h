#pragma once

#include "engine/hosting/EngineProcess.h"
#include "teach/coach/Evidence.h"

#include <deque>
#include <functional>

namespace sightline {

class EngineCatalog;

/// Puts an engine's score on lichess's scale, for which chancesOf() holds. `engine` is the name that it gives
/// itself.
EngineScore calibrated(EngineScore score, const QString& engine);

/// For a query about the move that is played at the end of `history`.
SearchRequest requestFor(const Query& query, SearchRequest history);
Finding findingOf(const Query& query, const EngineLines& lines);

/// The one way to ask an engine about a position, in a process for each core. Each search starts afresh and
/// is limited by nodes, so an answer depends on nothing but the question, and the latest ones are remembered.
class Adviser : public QObject {
    Q_OBJECT

public:
    /// Each is worth so many glances.
    enum class Effort : std::uint8_t { Glance = 1, Study = 4, Probe = 10 };
    /// Its scores are calibrated. There is no line if the engine refused this position, or died on it.
    using Answer = std::function<void(const EngineLines&)>;

    explicit Adviser(EngineSpec engine, QObject* parent = nullptr);
    /// The adviser that all users of this catalog share for its analyst, and that lasts as long as the
    /// catalog. Null if there is no engine.
    static Adviser* of(EngineCatalog& catalog);

    const EngineSpec& engine() const { return engine_; }
    /// Limits each glance by this time instead.
    void setMoveTime(std::optional<std::chrono::milliseconds> time) { moveTime_ = time; }
    /// Starts a known engine ahead of a question that is likely to come. It ends again after some idle
    /// minutes.
    void warmUp();

    /// Of the request's limits only the lines count, and the nodes if they are given. The answer comes from
    /// the event loop, unless failed() or cancel() comes first. Whoever has fewest questions waiting goes
    /// first, so a hint does not wait for a review. In a lost game a single line gives no piece away
    /// needlessly.
    void ask(const QObject* asker, const SearchRequest& request, Effort effort, const Answer& answer);
    /// An asker calls this before it dies.
    void cancel(const QObject* asker);
    /// Whether any of its questions is still to be answered.
    bool owes(const QObject* asker) const;
    /// Why the last position without an answer had none.
    const QString& lastProblem() const { return lastProblem_; }
    /// False once the program has turned out to be missing, or to be no engine.
    bool hasEngine() const { return hasEngine_; }
    /// Whether its choice of defence can stand for all. The built-in engine's is too often not the best.
    bool vouchesForDefences() const;

signals:
    /// The engine is of no use, and everybody's questions have been dropped.
    void failed(const QString& message);
    /// A sentence for the user, when the engine takes long to start.
    void startingSlowly(const QString& notice);

private:
    struct Question {
        const QObject* asker = nullptr;
        SearchRequest request;
        Effort effort = Effort::Glance;
        Answer answer;
        EngineLines lines;
    };
    struct Worker {
        std::unique_ptr<EngineProcess> process;
        std::optional<Question> question;
    };

    void enqueue(Question question);
    Worker& addWorker();
    Worker* idleWorker();
    Question takeNext();
    void assign();
    void search(Worker& worker);
    SearchLimits limitsFor(const Question& question) const;
    void conclude(Worker& worker);
    void deliverKnown();
    void handleFailure(Worker& worker, const EngineFailure& failure);
    void dropAll();
    void restIfIdle();

    EngineSpec engine_;
    std::optional<EngineIdentity> identity_;
    std::optional<std::chrono::milliseconds> moveTime_;
    std::deque<Question> waiting_;
    /// Those whose answers are remembered, until the event loop delivers them.
    std::deque<Question> known_;
    std::deque<Question> remembered_;
    std::vector<std::unique_ptr<Worker>> workers_;
    QTimer delivery_;
    QTimer rest_;
    QString lastProblem_;
    int failuresInARow_ = 0;
    bool hasEngine_ = true;
};

} // namespace sightline
