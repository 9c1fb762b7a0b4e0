#pragma once

#include "teach/chapter/Chapter.h"
#include "teach/puzzles/Puzzle.h"

namespace sightline {

/// What a sheet of paper shows of one task.
struct WorksheetTask {
    Position position = Position::initial();
    // All that follows may be empty.
    std::string name;
    /// "d7-d5"
    std::string lastMove;
    std::string question;
    std::vector<Mark> marks;
    /// With the author's notes, other solutions and wrong tries.
    std::string answer;

    static WorksheetTask of(const Chapter& chapter);
    static WorksheetTask of(const Puzzle& puzzle);
    /// A position in which someone went wrong.
    static WorksheetTask ofMistake(const Position& position, Move played, Move better);
};

} // namespace sightline
