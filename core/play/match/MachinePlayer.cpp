#include "play/match/MachinePlayer.h"

#include "play/match/Opponents.h"

#include <QRandomGenerator>

namespace sightline {
namespace {

using namespace std::chrono_literals;

SearchLimits limitsFor(Color side, const Clock& clock) {
    SearchLimits limits{.moveTime = 1500ms};
    if (const auto& controls = clock.controls()) {
        const auto gain = [&](Color each) {
            const TimeControl::Period& period = (*controls)[each].periodAfter(clock.movesMade(each));
            return period.increment + period.delay;
        };
        limits.clocks = {clock.timeLeft(side), clock.timeLeft(!side), gain(side), gain(!side),
                         (*controls)[side].movesToGo(clock.movesMade(side))};
        limits.moveTime = std::min<Millis>(clock.timeLeft(side) / 8 + gain(side), clock.timeLeft(side) / 2);
    }
    return limits;
}

} // namespace

SearchRequest requestFor(const GameTree& tree, NodeId node, const SearchLimits& limits) {
    SearchRequest request{tree.start(), {}, limits};
    for (const NodeId id : tree.pathTo(node))
        request.moves.push_back(tree[id].move);
    return request;
}

MachinePlayer::MachinePlayer(Match& match, EngineCatalog& catalog, QObject* parent)
    : QObject(parent), match_(match), catalog_(catalog) {
    pauseTimer_.setSingleShot(true);
    connect(&pauseTimer_, &QTimer::timeout, this, &MachinePlayer::playReply);
    connect(&match, &Match::changed, this, &MachinePlayer::noticeTurn);
    connect(&match.game(), &Game::loaded, this, [this] {
        seats_ = {};
        turn_.reset();
        reply_.reset();
        failed_ = false;
        playOn();
    });
}

void MachinePlayer::noticeTurn() {
    std::optional<Turn> due;
    if (const auto side = match_.machineToPlay())
        due = {match_.state().head, *side, *match_.state().machines[*side]};
    if (due == turn_)
        return;
    if (turn_ && seats_[turn_->side].engine)
        seats_[turn_->side].engine->cancel();
    turn_ = due;
    if (const bool awaits = turn_ && bringsClaim(turn_->node); std::exchange(awaitsClaim_, awaits) != awaits)
        applyHold();
    think();
}

bool MachinePlayer::bringsClaim(NodeId node) const {
    const GameTree& tree = match_.game().tree();
    return match_.onlyPerson() && node != NodeId::Root &&
           bringsDrawClaim(tree.statusAt(tree[node].parent), tree.statusAt(node));
}

void MachinePlayer::playOn() {
    if (!std::exchange(awaitsClaim_, false))
        return;
    applyHold();
    emit changed();
}

void MachinePlayer::think() {
    reply_.reset();
    if (std::exchange(failed_, false))
        match_.clock().setHeld(held_ || awaitsClaim_);
    pauseTimer_.stop();
    if (EngineProcess* engine = turn_ ? engineFor(*turn_) : nullptr) {
        // How another engine is held back depends on its options, so its first search waits for them.
        if (turn_->machine.engine.empty() || seats_[turn_->side].options)
            search(*turn_);
        else
            engine->start();
    } else if (turn_) {
        // Queued like an engine's own failures, so that it is told after the move that led to it.
        const QString name = turn_->machine.engine.empty() ? "sightline-engine"
                                                           : QString::fromStdString(turn_->machine.engine);
        QTimer::singleShot(0, this, [this, name, turn = turn_] {
            if (turn == turn_)
                fail(
                    EngineFailure::of(EngineFailure::Kind::CannotStart, name, tr("it is not installed"), {}));
        });
    }
    emit changed();
}

void MachinePlayer::search(const Turn& turn) {
    Seat& seat = seats_[turn.side];
    const Handicap handicap = handicapFor(turn.machine, seat.options.value_or(EngineOptions()));
    for (const auto& [name, value] : handicap.options.asKeyValueRange())
        seat.engine->setOption(name, value);
    SearchLimits limits = limitsFor(turn.side, match_.clock());
    limits.depth = handicap.depth;
    const GameTree& tree = match_.game().tree();
    seat.engine->search(requestFor(tree, turn.node, limits));

    const double mood = 0.8 + QRandomGenerator::global()->bounded(0.4);
    const auto pause =
        std::chrono::round<Millis>(pause_ * mood * hesitationOf(turn.machine, tree, turn.node));
    pauseTimer_.start(limits.clocks ? std::min(pause, limits.clocks->own / 100) : pause);
}

EngineProcess* MachinePlayer::engineFor(const Turn& turn) {
    Seat& seat = seats_[turn.side];
    if (seat.engine && seat.machine == turn.machine)
        return seat.engine.get();
    const auto entry = turn.machine.engine.empty()
                           ? catalog_.builtIn()
                           : catalog_.find(QString::fromStdString(turn.machine.engine));
    if (!entry)
        return nullptr;
    seat = {turn.machine, std::unique_ptr<EngineProcess>(catalog_.createProcess(entry->spec.name, nullptr))};
    connect(seat.engine.get(), &EngineProcess::ready, this,
            [this, &seat, side = turn.side](const EngineIdentity& identity) {
                seat.options = identity.options;
                if (turn_ && turn_->side == side && !seat.engine->isSearching() && !reply_)
                    search(*turn_);
            });
    connect(seat.engine.get(), &EngineProcess::linesChanged, this, [&seat](const EngineLines& lines) {
        if (!lines.empty())
            seat.opinion = lines.front().score;
    });
    connect(seat.engine.get(), &EngineProcess::bestMove, this, [this](Move move) {
        reply_ = move;
        if (!pauseTimer_.isActive())
            pauseTimer_.start(0);
    });
    connect(seat.engine.get(), &EngineProcess::failed, this, &MachinePlayer::fail);
    return seat.engine.get();
}

void MachinePlayer::setHeld(bool held) {
    held_ = held;
    applyHold();
}

void MachinePlayer::applyHold() {
    const bool held = held_ || awaitsClaim_;
    if (!match_.isRefereed())
        match_.clock().setHeld(held);
    if (!held && reply_ && !pauseTimer_.isActive())
        pauseTimer_.start(0);
}

void MachinePlayer::playReply() {
    if (held_ || awaitsClaim_)
        return;
    if (const auto move = std::exchange(reply_, std::nullopt))
        match_.playForMachine(*move);
}

void MachinePlayer::moveNow() {
    if (failed_)
        return think();
    playOn();
    setHeld(false);
    pauseTimer_.stop();
    if (reply_)
        return playReply();
    if (!turn_ || !seats_[turn_->side].engine)
        return;
    const Seat& seat = seats_[turn_->side];
    if (turn_->machine.engine.empty() || seat.options)
        return seat.engine->moveNow();
    // Its search begins only once it is ready.
    const auto hurry = [this, turn = turn_] {
        if (turn == turn_)
            moveNow();
    };
    connect(seat.engine.get(), &EngineProcess::ready, this, hurry, Qt::SingleShotConnection);
}

void MachinePlayer::fail(const EngineFailure& failure) {
    if (failure.kind == EngineFailure::Kind::Resigned && turn_) {
        const Color loser = turn_->side;
        match_.game().goTo(turn_->node);
        match_.resign(loser);
        if (!turn_)
            return;
    }
    failed_ = true;
    match_.clock().setHeld(true); // a crash is no loss on time
    emit changed();
    emit failed(failure);
}

/// When it stands clearly worse, or level in a game that has gone on a while.
bool MachinePlayer::acceptsDraw(Color side) const {
    const auto& opinion = seats_[side].opinion;
    const bool late = match_.game().position().moveNumber() >= 30;
    return opinion && opinion->worth() <= (late ? 25 : -150);
}

} // namespace sightline
