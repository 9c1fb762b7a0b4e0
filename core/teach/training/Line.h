#pragma once

#include "chess/pgn/GameTree.h"
#include "teach/training/FreeBoard.h"

#include <variant>
#include <vector>

namespace sightline {

/// What stands on the board at one moment of an exercise.
struct Situation {
    std::variant<Position, FreeBoard> board = Position::initial();
    /// Those that are still to be collected.
    Bitboard stars;
    /// The squares that have been clicked, where a task asks for clicks.
    Bitboard found;
    /// While this is set, it is always the same side's turn. The other moves only to punish.
    bool solo = false;

    bool isChess() const { return std::holds_alternative<Position>(board); }
    const Position& position() const { return std::get<Position>(board); }
    const FreeBoard& freeBoard() const { return std::get<FreeBoard>(board); }
    const Placement& placement() const { return isChess() ? position().placement() : freeBoard().placement; }
    Color sideToMove() const { return isChess() ? position().sideToMove() : freeBoard().sideToMove; }

    [[nodiscard]] Situation after(Move move) const;
};

/// The moves of an exercise from its start, both sides', and what each led to.
class Line {
public:
    explicit Line(const Situation& start) : steps_{{start, Move()}} {}

    /// The number of moves and clicks.
    std::size_t size() const { return steps_.size() - 1; }
    /// After so many of them.
    const Situation& at(std::size_t count) const { return steps_.at(count).situation; }
    const Situation& now() const { return steps_.back().situation; }
    const Position& position() const { return now().position(); }
    /// Counts from 0. A click is a null move.
    Move move(std::size_t index) const { return steps_.at(index + 1).move; }
    Move lastMove() const { return steps_.back().move; }
    /// As a game, for an engine or the rules of repetition. The board is a chess position.
    GameTree tree() const;

    void play(Move move) { steps_.push_back({now().after(move), move}); }
    void click(Square square);
    void cutTo(std::size_t count);

private:
    struct Step {
        Situation situation;
        Move move;
    };

    std::vector<Step> steps_;
};

} // namespace sightline
