#include "teach/puzzles/Worksheet.h"

#include "chess/notation/MoveWriter.h"
#include "chess/notation/Phrase.h"
#include "chess/pgn/Comment.h"
#include "chess/pgn/Epd.h"
#include "chess/pgn/RecordBuilder.h"
#include "chess/pgn/Sheet.h"
#include "chess/tactics/MoveLine.h"
#include "data/collection/PgnText.h"
#include "data/text/QtText.h"
#include "teach/coach/Ideas.h"
#include "teach/puzzles/Classifier.h"
#include "teach/puzzles/PuzzleLines.h"

#include <algorithm>

namespace sightline {
namespace {

/// So that one answer always fits on a page.
constexpr std::size_t longestAnswer = 3000;
constexpr std::size_t largestWorksheetFile = std::size_t{32} << 20;
constexpr std::size_t mostWorksheetProblems = 500;

std::string tooManyTasks() {
    return phrase("A worksheet takes at most %1 tasks, from a file of at most %2 MB",
                  std::to_string(mostWorksheetTasks), std::to_string(largestWorksheetFile >> 20));
}

std::string anyOf(const Position& position, const std::vector<Move>& moves) {
    std::string text;
    for (const Move move : moves) {
        const std::string numbered = moveNumberOf(position) + ' ' + localSanOf(position, move);
        text = text.empty() ? numbered : phrase("%1 or %2", text, numbered);
    }
    return text;
}

std::string annotatedMainLine(const GameTree& tree) {
    std::string text;
    bool interrupted = true;
    for (const NodeId node : tree.mainLine()) {
        const bool numbered = interrupted || tree.positionBefore(node).sideToMove() == Color::White;
        std::string more = (numbered ? numberedLabelOf : labelOf)(tree, node, Notation::San);
        const std::string note = proseOf(tree[node].annotation.comment);
        interrupted = !note.empty() && text.size() + note.size() < longestAnswer / 2;
        if (interrupted)
            more += " (" + note + ')';
        if (text.size() + more.size() > longestAnswer)
            return text + " …";
        text += (text.empty() ? "" : " ") + more;
    }
    std::ranges::replace(text, '\n', ' ');
    return text;
}

} // namespace

WorksheetTask WorksheetTask::of(const Puzzle& puzzle) {
    const MoveLine line(puzzle.start(), puzzle.wholeLine());
    WorksheetTask task{puzzle.start(), {}, localLineOf(puzzle.start(), line.moves())};
    if (!puzzle.alternatives.empty())
        task.answer = phrase("%1 or %2", task.answer, anyOf(task.position, puzzle.alternatives));
    if (line.endsInMate())
        task.prompt = phrase("Mate in %1", std::to_string(puzzle.movesToFind()));
    else if (const auto theme = mainThemeOf(puzzle))
        task.answer += " (" + titleOf(*theme) + ')';
    return task;
}

WorksheetTask WorksheetTask::of(const GameRecord& game) {
    const Position& start = game.tree.start();
    const bool hasMoves = game.tree.next(NodeId::Root).has_value();
    return {start, {}, hasMoves ? annotatedMainLine(game.tree) : anyOf(start, solutionOf(game))};
}

WorksheetTask WorksheetTask::ofMistake(const Position& position, Move played, Move better) {
    return {position, phrase("Not %1", localSanOf(position, played)),
            anyOf(position, {better}) + " (" + purposeOf(position, better).text + ')'};
}

Expected<WorksheetInFile, FileError> readWorksheet(PgnText& file) {
    std::string text;
    file.read(0, largestWorksheetFile + 1, text);
    if (const auto error = file.error())
        return *error;
    if (text.size() > largestWorksheetFile)
        return FileError{FileError::Kind::TooLarge, qt(tooManyTasks())};

    WorksheetInFile read;
    std::vector<WorksheetTask>& tasks = read.worksheet.tasks;
    std::size_t lastLine = 1;
    std::size_t errors = 0;
    const auto note = [&](const PgnProblem& problem) {
        const bool isError = problem.severity == PgnProblem::Severity::Error;
        errors += isError ? 1 : 0;
        if (isError || read.problems.size() < mostWorksheetProblems)
            read.problems.push_back(problem);
    };
    const auto hasRoom = [&] { return tasks.size() <= mostWorksheetTasks && errors < mostWorksheetProblems; };
    if (auto table = PuzzleLines::ofTableIn(text)) {
        table->feed(text);
        table->finish();
        while (hasRoom()) {
            const auto row = table->next();
            if (!row)
                break;
            if (*row)
                tasks.push_back(WorksheetTask::of(**row));
            else
                note(row->error());
        }
        lastLine = table->line();
        if (tasks.empty() && read.problems.empty())
            read.problems.push_back({PgnProblem::Severity::Error, 1, phrase("The table is empty")});
    } else {
        PgnReader reader(text, file.encoding());
        while (hasRoom()) {
            const auto game = readRecord(reader);
            std::ranges::for_each(reader.takeProblems(), note);
            if (!game)
                break;
            if (game->source.finalPosition && !game->source.error)
                tasks.push_back(WorksheetTask::of(game->record));
        }
        lastLine = reader.line();
    }
    if (errors >= mostWorksheetProblems)
        read.problems.push_back(
            {PgnProblem::Severity::Error, lastLine,
             phrase("The rest is not read: the limit is %1 errors", std::to_string(mostWorksheetProblems))});
    if (tasks.size() > mostWorksheetTasks) {
        tasks.clear();
        read.problems.push_back({PgnProblem::Severity::Error, lastLine, tooManyTasks()});
    }
    return read;
}

} // namespace sightline
