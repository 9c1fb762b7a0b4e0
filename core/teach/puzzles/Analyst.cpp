#include "teach/puzzles/Analyst.h"

#include "engine/search/Engine.h"
#include "teach/coach/Adviser.h"

#include <QEventLoop>

#include <algorithm>
#include <memory>

namespace sightline {

Analyst builtInAnalyst() {
    const auto searcher = std::make_shared<engine::Engine>();
    searcher->settings.hashMegabytes = 2;
    return [searcher](const Position& position, int count, std::uint64_t nodes) {
        searcher->settings.lineCount = count;
        engine::Request request{engine::GameLine(position), {}, engine::Purpose::Analyse};
        request.limits.nodes = nodes;
        const engine::Report report = searcher->think(request);

        EngineLines lines;
        for (const engine::Variation& variation : report.lines) {
            EngineScore score{EngineScore::Unit::Centipawns, variation.score};
            if (const auto moves = engine::movesToMate(variation.score))
                score = {EngineScore::Unit::MovesToMate, *moves};
            lines.push_back({calibrated(score, QStringLiteral("Sightline")), report.depth, variation.moves});
        }
        // A search that is cut short leaves them in the order of the iteration before.
        std::ranges::stable_sort(lines, std::greater(),
                                 [](const EngineLine& line) { return line.score.worth(); });
        return lines;
    };
}

Analyst hostedAnalyst(const EngineSpec& spec) {
    const auto adviser = std::make_shared<Adviser>(spec);
    return [adviser](const Position& position, int count, std::uint64_t nodes) {
        QEventLoop loop;
        EngineLines found;
        QObject::connect(adviser.get(), &Adviser::failed, &loop, [&loop] { loop.exit(1); });
        const SearchRequest request{position, {}, {.lines = count, .nodes = static_cast<int>(nodes)}};
        adviser->ask(&loop, request, Adviser::Effort::Study, [&](const EngineLines& lines) {
            found = lines;
            loop.quit();
        });
        if (loop.exec() != 0)
            throw AnalystFailure{adviser->lastProblem()};
        return found;
    };
}

} // namespace sightline
