#pragma once

#include "chess/pgn/GameRecord.h"
#include "chess/pgn/PgnVisitor.h"
#include "data/storage/Files.h"
#include "teach/puzzles/Puzzle.h"

namespace sightline {

struct PuzzleImport {
    static constexpr std::size_t mostProblemsKept = 200;

    std::size_t added = 0;
    std::size_t refused = 0;
    /// The first few, with their lines.
    std::vector<PgnProblem> problems;
    /// Why the file ended early, if it did. What came before has been added.
    std::optional<FileError> cutShort;
};

/// Makes the set `target` from a table, a PGN or an EPD file of puzzles, packed or not. A table may have any
/// size. Bad rows are counted and the rest load. After an error or Cancel, or if nothing is added, `target`
/// is as it was.
Expected<PuzzleImport, FileError> importPuzzles(const QString& source, const QString& target,
                                                Progress& progress);

} // namespace sightline
