#include "teach/puzzles/PuzzleChapter.h"

#include "chess/notation/Phrase.h"
#include "chess/pgn/ChapterTags.h"
#include "chess/pgn/PgnWriter.h"
#include "chess/pgn/RecordBuilder.h"
#include "chess/rules/MoveGen.h"

#include <algorithm>

namespace sightline {

Puzzle puzzleOf(const Chapter& chapter) {
    assert(chapter.hasAnswer());
    return {.before = chapter.before(), .leadIn = chapter.leadIn(), .solution = chapter.solution()};
}

Expected<Puzzle, std::string> puzzleStatedBy(const GameRecord& game) {
    const GameTree& tree = game.tree;
    const std::vector<NodeId> line = tree.mainLine();
    if (!line.empty() && tree.start() == Position::initial() && !isGamebook(game.tags))
        return phrase("This is a whole game and not a puzzle: it has no FEN tag");
    if (std::ranges::any_of(line, [&tree](NodeId id) { return tree[id].move.isNull(); }))
        return phrase("The solution has a null move");
    const Chapter chapter(game);
    if (!chapter.hasAnswer())
        return phrase("The position has no solution: it needs moves, or bm in EPD");

    Puzzle puzzle = puzzleOf(chapter);
    puzzle.id = game.tags.value("PuzzleId");
    puzzle.themes = themesNamedIn(game.tags.value("Themes"));
    puzzle.source = game.tags.value("Event");
    for (const char* tag : {"Rating", "PuzzleRating"})
        if (const auto rating = ratingIn(game.tags.value(tag)); rating > 0 && rating <= highestPuzzleRating)
            puzzle.rating = *rating;
    if (line.empty()) { // an EPD record, whose other best moves are all that it adds
        for (const NodeId best : chapter.tree()[NodeId::Root].children)
            if (chapter.tree().siblingIndex(best) > 0)
                puzzle.alternatives.push_back(chapter.tree()[best].move);
    } else if (chapter.isAnnotated() || !chapter.name().empty()) {
        puzzle.chapter = pgnOf(game);
    }
    if (puzzle.solution.size() + puzzle.alternatives.size() > longestSolution)
        return phrase("The solution is longer than %1 moves", std::to_string(longestSolution / 2 + 1));
    if (puzzle.chapter.size() > longestPuzzleChapter)
        return phrase("The notes and variations are longer than %1 KB",
                      std::to_string(longestPuzzleChapter >> 10));
    return puzzle;
}

std::optional<GameRecord> authorsRecordOf(const Puzzle& puzzle) {
    if (puzzle.chapter.empty())
        return std::nullopt;
    PgnReader reader(puzzle.chapter);
    auto game = readRecord(reader);
    if (!game)
        return std::nullopt;
    const Chapter chapter(game->record);
    if (chapter.before().key() != puzzle.before.key() || chapter.leadIn() != puzzle.leadIn ||
        chapter.solution() != puzzle.solution)
        return std::nullopt;
    return std::move(game->record);
}

GameRecord recordOfPuzzle(const Puzzle& puzzle) {
    GameRecord record = authorsRecordOf(puzzle).value_or(GameRecord{GameTree(puzzle.before)});
    setSolver(record.tags, puzzle.start().sideToMove());
    GameTree& tree = record.tree;
    if (tree.next(NodeId::Root))
        return record;
    const NodeId asked = puzzle.leadIn.isNull() ? NodeId::Root : tree.add(NodeId::Root, puzzle.leadIn);
    NodeId last = asked;
    for (const Move move : puzzle.solution)
        last = tree.add(last, move);
    for (const Move move : puzzle.alternatives)
        tree.annotation(tree.add(asked, move)).nags = {Nag::Good};
    return record;
}

std::string promptOf(const Puzzle& puzzle) {
    Position position = puzzle.start();
    for (const Move move : puzzle.solution)
        position.play(move);
    return isCheckmate(position) ? phrase("Mate in %1", std::to_string(puzzle.movesToFind())) : std::string();
}

} // namespace sightline
