#include "teach/puzzles/PuzzleLines.h"

#include "chess/notation/Phrase.h"
#include "chess/notation/Text.h"
#include "chess/pgn/Encoding.h"

#include <algorithm>

namespace sightline {

std::optional<PuzzleLines> PuzzleLines::ofTableIn(std::string_view start) {
    // A title or a damaged first row must not hide the table.
    constexpr int linesTried = 10;
    PuzzleLines sample(PuzzleTable(), 0);
    sample.feed(start.substr(0, longestRow));
    sample.finish();
    for (int tried = 0; tried < linesTried; ++tried) {
        const auto line = sample.nextLine();
        if (!line || line->starts_with('['))
            break;
        if (const auto table = PuzzleTable::beginningWith(*line))
            return PuzzleLines(*table, table->isHeader(*line) ? sample.line() : 0);
    }
    return std::nullopt;
}

void PuzzleLines::feed(std::string_view piece) {
    text_.erase(0, read_);
    read_ = 0;
    // An endless line is refused when it ends, and only enough of it is kept for that.
    if (text_.size() > longestRow && text_.find_first_of("\r\n") == std::string::npos)
        text_.resize(longestRow + 1);
    text_ += piece;
}

std::optional<std::string_view> PuzzleLines::nextLine() {
    if (afterReturn_ && read_ < text_.size()) {
        read_ += text_[read_] == '\n' ? 1 : 0;
        afterReturn_ = false;
    }
    const std::string_view rest = std::string_view(text_).substr(read_);
    const auto end = std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; });
    if (end == rest.end())
        return std::nullopt;
    std::string_view line(rest.begin(), end);
    afterReturn_ = *end == '\r';
    read_ += line.size() + 1;
    ++line_;
    if (line.starts_with(byteOrderMark))
        line.remove_prefix(byteOrderMark.size());
    return line;
}

std::optional<PuzzleLines::Row> PuzzleLines::next() {
    const auto problem = [this](std::string message) {
        return Row(PgnProblem{PgnProblem::Severity::Error, line_, std::move(message)});
    };
    while (const auto line = nextLine()) {
        if (line->size() > longestRow)
            return problem(phrase("The row is longer than %1 characters", std::to_string(longestRow)));
        if (line_ <= headerLine_ || line->find_first_not_of(" \t,;") == std::string_view::npos)
            continue;
        auto puzzle = table_.read(*line);
        if (puzzle)
            return Row(std::move(*puzzle));
        if (!table_.isHeader(*line))
            return problem(puzzle.error());
    }
    return std::nullopt;
}

} // namespace sightline
