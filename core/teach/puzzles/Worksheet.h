#pragma once

#include "chess/pgn/GameRecord.h"
#include "chess/pgn/PgnVisitor.h"
#include "data/storage/Files.h"
#include "teach/puzzles/Puzzle.h"

namespace sightline {

class PgnText;

inline constexpr std::size_t tasksPerPage = 6;
inline constexpr std::size_t mostWorksheetTasks = 100 * tasksPerPage;

struct WorksheetTask {
    Position position = Position::initial();
    /// A few words beside the side to move, such as "Mate in two"; may be empty.
    std::string prompt;
    /// Empty for a position that is only to be talked about.
    std::string answer;

    static WorksheetTask of(const Puzzle& puzzle);
    /// Its starting position. The answer is the main line with its notes, or an EPD record's best moves.
    static WorksheetTask of(const GameRecord& game);
    /// A position in which someone went wrong.
    static WorksheetTask ofMistake(const Position& position, Move played, Move better);
};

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
