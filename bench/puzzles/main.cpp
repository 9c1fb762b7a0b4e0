#include "bench/puzzles/Jobs.h"
#include "data/storage/Files.h"
#include "teach/puzzles/Analyst.h"
#include "teach/puzzles/Miner.h"
#include "teach/puzzles/PuzzleLines.h"

#include <QCoreApplication>

#include <algorithm>
#include <iostream>

namespace sightline::bench {

std::string textOf(const QString& path) {
    Progress unwatched;
    auto text = readFile(path, unwatched);
    if (!text)
        throw std::runtime_error((path + ": " + text.error().message).toStdString());
    return std::move(*text);
}

std::vector<Puzzle> puzzlesInTable(const QString& path) {
    const std::string text = textOf(path);
    auto table = PuzzleLines::ofTableIn(text);
    if (!table)
        throw std::runtime_error(path.toStdString() + " is no table of puzzles");
    table->feed(text);
    table->finish();
    std::vector<Puzzle> puzzles;
    while (const auto row = table->next()) {
        if (!*row)
            throw std::runtime_error("line " + std::to_string(row->error().line) + ": " +
                                     row->error().message);
        puzzles.push_back(**row);
    }
    return puzzles;
}

namespace {

void relabel(std::vector<Puzzle> puzzles) {
    for (Puzzle& puzzle : puzzles) {
        puzzle.themes = {};
        puzzle.rating = 0;
        completePuzzle(puzzle);
    }
    std::ranges::sort(puzzles, {}, &Puzzle::id);
    const auto sameId = [](const Puzzle& a, const Puzzle& b) { return a.id == b.id; };
    puzzles.erase(std::unique(puzzles.begin(), puzzles.end(), sameId), puzzles.end());
    for (const Puzzle& puzzle : puzzles)
        std::cout << PuzzleTable::wholeRowOf(puzzle) << '\n';
}

int runJob(const QStringList& arguments) {
    const QString job = arguments.value(0);
    if (job == "fit" && arguments.size() == 2) {
        fitDifficulty(puzzlesInTable(arguments[1]));
    } else if (job == "relabel" && arguments.size() == 2) {
        relabel(puzzlesInTable(arguments[1]));
    } else if (job == "mine" && arguments.size() == 4) {
        mine(textOf(arguments[1]), puzzlesInTable(arguments[2]), puzzlesInTable(arguments[3]));
    } else if (job == "pick" && arguments.size() == 2) {
        timePicks(arguments[1].toInt());
    } else {
        std::cerr
            << "usage: bench-puzzles fit RATED.csv | relabel OURS.csv | mine GAMES.pgn OURS.csv AVOID.csv | pick ROWS\n";
        return 2;
    }
    return 0;
}

} // namespace
} // namespace sightline::bench

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    try {
        return sightline::bench::runJob(QCoreApplication::arguments().mid(1));
    } catch (const std::runtime_error& error) {
        std::cerr << error.what() << '\n';
    } catch (const sightline::AnalystFailure& failure) {
        std::cerr << failure.message.toStdString() << '\n';
    }
    return 1;
}
