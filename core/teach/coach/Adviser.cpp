#include "teach/coach/Adviser.h"

#include <QThread>

#include <algorithm>
#include <cmath>

namespace sightline {
namespace {

using namespace std::chrono_literals;

constexpr int mostWorkers = 4;
constexpr int mostFailuresInARow = 6;
constexpr int studyInGlances = 4;

struct KnownScale {
    const char* name;
    int nodesPerGlance;
    /// Fitted to the evaluations and results of people's games by bench/review.py.
    double scale;
};

constexpr std::array knownScales{KnownScale{"Stockfish", 30'000, 1.0}, KnownScale{"Sightline", 60'000, 1.75}};

const KnownScale* knownScaleOf(const QString& engine) {
    const auto* found = std::ranges::find_if(
        knownScales, [&](const KnownScale& known) { return engine.startsWith(known.name); });
    return found == knownScales.end() ? nullptr : found;
}

} // namespace

EngineScore calibrated(EngineScore score, const QString& engine) {
    if (const KnownScale* known = knownScaleOf(engine); known != nullptr && !score.isMate())
        score.value = static_cast<int>(std::lround(score.value * known->scale));
    return score;
}

Adviser::Adviser(EngineSpec engine, QObject* parent) : QObject(parent), engine_(std::move(engine)) {
    // Whatever was chosen for playing against it, here it does its best, and the same each time.
    for (const char* option : {"Level", "Skill Level", "UCI_LimitStrength", "Threads", "Hash"})
        engine_.options.remove(option);
    engine_.options["OwnBook"] = "false";
    // Detecting the protocol would start the program twice.
    if (engine_.protocol == EngineProtocol::Unknown && engine_.name == "Stockfish")
        engine_.protocol = EngineProtocol::Uci;
}

void Adviser::ask(SearchRequest request, Effort effort, Answer answer) {
    waiting_.push_back({std::move(request), effort, std::move(answer)});
    assign();
}

void Adviser::cancel() {
    waiting_.clear();
    failuresInARow_ = 0;
    for (const auto& worker : workers_) {
        worker->process->cancel();
        worker->question.reset();
    }
}

int Adviser::pending() const {
    const auto busy =
        std::ranges::count_if(workers_, [](const auto& worker) { return worker->question.has_value(); });
    return static_cast<int>(busy + std::ssize(waiting_));
}

Adviser::Worker* Adviser::idleWorker() {
    for (const auto& worker : workers_)
        if (!worker->question)
            return worker.get();
    if (std::ssize(workers_) >= std::clamp(QThread::idealThreadCount(), 1, mostWorkers))
        return nullptr;
    Worker& worker = *workers_.emplace_back(std::make_unique<Worker>());
    worker.process = std::make_unique<EngineProcess>(engine_);
    const EngineProcess* process = worker.process.get();
    connect(process, &EngineProcess::ready, this, [this, &worker](const EngineIdentity& identity) {
        identity_ = identity;
        if (worker.question && !worker.process->isSearching())
            search(worker);
    });
    connect(process, &EngineProcess::linesChanged, this,
            [&worker](const EngineLines& lines) { worker.lines = lines; });
    connect(process, &EngineProcess::startingSlowly, this, [this, &worker](bool waiting) {
        if (waiting && worker.question && &worker == workers_.front().get())
            emit startingSlowly(tr("Waiting for %1 to start…").arg(engine_.name));
    });
    connect(process, &EngineProcess::bestMove, this, [this, &worker] {
        failuresInARow_ = 0;
        conclude(worker);
    });
    connect(process, &EngineProcess::failed, this,
            [this, &worker](const EngineFailure& failure) { handleFailure(worker, failure); });
    return &worker;
}

void Adviser::assign() {
    while (!waiting_.empty()) {
        Worker* worker = idleWorker();
        if (worker == nullptr)
            return;
        worker->question = std::move(waiting_.front());
        waiting_.pop_front();
        worker->lines.clear();
        // The limits depend on which engine it turns out to be.
        if (identity_)
            search(*worker);
        else
            worker->process->start();
    }
}

void Adviser::search(Worker& worker) {
    SearchRequest request = worker.question->request;
    request.limits = limitsFor(*worker.question);
    worker.process->newGame();
    worker.process->search(request);
}

SearchLimits Adviser::limitsFor(const Question& question) const {
    const bool studies = question.effort == Effort::Study;
    const int glances = studies ? studyInGlances : 1;
    SearchLimits limits{.lines = question.request.limits.lines};
    if (moveTime_ || identity_->protocol != EngineProtocol::Uci) {
        limits.moveTime = moveTime_.value_or(70ms) * (studies ? 5 : 1);
    } else if (const KnownScale* known = knownScaleOf(identity_->name)) {
        limits.nodes = known->nodesPerGlance * glances;
    } else {
        limits.nodes = 60'000 * glances;
        limits.moveTime = 1s * glances; // for an engine whose nodes are slow, or that does not count them
    }
    return limits;
}

void Adviser::conclude(Worker& worker) {
    const Answer answer = std::move(worker.question->answer);
    EngineLines lines = std::move(worker.lines);
    worker.question.reset();
    for (EngineLine& line : lines)
        line.score = calibrated(line.score, identity_->name);
    assign();
    answer(lines);
}

void Adviser::handleFailure(Worker& worker, const EngineFailure& failure) {
    using enum EngineFailure::Kind;
    if (!worker.question)
        return;
    lastProblem_ = failure.message;
    hasEngine_ = failure.kind != CannotStart && failure.kind != NotAnEngine;
    // An engine that resigns has still given its opinion.
    const bool sound = failure.kind == Resigned || failure.kind == CastlingUnknown ||
                       failure.kind == FalseClaim || failure.kind == NothingToSearch;
    failuresInARow_ += sound ? 0 : 1;
    if (hasEngine_ && identity_ && failure.kind != NoChess960 && failuresInARow_ < mostFailuresInARow) {
        if (!sound)
            worker.lines.clear();
        return conclude(worker);
    }
    cancel();
    emit failed(failure.message);
}

} // namespace sightline
