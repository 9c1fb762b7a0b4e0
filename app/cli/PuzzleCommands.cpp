#include "app/cli/Applications.h"
#include "app/cli/PgnInput.h"
#include "data/platform/Desktop.h"
#include "teach/puzzles/Miner.h"
#include "teach/puzzles/PuzzleSet.h"
#include "teach/puzzles/PuzzleTable.h"
#include "ui/art/Paper.h"
#include "ui/art/WorksheetPrinter.h"

#include <QFileInfo>
#include <QGuiApplication>

#include <cstdio>

namespace sightline::cli {
namespace {

Themes chosenThemes(const Invocation& invocation) {
    const QString key = invocation.textOption("theme");
    if (key.isEmpty())
        return {};
    if (const auto theme = themeWithKey(key.toStdString()))
        return {*theme};
    throw Failure{Exit::BadUsage,
                  QStringLiteral("--theme must be a name such as fork, pin or mateIn2, not \"%1\"").arg(key)};
}

Exit runPuzzles(const Invocation& invocation) {
    const Themes themes = chosenThemes(invocation);
    const auto printAll = [themes](const std::vector<Puzzle>& puzzles) {
        for (const Puzzle& puzzle : puzzles)
            if (themes.admits(puzzle.themes))
                printLine(PuzzleTable::lichessRowOf(puzzle));
    };
    if (invocation.operands().empty()) {
        printLine(PuzzleTable::lichessHeader);
        printAll(bundledPuzzles());
        return Exit::Fine;
    }

    const auto nodes =
        static_cast<std::uint64_t>(invocation.numberOption("nodes", 1000, 10'000'000).value_or(200'000));
    PgnInput input(invocation);
    const ApplicationFor<QCoreApplication> application(invocation);
    Miner miner(hostedAnalyst(reviewingEngine(invocation.textOption("engine"))), {.nodes = nodes});
    printLine(PuzzleTable::lichessHeader);
    try {
        while (const auto game = input.nextToPrint()) {
            printAll(miner.puzzlesIn(game->record));
            std::fflush(stdout);
        }
    } catch (const AnalystFailure& failure) {
        throw Failure{Exit::BadUsage, failure.message};
    }
    return input.status();
}

Exit runWorksheet(const Invocation& invocation) {
    const QString name = invocation.operand(0);
    const QString out = invocation.operand(1);
    if (QFileInfo(out).suffix().toLower() != "pdf")
        throw Failure{Exit::BadUsage, "the name must end in .pdf", out};
    auto read = readWorksheet(*openText(name, chosenEncoding(invocation)));
    if (!read)
        throw failureToRead(name, read.error());
    Exit status = Exit::Fine;
    for (const PgnProblem& problem : read->problems)
        if (report(name, problem))
            status = Exit::BadInput;
    Worksheet& worksheet = read->worksheet;
    if (worksheet.tasks.empty())
        return Exit::BadInput;
    if (const QString title = invocation.textOption("title"); !title.isEmpty())
        worksheet.title = title.toStdString();

    prepareToDrawUnseen();
    const ApplicationFor<QGuiApplication> application(invocation);
    Progress unwatched;
    const QByteArray pdf = paper::pdfOf(
        [&](QPagedPaintDevice& device) { return paper::print(device, pagesOf(worksheet, unwatched)); });
    if (pdf.isEmpty())
        throw Failure{Exit::BadUsage, "the worksheet could not be drawn", out};
    writeOutput(out, pdf);
    return status;
}

} // namespace

std::vector<Command> puzzleCommands() {
    return {
        {"puzzles",
         "[FILE]",
         "Print the bundled puzzles, or those found in the file's games, as CSV in lichess's columns.",
         {{"theme", "only those with this theme, such as fork or mateIn2.", "NAME"},
          {"engine", "the engine that verifies them, by path or name; Stockfish if it is installed.", "PATH"},
          {"nodes", "how far it searches at each step of a solution (200000).", "N"}},
         runPuzzles},
        {"worksheet",
         "FILE OUT.pdf",
         "Write each game's start, or each puzzle of a CSV or EPD file, as a task: six to a page, then the answers.",
         {{"title", "the heading of each page.", "TEXT"}},
         runWorksheet}};
}

} // namespace sightline::cli
