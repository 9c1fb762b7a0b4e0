#pragma once

#include "ui/shell/MatchPage.h"

#include <QTimer>

class QLabel;
class QPushButton;

namespace sightline {

/// Guess the move: the user plays the winner's side of a recorded game, and is scored.
class GuessPage : public MatchPage {
    Q_OBJECT

public:
    GuessPage(const Workspace& workspace);

    /// Starts after `from`, which is on the main line. For a game without a winner, the user is `fallback`.
    void open(GameRecord record, NodeId from, Color fallback);

private:
    static constexpr int fullMarks = 3;

    std::optional<Move> nextMove() const;
    bool awaitsGuess() const;
    void guess(Move move);
    void hint();
    void reveal(int points);
    void playNext();
    void carryOn();
    void showScore();

    const Settings& settings_;
    GameRecord original_;
    NodeId start_ = NodeId::Root;
    NodeId at_ = NodeId::Root; // in the original
    Color side_ = Color::White;
    int worth_ = fullMarks; // of the move being guessed
    int hints_ = 0;
    int score_ = 0;
    int asked_ = 0;
    int firstTry_ = 0;
    Message lastVerdict_; // stays up through the reply
    QTimer replyTimer_;
    QLabel* title_;
    QLabel* task_;
    QLabel* scoreLine_;
    QPushButton* hint_;
    QPushButton* answer_;
};

} // namespace sightline
