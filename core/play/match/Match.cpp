#include "play/match/Match.h"

#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"
#include "engine/search/Levels.h"
#include "play/match/Characters.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <cassert>

namespace sightline {

std::string Machine::playerName() const {
    if (engine.empty())
        return characterOf(level).name.toStdString() + " (Sightline)";
    return level < levelCount ? phrase("%1 (level %2)", engine, std::to_string(level)) : engine;
}

Match::Match(QObject* parent) : QObject(parent) {
    connect(this, &Match::changed, &clock_, &Clock::startOrStop);
    connect(&game_, &Game::aboutToEdit, this, &Match::rememberEdit);
    connect(&game_, &Game::recordChanged, this, &Match::forgetEdits);
    connect(&game_, &Game::cursorMoved, this, &Match::forgetEdits);
    connect(&game_, &Game::linesChanged, this, &Match::followLines);
    connect(&game_, &Game::recordChanged, this, &Match::changed);
    connect(&game_, &Game::cursorMoved, this, &Match::followCursor);
}

void Match::start(GameRecord record, Mode mode, const Machines& machines, const Lineup& lineup) {
    const State state{.mode = mode, .recorded = record.result, .machines = machines, .lineup = lineup};
    resume(std::move(record), NodeId::Root, state);
}

void Match::resume(GameRecord record, NodeId cursor, const State& state) {
    state_ = state;
    referee_ = nullptr;
    clock_.held_ = false;
    clock_.controls_.reset();
    clock_.restart(state.spent);
    const QScopedValueRollback quiet(holdsNews_, true);
    resultsEnd_ = record.tree.endOfLine(NodeId::Root);
    game_.load(std::move(record), cursor);
    toldOver_ = isOverAtHead();
}

Match::State Match::stateToSave() const {
    State saved = state_;
    saved.spent = clock_.spent();
    saved.paused = state_.paused || clock_.runningSide();
    return saved;
}

bool Match::acceptsMoves() const {
    if (game_.status() == Status::Checkmate || game_.status() == Status::Stalemate)
        return false;
    return state_.mode == Mode::Study ? !undoWithdraws() : !outcome();
}

bool Match::isLookingBack() const {
    return state_.mode == Mode::Play && game_.tree()[game_.cursor()].ply < game_.tree()[state_.head].ply;
}

void Match::play(Move move) {
    assert(isLegalOrNull(game_.position(), move));
    if (isRefereed()) {
        if (game_.cursor() == state_.head)
            referee_->askToPlay(move);
        return;
    }
    if (const auto made = playHere(move))
        emit moveMade(*made, Mover::Person);
    tellIfOver();
}

std::optional<NodeId> Match::playHere(Move move) {
    const QScopedValueRollback quiet(holdsNews_, true);
    clock_.check();
    if (!acceptsMoves())
        return std::nullopt;
    if (state_.mode == Mode::Study) {
        const bool pastTheEnd =
            !state_.entering && state_.recorded != Result::Unknown && game_.cursor() == mainLineEnd();
        game_.play(move, pastTheEnd ? Game::Branch::Epilogue : Game::Branch::Variation);
        return game_.cursor();
    }
    // Playing on from an earlier move takes the later ones back.
    if (isLookingBack())
        ++state_.aids.takebacks[game_.position().sideToMove()];
    for (int& swap : state_.aids.swaps)
        swap = std::min(swap, game_.tree()[game_.cursor()].ply);
    // The head moves while the move is made, so the clock's reading is taken first.
    const Millis spent = game_.cursor() == state_.head ? clock_.spent() : Millis();
    state_.paused = state_.paused && isExhibition();
    {
        const QSignalBlocker untilStamped(this);
        game_.play(move, Game::Branch::MainLine);
        state_.head = game_.cursor();
        clock_.stamp(spent);
    }
    const NodeId made = state_.head;
    emit changed();
    return made;
}

std::optional<Color> Match::onlyPerson() const {
    const bool white = !state_.machines[Color::White];
    return white == !state_.machines[Color::Black] ? std::nullopt
                                                   : std::optional(white ? Color::White : Color::Black);
}

std::optional<Color> Match::machineToPlay() const {
    if (!isMachinesTurn(state_.head) || isWaiting() || isOverAtHead())
        return std::nullopt;
    return game_.tree()[state_.head].position.sideToMove();
}

void Match::playForMachine(Move move) {
    playAtHead(move, Mover::Machine);
    emit machinePlayed();
}

void Match::playAtHead(Move move, Mover by) {
    std::optional<NodeId> made;
    {
        const QScopedValueRollback quiet(holdsNews_, true);
        const QScopedValueRollback playing(playingForMachine_, true);
        const NodeId watched = game_.cursor();
        const bool following = watched == state_.head;
        if (!following)
            game_.goTo(state_.head);
        made = playHere(move);
        if (isExhibition())
            claimDraw();
        if (!following)
            game_.goTo(watched);
    }
    if (made)
        emit moveMade(*made, by);
    tellIfOver();
}

void Match::swapSides() {
    std::swap(state_.machines[Color::White], state_.machines[Color::Black]);
    state_.lineup = state_.lineup.swapped();
    Aids& aids = state_.aids;
    std::swap(aids.takebacks[Color::White], aids.takebacks[Color::Black]);
    std::swap(aids.hints[Color::White], aids.hints[Color::Black]);
    // Moves that were taken back can come again, and were made before the swap.
    aids.swaps.push_back(game_.tree()[mainLineEnd()].ply);
    Tags tags = game_.record().tags;
    tags.set("White", game_.record().playerName(Color::Black));
    tags.set("Black", game_.record().playerName(Color::White));
    if (aids.swappedSides())
        tags.set(swappedSidesTag, "true");
    game_.setHeader(std::move(tags), game_.record().result);
    emit changed();
}

void Match::setPaused(bool paused) {
    if (isRefereed())
        referee_->askToPause(paused);
    else
        imposePause(paused);
}

void Match::setHidden(bool hidden) {
    const bool waited = isWaiting();
    const bool appears = std::exchange(hidden_, hidden) && !hidden;
    // A page that has just been made takes its first look at the game when it appears.
    if (appears || isWaiting() != waited)
        emit changed();
}

bool Match::isWaiting() const {
    return state_.paused || (hidden_ && !isRefereed() && (clock_.controls() || isExhibition()));
}

void Match::setLineup(const Lineup& lineup) {
    if (lineup == state_.lineup)
        return;
    state_.lineup = lineup;
    emit changed();
}

std::optional<PlayerId> Match::playerOf(NodeId move) const {
    assert(move != NodeId::Root);
    const int ply = game_.tree()[move].ply;
    const auto swapsSince = std::ranges::count_if(state_.aids.swaps, [ply](int at) { return at >= ply; });
    const Color side = game_.tree().positionBefore(move).sideToMove();
    return state_.lineup.players[swapsSince % 2 == 0 ? side : !side];
}

void Match::noteHint() {
    if (state_.mode != Mode::Play || isOverAtHead())
        return;
    ++state_.aids.hints[game_.position().sideToMove()];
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
    if (isRefereed()) {
        referee_->askToTakeBack();
    } else if (editToUndo()) {
        stepThroughEdits(edits_, undoneEdits_);
    } else if (undoWithdraws()) {
        state_.paused = isExhibition() || clock_.controls();
        if (state_.declaration->outcome.cause == Cause::Time) {
            ++state_.aids.takebacks[game_.position().sideToMove()];
            clock_.restart({});
        }
        setWithdrawn(true);
    } else if (const auto move = undoNode()) {
        takeBack(*move);
    }
}

void Match::takeBack(NodeId move) {
    const GameTree& tree = game_.tree();
    const int plies = tree[state_.head].ply - tree[move].ply + 1;
    const bool inPlay = state_.mode == Mode::Play;
    {
        const QScopedValueRollback quiet(holdsNews_, true);
        state_.paused = isExhibition() || clock_.controls();
        state_.head = tree[move].parent;
        if (inPlay)
            ++state_.aids.takebacks[tree.positionBefore(move).sideToMove()];
        if (inPlay && state_.declaration)
            setWithdrawn(true);
        while (game_.cursor() != state_.head)
            game_.undo();
    }
    if (inPlay && plies > 0)
        emit takenBack(plies);
    tellIfOver();
}

void Match::redo() {
    if (isRefereed())
        return;
    if (editToRedo()) {
        stepThroughEdits(undoneEdits_, edits_);
        return;
    }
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

/// Stepping on to the end of moves that were taken back plays them again, so that the game can go on there.
void Match::followCursor() {
    if (!game_.redoNode() && game_.tree().isAncestorOrSame(state_.head, game_.cursor()))
        state_.head = game_.cursor();
    emit changed();
    tellIfOver();
}

void Match::followLines() {
    const NodeId end = mainLineEnd();
    if (!game_.tree().isAncestorOrSame(state_.head, end))
        state_.head = end;
    const bool outdated = state_.declaration && state_.declaration->node != end;
    if (outdated)
        state_.declaration->withdrawn = true;
    // A studied game keeps its result while it keeps its end, whatever the board shows there.
    const bool sameEnd = std::exchange(resultsEnd_, end) == end;
    if (!sameEnd || state_.mode == Mode::Play || state_.declaration)
        writeResult();
    if (outdated)
        state_.declaration.reset();
}

} // namespace sightline
