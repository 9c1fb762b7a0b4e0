#pragma once

#include "chess/pgn/GameRecord.h"
#include "teach/puzzles/Analyst.h"
#include "teach/puzzles/Puzzle.h"

#include <unordered_set>

namespace sightline {

/// Finds puzzles in games. Each stage costs more than the last, and sees only what that let pass: a search of
/// forcing moves, a glance and a draft by the built-in engine, and the verifier.
class Miner {
public:
    struct Options {
        /// For each step of a solution.
        std::uint64_t nodes = 50'000;
        /// Asked of each draft, with its themes, before the verifier spends anything on it.
        std::function<bool(const Puzzle&)> wants = [](const Puzzle&) { return true; };
    };

    Miner(Analyst verifier, Options options);

    /// With their themes and ratings. No position is given twice.
    std::vector<Puzzle> puzzlesIn(const GameRecord& game);
    void passOver(PuzzleKey key) { given_.insert(key); }

private:
    std::optional<Puzzle> puzzleAfter(const Position& before, Move leadIn, int depth);

    Analyst drafter_ = builtInAnalyst();
    Analyst verifier_;
    Options options_;
    std::unordered_set<PuzzleKey> given_;
};

/// Gives a puzzle that has only its moves an id, themes and a rating, as far as it lacks them.
void completePuzzle(Puzzle& puzzle);

} // namespace sightline
