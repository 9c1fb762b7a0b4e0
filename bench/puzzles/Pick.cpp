#include "bench/puzzles/Jobs.h"
#include "teach/puzzles/PuzzleImport.h"
#include "teach/puzzles/PuzzleLibrary.h"
#include "teach/puzzles/PuzzleTable.h"

#include <QTemporaryDir>

#include <algorithm>
#include <ctime>
#include <fstream>
#include <iostream>

#include <sys/resource.h>

namespace sightline::bench {
namespace {

/// In processor time, which a busy machine does not stretch.
template <class Work>
double millisecondsOf(Work work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void writeTable(const QString& path, int count) {
    std::vector<std::string> rows;
    for (const Puzzle& puzzle : bundledPuzzles())
        rows.push_back(PuzzleTable::lichessRowOf(puzzle));
    std::ofstream file(path.toStdString());
    file << PuzzleTable::lichessHeader << '\n';
    for (int row = 0; row < count; ++row)
        file << rows[static_cast<std::size_t>(row) % rows.size()] << '\n';
}

void reportPicks(const char* what, const PuzzleLibrary& library) {
    std::mt19937 random(1);
    std::vector<double> times;
    for (int rating = 400; rating <= 2800; rating += 200) {
        times.push_back(millisecondsOf([&] { library.pick({rating}, {}, random); }));
        for (const Theme theme : trainableThemes())
            times.push_back(millisecondsOf([&] { library.pick({rating, {theme}}, {}, random); }));
    }
    std::ranges::sort(times);
    std::cout << what << ": the next puzzle takes " << times[times.size() / 2] << " ms, and at most "
              << times.back() << " ms\n";
}

} // namespace

void timePicks(int count) {
    const QTemporaryDir folder;
    PuzzleLibrary library(folder.path());
    std::cout << "reading the bundled puzzles: " << millisecondsOf([&] { library.count(); }) << " ms\n";
    reportPicks("bundled", library);

    const QString table = folder.filePath("table.csv");
    writeTable(table, count);
    Progress unwatched;
    const double importing = millisecondsOf([&] {
        if (const auto done = importPuzzles(table, library.pathOf("large"), unwatched); !done)
            throw std::runtime_error(done.error().message.toStdString());
    });
    const double opening = millisecondsOf([&] { library.rescan(); });
    std::cout << "importing " << library.count({}, "large") << ": " << importing / 1000
              << " s; opening them: " << opening << " ms\n";
    reportPicks("with those", library);

    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::cout << "peak memory, the import included: " << usage.ru_maxrss / 1024 << " MB\n";
}

} // namespace sightline::bench
