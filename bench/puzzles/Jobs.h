#pragma once

#include "teach/puzzles/Puzzle.h"

#include <QString>

namespace sightline::bench {

/// These throw std::runtime_error.
std::string textOf(const QString& path);
std::vector<Puzzle> puzzlesInTable(const QString& path);

/// Prints the model, and says on standard error how it does on the fifth of the puzzles that it has not seen.
void fitDifficulty(const std::vector<Puzzle>& rated);

/// Prints more puzzles for the themes of which `known` has too few. `avoided` are never printed.
void mine(const std::string& games, const std::vector<Puzzle>& known, const std::vector<Puzzle>& avoided);

/// Imports a table of `count` rows made from the bundled ones, then times the choice of the next puzzle.
void timePicks(int count);

} // namespace sightline::bench
