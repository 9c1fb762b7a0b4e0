#pragma once

#include "chess/pgn/GameRecord.h"
#include "chess/pgn/PgnVisitor.h"
#include "data/storage/Files.h"
#include "teach/puzzles/WorksheetTask.h"

namespace sightline {

class PgnText;

inline constexpr std::size_t tasksPerPage = 6;
inline constexpr std::size_t mostWorksheetTasks = 100 * tasksPerPage;

struct Worksheet {
    /// May be empty.
    std::string title;
    std::vector<WorksheetTask> tasks;
};

struct WorksheetInFile {
    /// Without a task if there are too many, which is among the problems.
    Worksheet worksheet;
    std::vector<PgnProblem> problems;
};

/// From PGN, EPD, a list of FENs or a table of puzzles. What cannot be read is left out.
Expected<WorksheetInFile, FileError> readWorksheet(PgnText& file);

} // namespace sightline
