#include "teach/puzzles/PuzzleImport.h"

#include "chess/notation/Phrase.h"
#include "chess/notation/Text.h"
#include "data/collection/Unpacker.h"
#include "data/text/QtText.h"
#include "teach/chapter/ChapterReader.h"
#include "teach/puzzles/Miner.h"
#include "teach/puzzles/PuzzleChapter.h"
#include "teach/puzzles/PuzzleLines.h"
#include "teach/puzzles/PuzzleSet.h"

#include <algorithm>

namespace sightline {
namespace {

/// PGN and EPD are read whole.
constexpr std::size_t largestPuzzleGames = std::size_t{256} << 20;

class Importer {
public:
    Importer(const std::shared_ptr<ByteStore>& source, Progress& progress)
        : size_(source->size()), unpacker_(source, {.suffixes = {".csv", ".pgn", ".epd"}}),
          progress_(progress) {}

    std::optional<FileError> begin() {
        auto first = unpacker_.next();
        if (!first)
            return first.error();
        table_ = PuzzleLines::ofTableIn(*first);
        if (table_) {
            table_->feed(*first);
            return std::nullopt;
        }
        for (std::string piece = std::move(*first); !piece.empty() && !progress_.cancelled();
             piece = nextPiece()) {
            games_ += piece;
            if (games_.size() > largestPuzzleGames)
                return FileError{FileError::Kind::TooLarge,
                                 qt(phrase("A PGN or EPD file of puzzles may have at most %1 MB",
                                           std::to_string(largestPuzzleGames >> 20)))};
        }
        reader_.emplace(games_);
        return std::nullopt;
    }

    /// Empty at the end.
    std::string nextBlock() {
        while (!writer_.isFull() && !progress_.cancelled()) {
            const bool more = table_ ? readRow() : readGame();
            if (!more)
                break;
        }
        return writer_.takeBlock();
    }

    const PuzzleImport& report() const { return report_; }

private:
    std::string nextPiece() {
        auto piece = unpacker_.next();
        if (piece)
            return std::move(*piece);
        report_.cutShort = piece.error();
        return {};
    }

    bool readRow() {
        if (auto row = table_->next()) {
            if (*row)
                add(std::move(**row));
            else
                refuse(row->error());
            return true;
        }
        if (ended_)
            return false;
        const std::string piece = nextPiece();
        progress_.report(unpacker_.bytesConsumed(), size_);
        table_->feed(piece);
        ended_ = piece.empty();
        // Half a row may look like a whole one with a shorter solution.
        if (ended_ && !report_.cutShort)
            table_->finish();
        return true;
    }

    bool readGame() {
        const auto game = readChapter(*reader_, games_, [this](const PgnProblem& problem) {
            if (problem.severity == PgnProblem::Severity::Error || problem.skipsChapter)
                refuse(problem);
        });
        progress_.report(reader_->offset(), games_.size());
        if (!game)
            return false;
        const bool halved =
            report_.cutShort && trimmed(std::string_view(games_).substr(game->source.span.end)).empty();
        if (game->source.error || halved)
            return true;
        if (auto puzzle = puzzleStatedBy(game->record))
            add(std::move(*puzzle));
        else
            refuse({PgnProblem::Severity::Error, lineAt(game->source.span.begin), puzzle.error()});
        return true;
    }

    /// The offsets ascend.
    std::size_t lineAt(std::size_t offset) {
        const std::string_view passed = std::string_view(games_).substr(counted_, offset - counted_);
        line_ += static_cast<std::size_t>(std::ranges::count(passed, '\n'));
        counted_ = offset;
        return line_;
    }

    void add(Puzzle puzzle) {
        completePuzzle(puzzle);
        writer_.add(puzzle);
        ++report_.added;
    }

    void refuse(const PgnProblem& problem) {
        ++report_.refused;
        if (report_.problems.size() < PuzzleImport::mostProblemsKept)
            report_.problems.push_back(problem);
    }

    std::size_t size_;
    Unpacker unpacker_;
    Progress& progress_;
    PuzzleSetWriter writer_;
    PuzzleImport report_;
    // A table
    std::optional<PuzzleLines> table_;
    bool ended_ = false;
    // Or games
    std::string games_;
    std::optional<PgnReader> reader_;
    std::size_t counted_ = 0;
    std::size_t line_ = 1;
};

} // namespace

Expected<PuzzleImport, FileError> importPuzzles(const QString& source, const QString& target,
                                                Progress& progress) {
    const FileError cancelled{FileError::Kind::Cancelled, qt(phrase("It was cancelled"))};
    const auto file = ByteStore::open(source);
    if (!file)
        return file.error();
    Importer importer(*file, progress);
    if (auto error = importer.begin())
        return *error;
    std::string first = importer.nextBlock();
    if (progress.cancelled())
        return cancelled;
    if (first.empty())
        return importer.report();

    makeFolderFor(target);
    const auto next = [&]() -> Expected<std::string, FileError> {
        std::string block = first.empty() ? importer.nextBlock() : std::exchange(first, {});
        if (progress.cancelled())
            return cancelled;
        return block;
    };
    if (auto error = writeFileInPieces(target, progress, next))
        return *error;
    return importer.report();
}

} // namespace sightline
