#include "teach/puzzles/PuzzleTable.h"

#include "chess/notation/Fen.h"
#include "chess/notation/MoveReader.h"
#include "chess/notation/MoveWriter.h"
#include "chess/notation/Phrase.h"
#include "chess/notation/Text.h"
#include "chess/pgn/Tags.h"
#include "chess/rules/MoveGen.h"
#include "data/text/Csv.h"

#include <QByteArray>

#include <algorithm>
#include <limits>

namespace sightline {
namespace {

constexpr std::size_t noColumn = std::numeric_limits<std::size_t>::max();
/// UCI's null move stands for the lead-in of a puzzle that has none.
constexpr std::string_view noLeadIn = "0000";
// Our own rows may go on after the solution: "then" and the sequel, "or" and an alternative.
constexpr std::string_view sequelSign = "then";
constexpr std::string_view alternativeSign = "or";
/// And after their last column, this and the author's chapter in Base64.
constexpr std::string_view chapterSign = ",pgn:";
constexpr std::size_t longestLabel = 200;

std::string fieldFor(std::string_view label) {
    // Cut between letters, not inside one.
    std::size_t length = std::min(label.size(), longestLabel);
    while (length > 0 && length < label.size() && (label[length] & 0xC0) == 0x80)
        --length;
    std::string field(label.substr(0, length));
    std::ranges::replace_if(field, isSpace, ' ');
    return csvFieldFor(field);
}

/// Millions of rows are read, so the usual spelling is tried first.
Expected<Move, MoveError> tableMove(const Position& position, std::string_view word) {
    if (word.size() == 4) {
        const auto from = Square::named(word.substr(0, 2));
        const auto to = Square::named(word.substr(2));
        if (from && to && legalMoves(position).contains(Move(*from, *to)))
            return Move(*from, *to);
    }
    return readMove(position, word);
}

/// The error, if any.
std::optional<std::string> readTableMoves(std::string_view text, Puzzle& puzzle) {
    const std::vector<std::string_view> words = wordsOf(text);
    Position position = puzzle.before;
    std::vector<Move>* part = &puzzle.solution;
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (index == 0 && words[index] == noLeadIn)
            continue;
        if (words[index] == sequelSign && part == &puzzle.solution) {
            part = &puzzle.sequel;
            continue;
        }
        if (words[index] == alternativeSign) {
            part = &puzzle.alternatives;
            position = puzzle.start();
            continue;
        }
        const auto move = tableMove(position, words[index]);
        if (!move)
            return describe(move.error(), position, words[index]);
        if (index == 0)
            puzzle.leadIn = *move;
        else
            part->push_back(*move);
        if (part != &puzzle.alternatives)
            position.play(*move);
    }
    if (puzzle.solution.size() % 2 == 0)
        return phrase("The moves must begin with the opponent's and end with the solver's");
    if (puzzle.solution.size() + puzzle.sequel.size() + puzzle.alternatives.size() > longestSolution)
        return phrase("The solution is longer than %1 moves", std::to_string(longestSolution / 2 + 1));
    return std::nullopt;
}

std::string spelledOut(const Puzzle& puzzle, const std::vector<Move>& moves) {
    std::string text;
    for (const Move move : moves)
        text += ' ' + uciOf(move, puzzle.before.variant());
    return text;
}

std::string rowUpToThemes(const Puzzle& puzzle, const std::string& moreMoves) {
    std::string row = fieldFor(puzzle.id) + ',' + fenOf(puzzle.before) + ',';
    row += puzzle.leadIn.isNull() ? std::string(noLeadIn) : uciOf(puzzle.leadIn, puzzle.before.variant());
    row += spelledOut(puzzle, puzzle.solution) + moreMoves;
    // Nobody has played ours, so the deviation is that of a new puzzle.
    return row + ',' + std::to_string(puzzle.rating) + ",350,0,0," + keysOf(puzzle.themes);
}

} // namespace

std::optional<PuzzleTable> PuzzleTable::beginningWith(std::string_view line) {
    constexpr Table<Column, std::string_view, 6> names{
        {"PuzzleId", "FEN", "Moves", "Rating", "Themes", "GameUrl"}};
    for (const char separator : {',', ';', '\t', '|'}) {
        const std::vector<std::string> fields = csvFieldsOf(line, separator);
        PuzzleTable table;
        table.separator_ = separator;
        if (fields.size() >= 3 && !looksLikeFen(fields[0]) && looksLikeFen(fields[1]))
            return table;
        table.places_.values.fill(noColumn);
        for (std::size_t place = 0; place < fields.size(); ++place)
            for (std::size_t column = 0; column < names.values.size(); ++column)
                if (equalsIgnoringCase(fields[place], names.values[column]))
                    table.places_.values[column] = place;
        if (table.places_[Column::Fen] != noColumn && table.places_[Column::Moves] != noColumn)
            return table;
    }
    return std::nullopt;
}

bool PuzzleTable::isHeader(std::string_view line) const {
    if (line.starts_with("sep=") || line.starts_with("\"sep="))
        return true;
    const std::vector<std::string> fields = csvFieldsOf(line, separator_);
    return places_[Column::Fen] < fields.size() && equalsIgnoringCase(fields[places_[Column::Fen]], "FEN");
}

Expected<Puzzle, std::string> PuzzleTable::read(std::string_view line) const {
    const std::vector<std::string> fields = csvFieldsOf(line, separator_);
    const auto field = [&](Column column) {
        return places_[column] < fields.size() ? std::string_view(fields[places_[column]])
                                               : std::string_view();
    };
    if (field(Column::Fen).empty() || field(Column::Moves).empty())
        return phrase("The row %1 lacks a FEN or moves", inQuotes(line));
    const auto position = readFen(field(Column::Fen));
    if (!position)
        return position.error().message;

    Puzzle puzzle{.id = std::string(field(Column::Id)),
                  .before = *position,
                  .themes = themesNamedIn(field(Column::Themes)),
                  .source = std::string(field(Column::Source))};
    if (const std::size_t sign = line.rfind(chapterSign); sign != std::string_view::npos) {
        const std::string encoded(line.substr(sign + chapterSign.size()));
        puzzle.chapter = QByteArray::fromBase64(QByteArray::fromStdString(encoded)).toStdString();
    }
    if (auto error = readTableMoves(field(Column::Moves), puzzle))
        return *std::move(error);
    if (const std::string_view text = field(Column::Rating); !text.empty()) {
        const auto rating = ratingIn(text);
        if (!rating || *rating > highestPuzzleRating)
            return phrase("The rating %1 is not a number from 0 to %2", inQuotes(text),
                          std::to_string(highestPuzzleRating));
        puzzle.rating = *rating;
    }
    return puzzle;
}

std::string PuzzleTable::lichessRowOf(const Puzzle& puzzle) {
    return rowUpToThemes(puzzle, {}) + ",,";
}

std::string PuzzleTable::wholeRowOf(const Puzzle& puzzle) {
    std::string more;
    if (!puzzle.sequel.empty())
        more += ' ' + std::string(sequelSign) + spelledOut(puzzle, puzzle.sequel);
    for (const Move move : puzzle.alternatives)
        more += ' ' + std::string(alternativeSign) + spelledOut(puzzle, {move});
    std::string row = rowUpToThemes(puzzle, more) + ',' + fieldFor(puzzle.source);
    if (!puzzle.chapter.empty())
        row.append(chapterSign).append(QByteArray::fromStdString(puzzle.chapter).toBase64().toStdString());
    return row;
}

} // namespace sightline
