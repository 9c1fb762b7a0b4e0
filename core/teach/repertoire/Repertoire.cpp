#include "teach/repertoire/Repertoire.h"

#include "chess/notation/MoveWriter.h"
#include "chess/notation/Phrase.h"
#include "chess/pgn/ChapterTags.h"
#include "chess/pgn/Comment.h"
#include "chess/pgn/Merge.h"
#include "data/collection/PgnText.h"
#include "data/text/QtText.h"
#include "teach/chapter/Chapter.h"
#include "teach/chapter/ChapterReader.h"

#include <QDir>

#include <algorithm>
#include <deque>
#include <unordered_set>

namespace sightline {
namespace {

constexpr std::size_t largestRepertoire = 32 << 20;

std::string numberedMove(const Position& before, Move move) {
    return moveNumberOf(before) + ' ' + localSanOf(before, move);
}

std::string sentenceAboutLine(const PgnProblem& problem) {
    return phrase("line %1: %2", std::to_string(problem.line), problem.message);
}

} // namespace

std::string PreparedLine::text() const {
    std::string written;
    Position position = start;
    for (const Move move : moves) {
        const bool numbered = written.empty() || position.sideToMove() == Color::White;
        written.append(written.empty() ? "" : " ")
            .append(numbered ? numberedMove(position, move) : localSanOf(position, move));
        position.play(move);
    }
    return written;
}

Expected<Repertoire, FileError> Repertoire::read(const QString& path, const Encoding& chosen, Color side,
                                                 Progress& progress) {
    const FileError tooLarge{
        FileError::Kind::TooLarge,
        qt(phrase("A repertoire may have at most %1 positions and %2 MB", std::to_string(mostPositions),
                  std::to_string(largestRepertoire >> 20)))};
    const auto file = PgnText::open(path, QDir::tempPath(), {.chosen = chosen});
    if (!file)
        return file.error();
    std::string text;
    (*file)->read(0, largestRepertoire + 1, text);
    if (const auto error = text.size() > largestRepertoire ? tooLarge : (*file)->error())
        return *error;

    Repertoire repertoire(side);
    PgnReader reader(text, (*file)->encoding());
    std::optional<PgnProblem> error;
    const auto note = [&](const PgnProblem& problem) {
        if (problem.severity == PgnProblem::Severity::Error && !error)
            error = problem;
        if (problem.skipsChapter && repertoire.remark_.empty())
            repertoire.remark_ = sentenceAboutLine(problem);
    };
    while (const auto game = readChapter(reader, text, note)) {
        repertoire.add(game->record);
        if (repertoire.entries_.size() > mostPositions)
            return tooLarge;
        if (progress.cancelled())
            return FileError{FileError::Kind::Cancelled, {}};
    }
    if (error)
        return FileError{FileError::Kind::Damaged, qt(sentenceAboutLine(*error))};
    return repertoire;
}

void Repertoire::add(const GameRecord& record) {
    const Chapter chapter(record);
    const GameTree& tree = record.tree;
    const bool isOwnExercise = isGamebook(record.tags) && chapter.solver() == side_;
    const auto isOwnMistake = [&](NodeId id) {
        return tree.positionBefore(id).sideToMove() == side_ &&
               (isMarkedWrong(tree[id].annotation) ||
                (isOwnExercise && chapter.roleOf(id) == Chapter::Role::WrongTry));
    };
    if (entries_.try_emplace(tree.start().key()).second)
        starts_.push_back(tree.start());
    for (std::deque waiting{NodeId::Root}; !waiting.empty(); waiting.pop_front()) {
        const Node& node = tree[waiting.front()];
        if (std::string hint = chapter.cueAt(waiting.front(), Cue::Hint); !hint.empty())
            entries_[node.position.key()].hint = std::move(hint);
        for (const NodeId id : node.children) {
            const Node& child = tree[id];
            if (child.move.isNull())
                continue;
            if (isOwnMistake(id))
                ruleOut(node.position, {child.move, chapter.noteOn(id)});
            if (mistakeAt(node.position, child.move))
                continue;
            Entry& reached = entries_[child.position.key()];
            reached.note = mergedComment(reached.note, proseOf(child.annotation.comment));
            std::vector<Move>& moves = entries_[node.position.key()].moves;
            if (std::ranges::find(moves, child.move) == moves.end()) {
                moves.push_back(child.move);
                ++reached.waysIn;
            }
            waiting.push_back(id);
        }
    }
}

/// It stays out even where another chapter has it without the mark.
void Repertoire::ruleOut(const Position& position, Mistake mistake) {
    if (mistakeAt(position, mistake.move))
        return;
    Entry& entry = entries_[position.key()];
    if (std::erase(entry.moves, mistake.move) > 0)
        --entries_[position.after(mistake.move).key()].waysIn;
    entry.mistakes.push_back(std::move(mistake));
}

std::optional<std::string> Repertoire::mistakeAt(const Position& position, Move move) const {
    const auto entry = entries_.find(position.key());
    if (entry == entries_.end())
        return std::nullopt;
    const auto found = std::ranges::find(entry->second.mistakes, move, &Mistake::move);
    return found == entry->second.mistakes.end() ? std::nullopt : std::optional(found->note);
}

std::string Repertoire::hintAt(const Position& position) const {
    const auto entry = entries_.find(position.key());
    return entry == entries_.end() ? std::string() : entry->second.hint;
}

std::vector<Move> Repertoire::movesAt(const Position& position) const {
    const auto entry = entries_.find(position.key());
    return entry == entries_.end() ? std::vector<Move>() : entry->second.moves;
}

std::string Repertoire::noteAt(const Position& position) const {
    const auto entry = entries_.find(position.key());
    return entry == entries_.end() ? std::string() : entry->second.note;
}

bool Repertoire::transposes(const Position& before, Move move) const {
    const auto entry = entries_.find(before.after(move).key());
    return entry != entries_.end() && entry->second.waysIn > std::ranges::count(movesAt(before), move);
}

void Repertoire::finishLine(PreparedLine line, Position position, std::vector<PreparedLine>& lines) const {
    std::unordered_set<PositionKey> passed;
    for (auto moves = movesAt(position); !moves.empty() && line.moves.size() < longestLine;
         moves = movesAt(position)) {
        if (!passed.insert(position.key()).second)
            break;
        line.moves.push_back(moves.front());
        position.play(moves.front());
    }
    if (!line.moves.empty() && position.sideToMove() == side_)
        line.moves.pop_back();
    const auto continuesIt = [&line](const PreparedLine& other) {
        return other.start == line.start &&
               std::ranges::mismatch(line.moves, other.moves).in1 == line.moves.end();
    };
    if (!lines.empty() && continuesIt(lines.back()))
        return;
    if (!line.moves.empty())
        lines.push_back(std::move(line));
}

std::vector<PreparedLine> Repertoire::lines() const {
    std::vector<PreparedLine> found;
    std::unordered_set<PositionKey> visited;
    for (const Position& start : starts_) {
        std::vector<std::pair<PreparedLine, Position>> waiting{{{start, {}}, start}};
        while (!waiting.empty()) {
            auto [line, position] = std::move(waiting.back());
            waiting.pop_back();
            const std::vector<Move> moves = movesAt(position);
            if (moves.empty() || line.moves.size() == longestLine || !visited.insert(position.key()).second) {
                finishLine(std::move(line), position, found);
                continue;
            }
            for (auto move = moves.rbegin(); move != moves.rend(); ++move) {
                waiting.emplace_back(line, position.after(*move));
                waiting.back().first.moves.push_back(*move);
            }
        }
    }
    return found;
}

std::vector<PreparedLine> Repertoire::opponentsTurns(std::size_t most) const {
    std::vector<PreparedLine> found;
    std::unordered_set<PositionKey> visited;
    std::deque<std::pair<PreparedLine, Position>> waiting;
    for (const Position& start : starts_)
        waiting.push_back({{start, {}}, start});
    for (; !waiting.empty() && found.size() < most; waiting.pop_front()) {
        const auto [line, position] = waiting.front();
        const std::vector<Move> moves = movesAt(position);
        if (moves.empty() || !visited.insert(position.key()).second)
            continue;
        if (position.sideToMove() != side_)
            found.push_back(line);
        for (const Move move : moves) {
            waiting.emplace_back(line, position.after(move));
            waiting.back().first.moves.push_back(move);
        }
    }
    return found;
}

std::optional<Departure> Repertoire::departureOf(const GameTree& game) const {
    std::optional<NodeId> last;
    for (std::optional<NodeId> id = NodeId::Root; id; id = game.next(*id))
        if (has(game[*id].position))
            last = id;
    if (!last)
        return std::nullopt;
    const Position& position = game[*last].position;
    const auto leaving = game.next(*last);
    if (!leaving || movesAt(position).empty())
        return Departure{*last, std::nullopt};
    return Departure{*leaving, position.sideToMove()};
}

std::string Repertoire::describe(const GameTree& game, const Departure& departure) const {
    if (departure.node == NodeId::Root)
        return {};
    const Position& before = game.positionBefore(departure.node);
    const std::string played = numberedMove(before, game[departure.node].move);
    if (!departure.by)
        return movesAt(game[departure.node].position).empty()
                   ? phrase("The game followed your repertoire to its end, %1.", played)
                   : phrase("The game is still in your repertoire.");
    if (departure.by == side_)
        return phrase("%1 leaves your repertoire, which has %2.", played,
                      numberedMove(before, movesAt(before).front()));
    return phrase("Your repertoire has no answer to %1.", played);
}

} // namespace sightline
