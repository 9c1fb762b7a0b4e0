#pragma once

#include "chess/pgn/GameTree.h"
#include "chess/pgn/TimeControl.h"

#include <QObject>
#include <QTimer>

#include <functional>

namespace sightline {

class Match;

/// Time since some fixed moment. Tests pass their own.
using TimeSource = std::function<Millis()>;
Millis monotonicTime();

/// A match's two clocks. The times lie in the record, as each move's [%clk], so taking back restores them.
/// All that is kept here is how long the present turn has lasted. The clocks start with the first move.
class Clock : public QObject {
    Q_OBJECT

public:
    explicit Clock(Match& match);

    void setTimeSource(TimeSource now) { now_ = std::move(now); }
    /// None in a game without clocks, and in one that is only studied.
    const std::optional<TimeControls>& controls() const { return controls_; }
    std::optional<Color> runningSide() const;
    /// At the live end of the game. There are controls.
    Millis timeLeft(Color side) const;
    int movesMade(Color side) const;
    bool isLow(Color side) const;
    /// What the record says that the side had at this move.
    std::optional<Millis> recordedAt(NodeId node, Color side) const;

    Millis spent() const;
    void setSpent(Millis spent);
    /// Stops the clocks without pausing the game.
    void setHeld(bool held);
    /// Ends the game if a flag has fallen. A timer calls this, and so does every move.
    void check();

signals:
    /// Whenever the digits may have changed.
    void ticked();
    /// Once each time that a side's time becomes low.
    void ranLow(sightline::Color side);

private:
    friend class Match;
    void restart(Millis spent);
    /// Writes the mover's time onto the move at the cursor.
    void stamp(Millis spent);
    void startOrStop();
    void schedule();
    Millis timeAtTurn(NodeId node, Color side) const;
    int movesUpTo(NodeId node, Color side) const;

    Match& match_;
    TimeSource now_ = monotonicTime;
    std::optional<TimeControls> controls_;
    NodeId turn_ = NodeId::Root;
    Millis spentBefore_{};
    std::optional<Millis> runningSince_;
    bool held_ = false;
    ByColor<bool> warned_;
    QTimer timer_;
};

} // namespace sightline
