#pragma once

#include "play/game/Game.h"
#include "play/match/Clock.h"
#include "play/match/Lineup.h"
#include "play/match/Referee.h"

namespace sightline {

/// An engine that plays one side.
struct Machine {
    /// Its name in the catalog; empty for the built-in one.
    std::string engine;
    int level = 1;
    /// Set where it was matched to a player. `level` is then the nearest one.
    std::optional<int> rating;

    /// As the game's record names it.
    std::string playerName() const;
    bool operator==(const Machine&) const = default;
};

/// A game as people play it: who plays, how it ends, and what Undo and a new move mean.
class Match : public QObject {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t {
        Play,  ///< Undo takes back, and a new move becomes the main line
        Study, ///< Undo only steps back, and a new move starts a variation
    };
    /// Who made a move.
    enum class Mover : std::uint8_t { Person, Machine, Remote };

    /// An end that the board does not show: resignation, an agreed draw or a claimed one.
    struct Declaration {
        NodeId node = NodeId::Root;
        Outcome outcome;
        bool withdrawn = false;
    };

    using Machines = ByColor<std::optional<Machine>>;

    struct State {
        Mode mode = Mode::Play;
        /// The live end of the game. Looking back moves the cursor only; taking back moves this too.
        NodeId head = NodeId::Root;
        std::optional<Declaration> declaration;
        /// The result that a loaded game came with. Stepping through it never changes that.
        Result recorded = Result::Unknown;
        Machines machines;
        /// The clocks and the machines wait while this is set. A person's move clears it.
        bool paused = false;
        /// For the autosave: how long the turn has lasted, and the name of the shared game that this is.
        Millis spent{};
        std::string sharedGame;
        Lineup lineup;
        Aids aids;
        /// A studied game is being copied from its score sheet: its main line grows although it has a result.
        bool entering = false;
    };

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
    std::optional<Outcome> outcome() const;
    /// False where the game is over and cannot be analysed further.
    bool acceptsMoves() const;
    bool isLookingBack() const;
    bool isOverAtHead() const { return outcomeAtHead().has_value(); }
    /// How the game that is being played has ended, wherever the cursor is.
    std::optional<Outcome> outcomeAtHead() const;

    /// The move is legal. It is ignored unless acceptsMoves().
    void play(Move move);

    /// The side of a person who plays a machine.
    std::optional<Color> onlyPerson() const;
    /// The same, or the side of the person at this computer.
    std::optional<Color> ownSide() const { return referee_ != nullptr ? !remoteSide_ : onlyPerson(); }
    bool isExhibition() const { return state_.machines[Color::White] && state_.machines[Color::Black]; }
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
    std::optional<Game::Edit> editToUndo() const;
    std::optional<Game::Edit> editToRedo() const;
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
    /// The match before or after an edit.
    struct Moment {
        Game::Edit edit;
        Game::Snapshot game;
        State state;
    };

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
    void rememberEdit(Game::Edit edit);
    void forgetEdits();
    void stepThroughEdits(std::vector<Moment>& from, std::vector<Moment>& to);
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
    std::vector<Moment> edits_, undoneEdits_;
};

} // namespace sightline
