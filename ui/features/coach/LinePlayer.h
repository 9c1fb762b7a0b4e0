#pragma once

#include "chess/tactics/MoveLine.h"

#include <QObject>
#include <QTimer>

#include <optional>

namespace sightline {

class BoardArea;
class Game;
struct MoveReview;
struct Presentation;

/// Plays a line on the board, a move at a time, and goes back. The game is not touched, and a click ends it.
class LinePlayer : public QObject {
    Q_OBJECT

public:
    LinePlayer(BoardArea& area, const Game& game, QObject* parent);

    /// The line of the verdict's explanation, which has one.
    void play(const MoveReview& verdict);
    void play(const Position& start, std::vector<Move> moves);
    void stop();

private:
    void step();
    void present(Presentation& shown) const;

    BoardArea& area_;
    std::optional<MoveLine> line_;
    int shownPlies_ = 0;
    QTimer timer_;
};

} // namespace sightline
