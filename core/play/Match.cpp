#include "play/Match.h"

#include "engine/Levels.h"
#include "notation/Phrase.h"

namespace sightline {

std::string Machine::playerName() const {
    if (engine.empty())
        return phrase("Sightline (%1)", translated(nameOfLevel(level)));
    return level < levelCount ? phrase("%1 (depth %2)", engine, std::to_string(level)) : engine;
}

Match::Match(QObject* parent) : QObject(parent) {
    connect(this, &Match::changed, &clock_, &Clock::follow);
    connect(&game_, &Game::linesChanged, this, &Match::followLines);
    connect(&game_, &Game::recordChanged, this, &Match::changed);
    connect(&game_, &Game::cursorMoved, this, &Match::followCursor);
}

void Match::start(GameRecord record, Mode mode, const Machines& machines) {
    const State state{.mode = mode, .recorded = record.result, .machines = machines};
    resume(std::move(record), NodeId::Root, state);
}

void Match::resume(GameRecord record, NodeId cursor, const State& state) {
    state_ = state;
    referee_ = nullptr;
    clock_.held_ = false;
    clock_.controls_.reset();
    clock_.restart(state.spent);
    game_.load(std::move(record), cursor);
}

Match::State Match::stateToSave() const {
    State saved = state_;
    saved.spent = clock_.spent();
    saved.paused = state_.paused || clock_.runningSide();
    return saved;
}

std::optional<Outcome> Match::outcome() const {
    if (undoWithdraws())
        return state_.declaration->outcome;
    const auto automatic = automaticOutcome(game_.status(), game_.position().sideToMove());
    if (state_.mode == Mode::Study && game_.redoNode())
        return std::nullopt; // old games go on past an automatic draw
    if (state_.recorded == Result::Unknown || game_.cursor() != mainLineEnd() ||
        (automatic && automatic->result == state_.recorded))
        return automatic;
    return Outcome{state_.recorded, causeInTermination(game_.record().tags.value("Termination"))};
}

bool Match::acceptsMoves() const {
    if (game_.status() == Status::Checkmate || game_.status() == Status::Stalemate)
        return false;
    return state_.mode == Mode::Study ? !undoWithdraws() : !outcome();
}

bool Match::isLookingBack() const {
    return state_.mode == Mode::Play && game_.tree()[game_.cursor()].ply < game_.tree()[state_.head].ply;
}

bool Match::isOverAtHead() const {
    return (state_.declaration && !state_.declaration->withdrawn) ||
           endsGame(game_.tree().statusAt(state_.head));
}

void Match::play(Move move) {
    if (referee_ == nullptr)
        playHere(move);
    else if (game_.cursor() == state_.head)
        referee_->askToPlay(move);
}

void Match::playHere(Move move) {
    clock_.check();
    if (!acceptsMoves())
        return;
    if (state_.mode == Mode::Study) {
        const bool pastTheEnd = state_.recorded != Result::Unknown && game_.cursor() == mainLineEnd();
        game_.play(move, pastTheEnd ? Game::Branch::Epilogue : Game::Branch::Variation);
        return;
    }
    // The head moves while the move is made, so the clock's reading is taken first.
    const Millis spent = game_.cursor() == state_.head ? clock_.spent() : Millis();
    state_.paused = state_.paused && isExhibition();
    {
        const QSignalBlocker untilStamped(this);
        game_.play(move, Game::Branch::MainLine);
        state_.head = game_.cursor();
        clock_.stamp(spent);
    }
    emit changed();
}

std::optional<Color> Match::onlyPerson() const {
    const bool white = !state_.machines[Color::White];
    return white == !state_.machines[Color::Black] ? std::nullopt
                                                   : std::optional(white ? Color::White : Color::Black);
}

std::optional<Color> Match::machineToPlay() const {
    if (!isMachinesTurn(state_.head) || state_.paused || isOverAtHead())
        return std::nullopt;
    return game_.tree()[state_.head].position.sideToMove();
}

void Match::playForMachine(Move move) {
    playAtHead(move);
    emit machinePlayed();
}

void Match::playAtHead(Move move) {
    const NodeId watched = game_.cursor();
    const bool following = watched == state_.head;
    playingForMachine_ = true;
    if (!following)
        game_.goTo(state_.head);
    playHere(move);
    if (isExhibition())
        claimDraw();
    if (!following)
        game_.goTo(watched);
    playingForMachine_ = false;
}

void Match::swapSides() {
    std::swap(state_.machines[Color::White], state_.machines[Color::Black]);
    Tags tags = game_.record().tags;
    tags.set("White", game_.record().playerName(Color::Black));
    tags.set("Black", game_.record().playerName(Color::White));
    game_.setHeader(std::move(tags), game_.record().result);
    emit changed();
}

void Match::setPaused(bool paused) {
    referee_ != nullptr ? referee_->askToPause(paused) : imposePause(paused);
}

void Match::imposePause(bool paused) {
    state_.paused = paused;
    emit changed();
}

std::optional<NodeId> Match::undoNode() const {
    for (NodeId node = isRefereed() ? state_.head : game_.cursor(); node != NodeId::Root;
         node = game_.tree()[node].parent)
        if (!isOthersTurn(game_.tree()[node].parent))
            return node;
    return std::nullopt;
}

void Match::undo() {
    const bool pauses = isExhibition() || clock_.controls();
    if (referee_ != nullptr) {
        referee_->askToTakeBack();
    } else if (undoWithdraws()) {
        state_.paused = pauses;
        if (state_.declaration->outcome.cause == Cause::Time)
            clock_.restart({});
        setWithdrawn(true);
    } else if (const auto node = undoNode()) {
        state_.paused = pauses;
        state_.head = game_.tree()[*node].parent;
        if (state_.mode == Mode::Play && state_.declaration)
            setWithdrawn(true);
        while (game_.cursor() != state_.head)
            game_.undo();
    }
}

void Match::redo() {
    if (isRefereed())
        return;
    if (redoReinstates()) {
        setWithdrawn(false);
        return;
    }
    do {
        if (const auto next = game_.redoNode(); next && !game_.tree().isAncestorOrSame(*next, state_.head))
            state_.head = *next;
        game_.redo();
    } while (onlyPerson() && isMachinesTurn(game_.cursor()) && game_.redoNode());
}

bool Match::canDeclare() const {
    // Before the first move there is no move to hang the taken-back ones on.
    if (game_.cursor() == NodeId::Root && game_.redoNode())
        return false;
    return !outcome() && state_.recorded == Result::Unknown && !isLookingBack() &&
           (state_.mode == Mode::Play || game_.cursor() == mainLineEnd());
}

void Match::resign(Color loser) {
    referee_ != nullptr ? referee_->askToResign() : declare({winFor(!loser), Cause::Resignation});
}

void Match::agreeDraw() {
    referee_ != nullptr ? referee_->askForDraw() : declare({Result::Draw, Cause::Agreement});
}

void Match::claimDraw() {
    if (referee_ != nullptr)
        referee_->askToClaimDraw();
    else if (canClaimDraw())
        declare({Result::Draw,
                 game_.status() == Status::ThreefoldClaimable ? Cause::Threefold : Cause::FiftyMoves});
}

void Match::loseOnTime() {
    imposeOutcome(outcomeOfFlag(game_.tree()[state_.head].position));
}

void Match::share(Referee& referee, Color remoteSide, std::string name) {
    referee_ = &referee;
    remoteSide_ = remoteSide;
    state_.sharedGame = std::move(name);
    emit changed();
}

void Match::unshare() {
    referee_ = nullptr;
    state_.sharedGame.clear();
    state_.paused = clock_.controls() && !isOverAtHead();
    clock_.held_ = false;
    emit changed();
}

void Match::imposeMove(Move move, Millis spent) {
    clock_.setHeld(true);
    clock_.setSpent(spent);
    playAtHead(move);
}

/// The moves go altogether, so that both sides keep the same record whatever they look at.
void Match::imposeTakeback(int plies) {
    NodeId first = state_.head;
    while (--plies > 0)
        first = game_.tree()[first].parent;
    state_.head = game_.tree()[first].parent;
    game_.editTree([first](GameTree& tree) { tree.detach(first); });
}

void Match::imposeOutcome(Outcome outcome) {
    game_.goTo(state_.head);
    declare(outcome);
}

void Match::declare(Outcome outcome) {
    if (!canDeclare())
        return;
    game_.endMainLineHere();
    state_.head = game_.cursor();
    state_.declaration = {game_.cursor(), outcome};
    setWithdrawn(false);
}

void Match::setWithdrawn(bool withdrawn) {
    state_.declaration->withdrawn = withdrawn;
    writeResult();
    emit changed();
}

void Match::editHeader(Tags tags, Result result) {
    if (result != game_.record().result)
        state_ = result == Result::Unknown
                     ? State{.mode = state_.mode, .head = state_.head, .machines = state_.machines}
                     : State{.mode = Mode::Study, .head = state_.head, .recorded = result};
    game_.setHeader(std::move(tags), result);
}

/// Stepping on to the end of moves that were taken back plays them again, so that the game can go on there.
void Match::followCursor() {
    if (!game_.redoNode() && game_.tree().isAncestorOrSame(state_.head, game_.cursor()))
        state_.head = game_.cursor();
    emit changed();
}

void Match::followLines() {
    const NodeId end = mainLineEnd();
    if (!game_.tree().isAncestorOrSame(state_.head, end))
        state_.head = end;
    const bool outdated = state_.declaration && state_.declaration->node != end;
    if (outdated)
        state_.declaration->withdrawn = true;
    writeResult();
    if (outdated)
        state_.declaration.reset();
}

/// The record's result is always that of its main line.
void Match::writeResult() {
    const NodeId end = mainLineEnd();
    const auto automatic =
        automaticOutcome(game_.tree().statusAt(end), game_.tree()[end].position.sideToMove());
    Result result = state_.recorded;
    if (automatic && (result == Result::Unknown || automatic->cause == Cause::Checkmate))
        result = automatic->result;
    Tags tags = game_.record().tags;
    if (const auto& declared = state_.declaration) {
        tags.set("Termination", declared->withdrawn ? "" : terminationOf(declared->outcome.cause));
        result = declared->withdrawn ? result : declared->outcome.result;
    }
    game_.setHeader(std::move(tags), result);
}

} // namespace sightline
