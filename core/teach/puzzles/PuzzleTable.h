#pragma once

#include "teach/puzzles/Puzzle.h"

#include <array>

namespace sightline {

/// The CSV format of lichess's puzzle database, in any of its layouts, or as a spreadsheet saves it again.
class PuzzleTable {
public:
    static constexpr std::string_view lichessHeader =
        "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags";

    /// The first nine columns as lichess has always had them, and commas.
    PuzzleTable() = default;
    /// None unless this is a header or a row of such a table.
    static std::optional<PuzzleTable> beginningWith(std::string_view line);

    /// Tables that have been joined repeat their header. A spreadsheet's "sep=," counts as one.
    bool isHeader(std::string_view line) const;
    /// An error says what is wrong with the row. A row without a rating gets 0.
    Expected<Puzzle, std::string> read(std::string_view line) const;

    /// In lichess's columns, without a line end.
    static std::string lichessRowOf(const Puzzle& puzzle);
    /// With the source, the sequel, the alternatives and the chapter too, so that read() gives the same
    /// puzzle.
    static std::string wholeRowOf(const Puzzle& puzzle);

private:
    enum class Column : std::uint8_t { Id, Fen, Moves, Rating, Themes, Source };

    char separator_ = ',';
    Table<Column, std::size_t, 6> places_{{0, 1, 2, 3, 7, 8}};
};

} // namespace sightline
