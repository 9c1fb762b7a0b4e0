#include "teach/coach/Adviser.h"

#include "engine/hosting/EngineCatalog.h"
#include "teach/coach/Prover.h"
#include "teach/coach/Structure.h"

#include <QRegularExpression>
#include <QThread>
#include <QVersionNumber>

#include <algorithm>
#include <cmath>
#include <map>

namespace sightline {
namespace {

using namespace std::chrono_literals;

constexpr int mostWorkers = 4;
/// A move is judged by two positions at once.
constexpr int workersKeptWarm = 2;
constexpr auto idleBeforeRest = 5min;
constexpr int mostFailuresInARow = 6;
constexpr int linesWhenDesperate = 4;
/// The questions of a few reviews.
constexpr std::size_t mostRemembered = 1000;

struct EngineScale {
    const char* name;
    /// The first version for which this row holds.
    int major;
    int minor;
    int nodesPerGlance;
    /// Fitted to lichess's evaluations of people's games: see bench/review.py.
    double scale;
};

/// The newest first. With 15.1 Stockfish began to call a pawn what had been 1.7 before.
constexpr std::array engineScales{
    EngineScale{"Stockfish", 16, 0, 30'000, 1.15},
    EngineScale{"Stockfish", 15, 1, 30'000, 1.2},
    EngineScale{"Stockfish", 0, 0, 30'000, 0.7},
    EngineScale{"Sightline", 0, 0, 60'000, 1.75},
};

/// A build with a date or no number in its name counts as the newest.
const EngineScale* knownEngineCalled(const QString& name) {
    static const QRegularExpression release(R"(^\S+ (\d\d?(\.\d+)?)\b)");
    const QVersionNumber version = QVersionNumber::fromString(release.match(name).captured(1));
    const auto found = std::ranges::find_if(engineScales, [&](const EngineScale& known) {
        return name.startsWith(known.name) &&
               (version.isNull() || std::pair(version.majorVersion(), version.minorVersion()) >=
                                        std::pair(known.major, known.minor));
    });
    return found == engineScales.end() ? nullptr : &*found;
}

/// Whatever was chosen for playing against it, here it does its best, and the same each time.
EngineSpec atFullStrength(EngineSpec engine) {
    for (const char* option : {"Level", "Skill Level", "UCI_LimitStrength", "Threads", "Hash"})
        engine.options.remove(option);
    engine.options["OwnBook"] = "false";
    // Detecting the protocol would start the program twice.
    if (engine.protocol == EngineProtocol::Unknown && engine.name == "Stockfish")
        engine.protocol = EngineProtocol::Uci;
    return engine;
}

int workersAllowed() {
    return std::clamp(QThread::idealThreadCount(), 1, mostWorkers);
}

/// In a lost game the scores hardly differ, so a short search may give a piece away for no reason.
bool isDesperate(const SearchRequest& request, const EngineLine& best) {
    return !best.score.isMate() && best.score.worth() <= -decidedScore &&
           givenAwayBy(request.position(), best.moves.front()) >= pointsOf(PieceType::Knight);
}

/// The first of the choices that keeps the piece, if the engine now ranks it above giving the piece away.
EngineLine calmestOf(const Position& position, EngineLine desperate, const EngineLines& choices) {
    const Move gift = desperate.moves.front();
    const auto found = std::ranges::find_if(choices, [&](const EngineLine& choice) {
        return choice.moves.front() == gift || givesPieceLess(position, gift, choice.moves.front());
    });
    if (found != choices.end() && !found->score.isMate())
        desperate.moves = found->moves;
    return desperate;
}

} // namespace

EngineScore calibrated(EngineScore score, const QString& engine) {
    if (const EngineScale* known = knownEngineCalled(engine); known != nullptr && !score.isMate())
        score.value = static_cast<int>(std::lround(score.value * known->scale));
    return score;
}

SearchRequest requestFor(const Query& query, SearchRequest history) {
    history.moves.insert(history.moves.end(), query.moves.begin(), query.moves.end());
    history.limits.lines = query.lines;
    return history;
}

Finding findingOf(const Query& query, const EngineLines& lines) {
    Finding finding{query};
    for (const EngineLine& line : lines)
        finding.opinions.push_back({line.score, line.moves});
    return finding;
}

Adviser::Adviser(EngineSpec engine, QObject* parent)
    : QObject(parent), engine_(atFullStrength(std::move(engine))) {
    delivery_.setSingleShot(true);
    rest_.setSingleShot(true);
    rest_.setInterval(idleBeforeRest);
    connect(&delivery_, &QTimer::timeout, this, &Adviser::deliverKnown);
    connect(&rest_, &QTimer::timeout, this, &Adviser::restIfIdle);
}

Adviser* Adviser::of(EngineCatalog& catalog) {
    const auto analyst = catalog.analyst();
    if (!analyst)
        return nullptr;
    const EngineSpec wanted = atFullStrength(analyst->runnable());
    Adviser* found = nullptr;
    for (Adviser* adviser : catalog.findChildren<Adviser*>(Qt::FindDirectChildrenOnly)) {
        if (adviser->engine_ == wanted)
            found = adviser;
        else
            adviser->restIfIdle();
    }
    return found != nullptr ? found : new Adviser(wanted, &catalog);
}

bool Adviser::vouchesForDefences() const {
    return !identity_ || !identity_->name.startsWith("Sightline");
}

void Adviser::warmUp() {
    rest_.start();
    // An unknown engine may be heavy, and one in trouble needs an asker who can say what is wrong.
    if (knownEngineCalled(engine_.name) == nullptr || !lastProblem_.isEmpty())
        return;
    const int wanted = std::min(workersKeptWarm, workersAllowed());
    while (std::ssize(workers_) < wanted)
        addWorker().process->start();
}

void Adviser::restIfIdle() {
    if (std::ranges::any_of(workers_, [](const auto& worker) { return worker->question.has_value(); }))
        return rest_.start();
    for (const auto& worker : std::exchange(workers_, {})) {
        worker->process->disconnect(this);
        worker->process.release()->deleteLater(); // this may be its own signal
    }
}

void Adviser::ask(const QObject* asker, const SearchRequest& request, Effort effort, const Answer& answer) {
    const auto check = [this, asker, request, effort, answer](const EngineLines& lines) {
        if (request.limits.lines > 1 || lines.empty() || !isDesperate(request, lines.front()))
            return answer(lines);
        SearchRequest wider = request;
        wider.limits.lines = linesWhenDesperate;
        const auto choose = [at = request.position(), desperate = lines.front(), answer](
                                const EngineLines& choices) { answer({calmestOf(at, desperate, choices)}); };
        enqueue({asker, wider, Effort::Study, choose});
    };
    enqueue({asker, request, effort, check});
}

void Adviser::enqueue(Question question) {
    const auto same = std::ranges::find_if(remembered_, [&question](const Question& old) {
        return old.effort == question.effort && old.request == question.request;
    });
    if (same != remembered_.end()) {
        question.lines = same->lines;
        known_.push_back(std::move(question));
        return delivery_.start();
    }
    waiting_.push_back(std::move(question));
    assign();
}

void Adviser::cancel(const QObject* asker) {
    const auto isTheirs = [asker](const Question& question) { return question.asker == asker; };
    std::erase_if(waiting_, isTheirs);
    std::erase_if(known_, isTheirs);
    for (const auto& worker : workers_) {
        if (worker->question && isTheirs(*worker->question)) {
            worker->process->cancel();
            worker->question.reset();
        }
    }
    assign();
}

bool Adviser::owes(const QObject* asker) const {
    const auto isTheirs = [asker](const Question& question) { return question.asker == asker; };
    return std::ranges::any_of(waiting_, isTheirs) || std::ranges::any_of(known_, isTheirs) ||
           std::ranges::any_of(
               workers_, [&](const auto& worker) { return worker->question && isTheirs(*worker->question); });
}

Adviser::Worker* Adviser::idleWorker() {
    for (const auto& worker : workers_)
        if (!worker->question)
            return worker.get();
    return std::ssize(workers_) < workersAllowed() ? &addWorker() : nullptr;
}

Adviser::Worker& Adviser::addWorker() {
    Worker& worker = *workers_.emplace_back(std::make_unique<Worker>());
    worker.process = std::make_unique<EngineProcess>(engine_, this);
    const EngineProcess* process = worker.process.get();
    connect(process, &EngineProcess::ready, this, [this, &worker](const EngineIdentity& identity) {
        identity_ = identity;
        if (worker.question && !worker.process->isSearching())
            search(worker);
    });
    connect(process, &EngineProcess::linesChanged, this,
            [&worker](const EngineLines& lines) { worker.question->lines = lines; });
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
    return worker;
}

Adviser::Question Adviser::takeNext() {
    std::map<const QObject*, int> counts;
    for (const Question& question : waiting_)
        ++counts[question.asker];
    const auto next = std::ranges::min_element(
        waiting_, {}, [&counts](const Question& question) { return counts[question.asker]; });
    Question question = std::move(*next);
    waiting_.erase(next);
    return question;
}

void Adviser::assign() {
    while (!waiting_.empty()) {
        Worker* worker = idleWorker();
        if (worker == nullptr)
            return;
        rest_.start();
        worker->question = takeNext();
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
    const int glances = static_cast<int>(question.effort);
    const SearchLimits& asked = question.request.limits;
    SearchLimits limits{.lines = asked.lines};
    if (moveTime_ || identity_->protocol != EngineProtocol::Uci) {
        limits.moveTime = moveTime_.value_or(70ms) * glances;
    } else if (const EngineScale* known = knownEngineCalled(identity_->name)) {
        limits.nodes = asked.nodes.value_or(known->nodesPerGlance * glances);
    } else {
        limits.nodes = asked.nodes.value_or(60'000 * glances);
        limits.moveTime = 1s * glances; // for an engine whose nodes are slow, or that does not count them
    }
    return limits;
}

void Adviser::conclude(Worker& worker) {
    Question question = std::move(*worker.question);
    worker.question.reset();
    for (EngineLine& line : question.lines)
        line.score = calibrated(line.score, identity_->name);
    if (!question.lines.empty())
        remembered_.push_front({nullptr, question.request, question.effort, {}, question.lines});
    if (remembered_.size() > mostRemembered)
        remembered_.pop_back();
    assign();
    question.answer(question.lines);
}

void Adviser::deliverKnown() {
    if (known_.empty())
        return;
    const Question question = std::move(known_.front());
    known_.pop_front();
    delivery_.start();
    question.answer(question.lines);
}

void Adviser::dropAll() {
    waiting_.clear();
    known_.clear();
    failuresInARow_ = 0;
    for (const auto& worker : workers_) {
        worker->process->cancel();
        worker->question.reset();
    }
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
            worker.question->lines.clear();
        return conclude(worker);
    }
    dropAll();
    emit failed(failure.message);
}

} // namespace sightline
