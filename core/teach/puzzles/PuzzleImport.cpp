#include "teach/puzzles/PuzzleImport.h"

#include "chess/notation/MoveReader.h"
#include "chess/notation/Phrase.h"
#include "chess/notation/Text.h"
#include "chess/pgn/Epd.h"
#include "chess/pgn/RecordBuilder.h"
#include "chess/rules/MoveGen.h"
#include "data/collection/Unpacker.h"
#include "data/text/QtText.h"
#include "teach/puzzles/Miner.h"
#include "teach/puzzles/PuzzleLines.h"
#include "teach/puzzles/PuzzleSet.h"

#include <algorithm>

namespace sightline {
namespace {

/// PGN and EPD are read whole.
constexpr std::size_t largestPuzzleGames = std::size_t{256} << 20;

/// With an even number of moves, either the first is the opponent's slip or the last is a needless reply.
bool secondSideWins(const GameRecord& game) {
    const GameTree& tree = game.tree;
    const Result win = tree.start().sideToMove() == Color::White ? Result::BlackWins : Result::WhiteWins;
    return isCheckmate(tree[tree.endOfLine(NodeId::Root)].position) || game.result == win ||
           !game.tags.value("PuzzleId").empty();
}

/// EPD's `pv`, as far as it is legal, and ending with a move of the side to move.
std::vector<Move> principalLineOf(const GameRecord& game) {
    std::vector<Move> moves;
    Position position = game.tree.start();
    for (const std::string& text : operandsIn(game.tree[NodeId::Root].annotation.comment, "pv")) {
        const auto move = readMove(position, text);
        if (!move)
            break;
        moves.push_back(*move);
        position.play(*move);
    }
    if (!moves.empty() && moves.size() % 2 == 0)
        moves.pop_back();
    return moves;
}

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
        const auto game = readRecord(*reader_);
        progress_.report(reader_->offset(), games_.size());
        for (const PgnProblem& problem : reader_->takeProblems())
            if (problem.severity == PgnProblem::Severity::Error)
                refuse(problem);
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

Expected<Puzzle, std::string> puzzleStatedBy(const GameRecord& game) {
    const GameTree& tree = game.tree;
    Puzzle puzzle{.id = std::string(game.tags.value("PuzzleId")),
                  .before = tree.start(),
                  .themes = themesNamedIn(game.tags.value("Themes")),
                  .source = std::string(game.tags.value("Event"))};
    std::vector<Move>& moves = puzzle.solution;
    for (const NodeId node : tree.mainLine())
        moves.push_back(tree[node].move);
    if (!moves.empty() && tree.start() == Position::initial())
        return phrase("This is a whole game and not a puzzle: it has no FEN tag");
    if (moves.empty()) {
        moves = principalLineOf(game);
        puzzle.alternatives = solutionOf(game);
        if (moves.empty() && puzzle.alternatives.empty())
            return phrase("The position has no solution: it needs moves, or bm in EPD");
        if (moves.empty())
            moves = {puzzle.alternatives.front()};
        std::erase(puzzle.alternatives, moves.front());
    } else if (moves.size() % 2 == 0 && secondSideWins(game)) {
        puzzle.leadIn = moves.front();
        moves.erase(moves.begin());
    } else if (moves.size() % 2 == 0) {
        moves.pop_back();
    }
    if (std::ranges::any_of(moves, &Move::isNull))
        return phrase("The solution has a null move");
    if (moves.size() + puzzle.alternatives.size() > longestSolution)
        return phrase("The solution is longer than %1 moves", std::to_string(longestSolution / 2 + 1));
    for (const char* tag : {"Rating", "PuzzleRating"})
        if (const auto rating = ratingIn(game.tags.value(tag)); rating > 0 && rating <= highestPuzzleRating)
            puzzle.rating = *rating;
    return puzzle;
}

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
