#pragma once

#include "teach/training/Attempt.h"
#include "ui/board/MoveRules.h"

#include <QPointer>

namespace sightline {

class MatchPage;
struct Presentation;

/// Keeps a page's board in step with an attempt, and hands the attempt what is done on the board. A chess
/// position goes through the page's match, so it looks and sounds as in a game; any other board through
/// MoveRules.
class ExerciseBoard : public QObject, private MoveRules {
    Q_OBJECT

public:
    explicit ExerciseBoard(MatchPage& page);

    /// Before the attempt starts. Null lets go of the last one.
    void follow(Attempt* attempt);

signals:
    /// After each change of the attempt that it follows.
    void attemptShown();

private:
    const Placement& placement() const override { return free_.placement; }
    Color mover() const override { return free_.sideToMove; }
    Bitboard reach(Square from) const override { return free_.reach(from); }
    Verdict judge(Square from, Square to) const override { return free_.judge(from, to); }

    void bindActions();
    void showAttempt();
    void showChess(std::size_t kept);
    void showFreeBoard(std::size_t kept);
    void showMarkedMoment();
    void present(Presentation& shown) const;
    void updateLock();
    void play(Move move);
    void press(Square square);
    void undo();
    bool isChess() const { return attempt_ && attempt_->line().now().isChess(); }
    bool isExploring() const;
    /// The match's node after so many moves of the attempt.
    NodeId nodeAt(std::size_t count) const;

    MatchPage& page_;
    QPointer<Attempt> attempt_;
    /// The moves of the attempt that the board has been given.
    std::vector<Move> shown_;
    FreeBoard free_;
    QTimer lookBack_;
};

} // namespace sightline
