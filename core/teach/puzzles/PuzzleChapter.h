#pragma once

#include "teach/chapter/Chapter.h"
#include "teach/puzzles/Puzzle.h"

// Between a puzzle, which is a row of a table, and a chapter, which is a game.

namespace sightline {

/// Just the moves. The chapter has an answer.
Puzzle puzzleOf(const Chapter& chapter);

/// The puzzle that a game with a set-up position or an EPD record states, or why it states none.
Expected<Puzzle, std::string> puzzleStatedBy(const GameRecord& game);

/// The chapter that an annotated puzzle came from, if it still sets this puzzle.
std::optional<GameRecord> authorsRecordOf(const Puzzle& puzzle);
/// That, or else an exercise of the puzzle's moves.
GameRecord recordOfPuzzle(const Puzzle& puzzle);

/// "Mate in 2", or nothing for a solution that is no mate.
std::string promptOf(const Puzzle& puzzle);

} // namespace sightline
