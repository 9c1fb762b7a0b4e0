#pragma once

#include "engine/hosting/EngineProcess.h"

#include <deque>
#include <functional>

namespace sightline {

/// Puts an engine's score on the scale for which chancesOf() holds. `engine` is the name that it gives
/// itself.
EngineScore calibrated(EngineScore score, const QString& engine);

/// Asks one engine about positions, in one process for each core. Each search starts afresh and is limited by
/// nodes, so an answer depends on nothing but the question. EngineCatalog::analyst() says which engine.
class Adviser : public QObject {
    Q_OBJECT

public:
    enum class Effort : std::uint8_t { Glance, Study };
    /// Its scores are calibrated. There is no line if the engine refused this position, or died on it.
    using Answer = std::function<void(const EngineLines&)>;

    explicit Adviser(EngineSpec engine, QObject* parent = nullptr);

    const EngineSpec& engine() const { return engine_; }
    /// Limits each glance by this time instead, and each study by five times as much.
    void setMoveTime(std::optional<std::chrono::milliseconds> time) { moveTime_ = time; }

    /// Of the request's limits only the number of lines counts. The answer comes from the event loop, unless
    /// failed() or cancel() comes first.
    void ask(SearchRequest request, Effort effort, Answer answer);
    void cancel();
    /// The questions that are still to be answered.
    int pending() const;
    /// Why the last position without an answer had none.
    const QString& lastProblem() const { return lastProblem_; }
    /// False once the program has turned out to be missing, or to be no engine.
    bool hasEngine() const { return hasEngine_; }

signals:
    /// The engine is of no use, and every question has been dropped.
    void failed(const QString& message);
    /// A sentence for the user, when the engine takes long to start.
    void startingSlowly(const QString& notice);

private:
    struct Question {
        SearchRequest request;
        Effort effort = Effort::Glance;
        Answer answer;
    };
    struct Worker {
        std::unique_ptr<EngineProcess> process;
        std::optional<Question> question;
        EngineLines lines;
    };

    Worker* idleWorker();
    void assign();
    void search(Worker& worker);
    SearchLimits limitsFor(const Question& question) const;
    void conclude(Worker& worker);
    void handleFailure(Worker& worker, const EngineFailure& failure);

    EngineSpec engine_;
    std::optional<EngineIdentity> identity_;
    std::optional<std::chrono::milliseconds> moveTime_;
    std::deque<Question> waiting_;
    std::vector<std::unique_ptr<Worker>> workers_;
    QString lastProblem_;
    int failuresInARow_ = 0;
    bool hasEngine_ = true;
};

} // namespace sightline
