#include "teach/puzzles/WorksheetTask.h"

#include "chess/notation/Phrase.h"
#include "chess/notation/Text.h"
#include "chess/pgn/Sheet.h"
#include "teach/coach/Ideas.h"
#include "teach/puzzles/Classifier.h"
#include "teach/puzzles/PuzzleChapter.h"

namespace sightline {
namespace {

/// So that one answer always fits on a page.
constexpr std::size_t longestAnswer = 3000;

/// The line that begins with this move, with its notes, in about so many bytes.
std::string lineWithNotes(const Chapter& chapter, NodeId first, std::size_t room) {
    const GameTree& tree = chapter.tree();
    std::string text;
    bool interrupted = true;
    for (std::optional node = first; node;) {
        const bool numbered = interrupted || tree.positionBefore(*node).sideToMove() == Color::White;
        std::string more =
            numbered ? numberedLabelOf(tree, *node, Notation::San) : labelOf(tree, *node, Notation::San);
        const std::string note = singleSpaced(chapter.noteOn(*node));
        interrupted = !note.empty() && text.size() + note.size() < room * 2 / 3;
        if (interrupted)
            more += " (" + note + ')';
        if (text.size() + more.size() > room)
            return text + " …";
        text += (text.empty() ? "" : " ") + more;
        const bool solverMoves = tree[*node].position.sideToMove() == chapter.solver();
        const auto answer = solverMoves ? chapter.answerAt(*node) : std::nullopt;
        node = answer ? answer : tree.next(*node);
    }
    return text;
}

std::string answerKeyOf(const Chapter& chapter) {
    const auto answer = chapter.answerAt(chapter.asked());
    if (!answer)
        return {};
    std::string text = lineWithNotes(chapter, *answer, longestAnswer / 2);
    std::string wrongTries;
    for (const NodeId other : chapter.tree()[chapter.asked()].children) {
        if (other == answer || text.size() + wrongTries.size() > longestAnswer * 3 / 4)
            continue;
        const std::string line = lineWithNotes(chapter, other, longestAnswer / 4);
        const Chapter::Role role = chapter.roleOf(other);
        if (role == Chapter::Role::Answer)
            text = phrase("%1 or %2", text, line);
        else if (role == Chapter::Role::WrongTry)
            wrongTries += " – " + phrase("Not %1", line);
    }
    return text + wrongTries;
}

} // namespace

WorksheetTask WorksheetTask::of(const Chapter& chapter) {
    const Move leadIn = chapter.leadIn();
    return {.position = chapter.position(),
            .name = chapter.name(),
            .lastMove = leadIn.isNull() ? std::string() : notate(chapter.before(), leadIn, Notation::Long),
            .question = singleSpaced(chapter.question()),
            .marks = chapter.marks(),
            .answer = answerKeyOf(chapter)};
}

WorksheetTask WorksheetTask::of(const Puzzle& puzzle) {
    GameRecord record = recordOfPuzzle(puzzle);
    NodeId last = record.tree.endOfLine(NodeId::Root);
    if (puzzle.chapter.empty())
        for (const Move move : puzzle.sequel)
            last = record.tree.add(last, move);
    WorksheetTask task = of(Chapter(record));
    const std::string mate = promptOf(puzzle);
    if (task.question.empty())
        task.question = mate;
    if (const auto theme = mainThemeOf(puzzle); theme && mate.empty())
        task.answer += " (" + titleOf(*theme) + ')';
    return task;
}

WorksheetTask WorksheetTask::ofMistake(const Position& position, Move played, Move better) {
    GameRecord record{GameTree(position)};
    record.tree.annotation(NodeId::Root).comment = phrase("Not %1", localSanOf(position, played));
    record.tree.annotation(record.tree.add(NodeId::Root, better)).comment = purposeOf(position, better).text;
    return of(Chapter(record));
}

} // namespace sightline
