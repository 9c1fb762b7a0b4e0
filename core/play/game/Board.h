#pragma once

#include "chess/rules/Status.h"
#include "play/game/BoardMemento.h"

namespace sightline {

/// The position on the board, with the history that the draw rules need.
class Board {
public:
    explicit Board(const Position& start = Position::initial()) : position_(start), repetition_(start) {}

    const Position& position() const { return position_; }
    Status status() const { return statusOf(position_, repetition_.count()); }

    /// The move is legal.
    void play(Move move);

    BoardMemento save() const { return {position_, repetition_}; }
    void restore(const BoardMemento& memento);

private:
    Position position_;
    Repetition repetition_;
};

} // namespace sightline
