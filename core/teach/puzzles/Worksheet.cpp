#include "teach/puzzles/Worksheet.h"

#include "chess/notation/Phrase.h"
#include "chess/pgn/ChapterTags.h"
#include "data/collection/PgnText.h"
#include "data/text/QtText.h"
#include "teach/chapter/ChapterReader.h"
#include "teach/puzzles/PuzzleLines.h"

#include <algorithm>

namespace sightline {
namespace {

constexpr std::size_t largestWorksheetFile = std::size_t{32} << 20;
constexpr std::size_t mostWorksheetProblems = 500;

std::string tooManyTasks() {
    return phrase("A worksheet takes at most %1 tasks, from a file of at most %2 MB",
                  std::to_string(mostWorksheetTasks), std::to_string(largestWorksheetFile >> 20));
}

} // namespace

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
            const auto game = readChapter(reader, text, note);
            if (!game)
                break;
            if (tasks.empty())
                read.worksheet.title = studyNameOf(game->record.tags);
            if (game->source.finalPosition && !game->source.error && !isOnlyWords(game->record))
                tasks.push_back(WorksheetTask::of(Chapter(game->record)));
        }
        lastLine = reader.line();
        if (tasks.empty() && errors == 0)
            note({PgnProblem::Severity::Error, 1, phrase("No chapter has a position to set")});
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
