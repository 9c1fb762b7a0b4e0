#pragma once

#include "play/match/Clock.h"
#include "play/match/EditHistory.h"
#include "play/match/Endings.h"
#include "play/match/Referee.h"

namespace sightline {

/// A game as people play it: who plays, and what Undo and a new move mean. Endings.h judges how it ends, and
/// an EditHistory keeps its edits.
class Match : public QObject {
    Q_OBJECT

public:
    using State = MatchState;
    using Mode = State::Mode;
    using Machines = State::Machines;
    /// Who made a move.
    enum class Mover : std::uint8_t { Person, Machine, Remote };

    explicit Match(QObject* parent = nullptr);

    Game& game() { return game_; }
    const Game& game() const { return game_; }
    Clock& clock() { return clock_; }
    const Clock& clock() const { return clock_; }
    const State& state() const { return state_; }
    /// With the turn's time so far, and paused if there are clocks.
    State stateToSave() const;

    void start(GameRecord record, Mode mode, const Machines& machines = {}, const Lineup& lineup = {});
    void resume(GameRecord record, NodeId cursor, const State& state);

    /// How the game ends at the cursor, if it ends there.
    std::optional<Outcome> outcome() const { return outcomeAtCursor(game_, state_); }
    /// False where the game is over and cannot be analysed further.
    bool acceptsMoves() const;
    bool isLookingBack() const;
    bool isOverAtHead() const { return outcomeAtHead().has_value(); }
    /// How the game that is being played has ended, wherever the cursor is.
    std::optional<Outcome> outcomeAtHead() const { return outcomeAtLiveEnd(game_, state_); }

    /// The move is legal. It is ignored unless acceptsMoves().
    void play(Move move);

    /// The side of a person who plays a machine.
    std::optional<Color> onlyPerson() const;
    /// The same, or the side of the person at this computer.
    std::optional<Color> ownSide() const { return referee_ != nullptr ? !remoteSide_ : onlyPerson(); }
    bool isExhibition() const { return state_.isExhibition(); }
    /// The side of the machine that is due to move at the head.
    std::optional<Color> machineToPlay() const;
    /// Plays at the head, and leaves the cursor where it is if the user is looking elsewhere.
    void playForMachine(Move move);
    bool isPlayingForMachine() const { return playingForMachine_; }
    void swapSides();
    void setPaused(bool paused);
    /// While its board cannot be seen, a local game's clocks and an exhibition wait. A shared game goes on.
    void setHidden(bool hidden);
    /// Paused by the user, or by being hidden.
    bool isWaiting() const;

    void setLineup(const Lineup& lineup);
    /// The player of this computer who made the move, allowing for Swap Sides. None for anyone else.
    std::optional<PlayerId> playerOf(NodeId move) const;
    /// Counts a hint for the side that is to move.
    void noteHint();

    /// The earliest move that Undo would take back. Against a machine that is the person's own last move.
    std::optional<NodeId> undoNode() const;
    bool canUndo() const { return editToUndo() || undoWithdraws() || undoNode(); }
    bool canRedo() const { return !isRefereed() && (editToRedo() || redoReinstates() || game_.redoNode()); }
    /// Right after an edit, Undo and Redo are about that.
    std::optional<Game::Edit> editToUndo() const { return edits_.toUndo(); }
    std::optional<Game::Edit> editToRedo() const { return edits_.toRedo(); }
    /// Otherwise, whether the next Undo or Redo is about the declaration rather than a move.
    bool undoWithdraws() const { return isDeclaredHere() && !state_.declaration->withdrawn; }
    bool redoReinstates() const { return isDeclaredHere() && state_.declaration->withdrawn; }
    void undo();
    void redo();

    bool canDeclare() const;
    bool canClaimDraw() const { return canDeclare() && allowsDrawClaim(game_.status()); }
    void resign(Color loser);
    void agreeDraw();
    void claimDraw();
    void loseOnTime();

    /// From now on, what the user does becomes a request to the referee, who answers with the impose
    /// functions.
    void share(Referee& referee, Color remoteSide, std::string name);
    void unshare();
    /// For a referee that is being destroyed.
    void dismiss(const Referee& referee) { referee_ = referee_ == &referee ? nullptr : referee_; }
    bool isRefereed() const { return referee_ != nullptr; }
    void imposeMove(Move move, Millis spent);
    void imposeTakeback(int plies);
    void imposePause(bool paused);
    void imposeOutcome(Outcome outcome);

    /// For the tag editor. A result given here counts as recorded.
    void editHeader(Tags tags, Result result);
    /// The game is one that is studied: see State::entering.
    void beginEntering();

signals:
    /// Anything here or in the game has changed.
    void changed();
    /// Also for a move that the referee has made.
    void machinePlayed();

    // These follow changed(). Loading a game, and stepping through one, emit none of them.
    /// A move was played, in either mode. Redo plays none.
    void moveMade(sightline::NodeId move, sightline::Match::Mover by);
    /// The head of a game in play went back by this many plies.
    void takenBack(int plies);
    /// A game in play has ended, by a move, a declaration, a flag or Redo. It follows moveMade().
    void finished(sightline::Outcome outcome);
    /// Its end was taken back.
    void reopened();

private:
    bool isDeclaredHere() const { return state_.declaration && state_.declaration->node == game_.cursor(); }
    bool isOthersTurn(NodeId node) const {
        return game_.tree()[node].position.sideToMove() !=
               ownSide().value_or(game_.tree()[node].position.sideToMove());
    }
    bool isMachinesTurn(NodeId node) const {
        return state_.machines[game_.tree()[node].position.sideToMove()].has_value();
    }
    NodeId mainLineEnd() const { return game_.tree().endOfLine(NodeId::Root); }
    std::optional<NodeId> playHere(Move move);
    void playAtHead(Move move, Mover by);
    void takeBack(NodeId move);
    void tellIfOver();
    void restore(EditHistory::Moment moment);
    void declare(Outcome outcome);
    void setWithdrawn(bool withdrawn);
    void followCursor();
    void followLines();
    void writeResult();

    Game game_;
    State state_;
    Clock clock_{*this};
    Referee* referee_ = nullptr;
    Color remoteSide_ = Color::Black;
    bool playingForMachine_ = false;
    bool hidden_ = false;
    /// The end of the main line that the record's result belongs to.
    NodeId resultsEnd_ = NodeId::Root;
    /// What finished() or reopened() last said, and whether they must wait for a change to be complete.
    bool toldOver_ = false;
    bool holdsNews_ = false;
    EditHistory edits_{game_, state_};
};

} // namespace sightline
