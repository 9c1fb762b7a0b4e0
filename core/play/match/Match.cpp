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
    connect(&game_, &Game::aboutToEdit, this, [this](Game::Edit edit) {
        if (!isRefereed())
            edits_.remember(edit);
    });
    connect(&game_, &Game::recordChanged, this, [this] { edits_.forgetUnlessEditing(); });
    connect(&game_, &Game::cursorMoved, this, [this] { edits_.forgetUnlessEditing(); });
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

void Match::editHeader(Tags tags, Result result) {
    if (tags == game_.record().tags && result == game_.record().result)
        return;
    game_.edit(Game::Edit::Details, [&] {
        if (result != game_.record().result) {
            state_.declaration.reset();
            state_.recorded = result;
            state_.paused = false;
            if (result != Result::Unknown && state_.mode == Mode::Play) {
                // Whoever gives the result by hand is copying a game, and may have moves to add.
                state_.entering = true;
                state_.mode = Mode::Study;
                state_.machines = {};
            }
        }
        game_.setHeader(std::move(tags), result);
    });
}

void Match::beginEntering() {
    assert(state_.mode == Mode::Study);
    state_.entering = true;
    emit changed();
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
