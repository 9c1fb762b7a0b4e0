#include "engine/hosting/EngineProcess.h"

#include "engine/hosting/UciDialect.h"
#include "engine/hosting/XBoardDialect.h"

#include <QPointer>

namespace sightline {

using namespace std::chrono_literals;
using Reply = Dialect::Reply;

EngineProcess::EngineProcess(EngineSpec spec, QObject* parent, const Deadlines& deadlines)
    : QObject(parent), spec_(std::move(spec)), deadlines_(deadlines), detector_(deadlines),
      slowStart_(deadlines.slow, [this] { return state_ != State::Idle; }) {
    for (QTimer* timer : {&deadline_, &nextStep_, &nextUpdate_})
        timer->setSingleShot(true);
    deadline_.setTimerType(Qt::PreciseTimer);
    nextUpdate_.setInterval(100ms);
    connect(&deadline_, &QTimer::timeout, this, [this] { std::exchange(onDeadline_, {})(); });
    connect(&nextStep_, &QTimer::timeout, this, &EngineProcess::advance);
    connect(&nextUpdate_, &QTimer::timeout, this, [this] {
        if (wanted_)
            emit linesChanged(EngineLines(wanted_->lines));
    });
    connect(&slowStart_, &SlowStart::changed, this, &EngineProcess::startingSlowly);
    connect(&detector_, &ProtocolDetector::failed, this, &EngineProcess::report);
    connect(&detector_, &ProtocolDetector::detected, this, [this](EngineProtocol protocol) {
        spec_.protocol = protocol;
        launch();
    });
}

EngineProcess::~EngineProcess() {
    shutDown();
}

void EngineProcess::start() {
    if (state_ != State::Off)
        return;
    slowStart_.setLoading(true);
    if (spec_.protocol != EngineProtocol::Unknown)
        return launch();
    enter(State::Detecting);
    detector_.start(spec_);
}

void EngineProcess::shutDown() {
    cancel();
    closeChild();
}

void EngineProcess::search(const SearchRequest& request) {
    cancel();
    wanted_ = Search{request, request.start};
    SearchLimits& limits = wanted_->request.limits;
    limits.lines = std::max(limits.lines, 1);
    if (limits.depth)
        limits.depth = std::max(*limits.depth, 1);
    if (limits.moveTime)
        limits.moveTime = std::clamp<Deadlines::Time>(*limits.moveTime, 1ms, 24h);
    nextStep_.start();
}

void EngineProcess::moveNow() {
    if (wanted_ && !std::exchange(wanted_->hurried, true) && state_ == State::Searching)
        hurry();
}

void EngineProcess::cancel() {
    if (state_ == State::Searching)
        abandon();
    else if (state_ == State::Preparing)
        state_ = State::Abandoning; // the same answer is awaited, by the same deadline
    wanted_.reset();
    nextUpdate_.stop();
    ++generation_;
}

void EngineProcess::setOption(const QString& name, const QString& value) {
    unsentOptions_[name] = value;
    if (!value.isNull())
        spec_.options[name] = value;
    nextStep_.start();
}

void EngineProcess::stopWaiting() {
    if (slowStart_.isLoading())
        waitFor(0ms, [this] { fail(Kind::NotWaitedFor); });
}

void EngineProcess::launch() {
    child_ = ChildProcess::start(spec_, deadlines_.exit);
    connect(child_.get(), &ChildProcess::lineRead, this, &EngineProcess::read);
    connect(child_.get(), &ChildProcess::failed, this, &EngineProcess::fail);
    if (spec_.protocol == EngineProtocol::Uci)
        dialect_ = std::make_unique<UciDialect>(*child_);
    else
        dialect_ = std::make_unique<XBoardDialect>(*child_);
    unsentOptions_.insert(spec_.options);
    newGame_ = true;
    enter(State::Greeting);
    dialect_->greet();
    waitFor(deadlines_.features,
            [this] { dialect_->abilities().silentGreeting ? finishGreeting() : expectAnswer(); });
}

void EngineProcess::enter(State state) {
    state_ = state;
    deadline_.stop();
    if (state == State::Idle || state == State::Off)
        nextStep_.start();
}

void EngineProcess::waitFor(Deadlines::Time time, std::function<void()> otherwise) {
    watchingSilence_ = false;
    onDeadline_ = std::move(otherwise);
    deadline_.start(time);
}

void EngineProcess::expectAnswer() {
    const bool loading = slowStart_.isLoading();
    slowStart_.setLoading(loading);
    waitFor(loading ? deadlines_.start : deadlines_.answer, [this] { fail(Kind::Hung); });
}

void EngineProcess::read(const std::string& line) {
    const Reply reply = dialect_->read(line);
    if (reply.kind == Reply::Kind::Settled || state_ == State::Searching)
        slowStart_.setLoading(false);
    if (reply.kind == Reply::Kind::Refusal && (state_ == State::Preparing || state_ == State::Searching))
        fail(Kind::RefusedPosition, QString::fromStdString(reply.text));
    else if (state_ == State::Searching)
        readInSearch(reply, line);
    else if (state_ == State::Greeting && reply.kind == Reply::Kind::Greeted)
        finishGreeting();
    else if (state_ == State::Preparing && reply.kind == Reply::Kind::Settled)
        go();
    else if (state_ == State::Abandoning && reply.kind == Reply::Kind::Settled)
        enter(State::Idle);
}

void EngineProcess::finishGreeting() {
    enter(State::Idle);
    EngineIdentity identity = dialect_->identity();
    if (identity.name.isEmpty())
        identity.name = spec_.name;
    emit ready(identity);
}

void EngineProcess::advance() {
    if (state_ == State::Off && wanted_)
        start();
    if (state_ != State::Idle)
        return;
    if (dialect_->changeOptions(std::exchange(unsentOptions_, {})))
        slowStart_.setLoading(true);
    if (!wanted_)
        return slowStart_.endWait();
    if (const auto obstacle = dialect_->fit(wanted_->request))
        return fail(*obstacle);
    wanted_->position = wanted_->request.position();
    dialect_->setUp(wanted_->request, std::exchange(newGame_, false));
    if (!dialect_->abilities().barrier)
        return go();
    enter(State::Preparing);
    expectAnswer();
}

void EngineProcess::go() {
    enter(State::Searching);
    dialect_->go(wanted_->request);
    if (wanted_->hurried)
        hurry();
    else if (const auto time = wanted_->request.limits.moveTime)
        waitFor(*time, [this] { moveNow(); });
    else
        watchSilence();
}

void EngineProcess::watchSilence() {
    waitFor(deadlines_.silence, [this] {
        // An engine that need not listen may think in silence, once it has shown that it thinks at all.
        if (dialect_->abilities().listensWhileSearching)
            dialect_->ping();
        else if (!wanted_->lines.empty())
            return;
        expectAnswer();
        watchingSilence_ = true;
    });
    watchingSilence_ = true;
}

void EngineProcess::hurry() {
    if (wanted_->claimed)
        return;
    dialect_->hurry();
    if (dialect_->abilities().listensWhileSearching || wanted_->lines.empty())
        return expectAnswer();
    waitFor(wanted_->request.limits.isInfinite() ? 0ms : deadlines_.interruption, [this] {
        abandon();
        deliver(wanted_->lines.front().moves.front());
    });
}

void EngineProcess::readInSearch(const Reply& reply, const std::string& line) {
    if (reply.kind == Reply::Kind::Move)
        return takeMove(reply.text);
    if (reply.kind == Reply::Kind::Resignation)
        return fail(Kind::Resigned);
    if (reply.kind == Reply::Kind::ResultClaim)
        return takeClaim(reply.text);
    if (watchingSilence_)
        watchSilence();
    const bool first = wanted_->lines.empty();
    if (!dialect_->mergeThinking(wanted_->lines, wanted_->position, line, wanted_->request.limits.lines))
        return;
    if (!nextUpdate_.isActive())
        nextUpdate_.start();
    if (first && wanted_->hurried)
        hurry();
}

void EngineProcess::takeMove(const std::string& text) {
    const auto move = readEngineMove(wanted_->position, text);
    if (!move) {
        const Color side = wanted_->position.sideToMove();
        const bool castles =
            wanted_->position.king(side) == Square(4, rankFrom(side, 0)) &&
            QStringList{"e1g1", "e1c1", "e8g8", "e8c8"}.contains(QString::fromStdString(text));
        enter(State::Idle);
        return fail(castles && !dialect_->abilities().castlingRights ? Kind::CastlingUnknown
                                                                     : Kind::IllegalMove,
                    QString::fromStdString(text));
    }
    dialect_->abilities().reuse ? enter(State::Idle) : closeChild();
    deliver(*move);
}

/// A claim may come just before the move that makes it true. If no move comes, the engine probably sees a
/// draw that nobody has claimed, so it is asked once more, without the history.
void EngineProcess::takeClaim(const std::string& claim) {
    if (std::exchange(wanted_->claimed, true))
        return;
    waitFor(deadlines_.interruption, [this, claim] {
        if (std::exchange(wanted_->retried, true))
            return fail(Kind::FalseClaim, QString::fromStdString(claim));
        abandon();
        wanted_->request = wanted_->request.withoutHistory();
        wanted_->claimed = false;
    });
}

void EngineProcess::abandon() {
    const Dialect::Abilities abilities = dialect_->abilities();
    if (!abilities.barrier || !abilities.reuse)
        return closeChild();
    enter(State::Abandoning);
    dialect_->abandon();
    // A new process is quicker than waiting for an engine that reads nothing until it has moved.
    if (abilities.listensWhileSearching || wanted_->request.limits.isInfinite())
        expectAnswer();
    else
        waitFor(deadlines_.interruption, [this] { closeChild(); });
}

void EngineProcess::deliver(Move move) {
    if (nextUpdate_.isActive()) {
        nextUpdate_.stop();
        const QPointer alive(this);
        const std::uint64_t generation = generation_;
        emit linesChanged(EngineLines(wanted_->lines));
        if (!alive || generation != generation_)
            return;
    }
    wanted_.reset();
    emit bestMove(move);
}

void EngineProcess::closeChild() {
    detector_.stop();
    dialect_.reset();
    child_.reset();
    slowStart_.setLoading(false);
    enter(State::Off);
}

void EngineProcess::fail(Kind kind, const QString& detail) {
    report(EngineFailure::of(kind, spec_.name, detail, child_ ? child_->lastLines() : QStringList()));
}

void EngineProcess::report(const EngineFailure& failure) {
    if (failure.restartMayHelp())
        closeChild();
    cancel();
    emit failed(failure);
}

} // namespace sightline
