#pragma once

#include "chess/pgn/PgnVisitor.h"
#include "teach/puzzles/PuzzleTable.h"

namespace sightline {

/// Reads the rows of a table of puzzles from a text that arrives in pieces.
class PuzzleLines {
public:
    using Row = Expected<Puzzle, PgnProblem>;
    static constexpr std::size_t longestRow = 8192;

    /// None unless one of the first lines of this text is such a table's. It reads nothing yet.
    static std::optional<PuzzleLines> ofTableIn(std::string_view start);

    void feed(std::string_view piece);
    /// The last line needs no line end.
    void finish() { feed("\n"); }
    /// None once all that was fed has been read.
    std::optional<Row> next();
    /// Of the last row.
    std::size_t line() const { return line_; }

private:
    PuzzleLines(const PuzzleTable& table, std::size_t headerLine) : table_(table), headerLine_(headerLine) {}
    std::optional<std::string_view> nextLine();

    PuzzleTable table_;
    /// What stands above it is a title. 0 for a table without a header.
    std::size_t headerLine_;
    std::string text_;
    std::size_t read_ = 0;
    std::size_t line_ = 0;
    bool afterReturn_ = false;
};

} // namespace sightline
