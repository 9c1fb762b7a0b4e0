#include "teach/puzzles/Analyst.h"

#include "engine/hosting/EngineProcess.h"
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
    struct Hosted {
        explicit Hosted(const EngineSpec& engine) : process(engine) {}

        EngineProcess process;
        QString name;
    };
    const auto hosted = std::make_shared<Hosted>(spec);
    return [hosted](const Position& position, int count, std::uint64_t nodes) {
        using namespace std::chrono_literals;
        EngineProcess* process = &hosted->process;
        QEventLoop loop;
        EngineLines lines;
        std::optional<EngineFailure> failure;
        QObject::connect(process, &EngineProcess::ready, &loop,
                         [&](const EngineIdentity& identity) { hosted->name = identity.name; });
        QObject::connect(process, &EngineProcess::linesChanged, &loop,
                         [&](const EngineLines& now) { lines = now; });
        QObject::connect(process, &EngineProcess::bestMove, &loop, &QEventLoop::quit);
        QObject::connect(process, &EngineProcess::failed, &loop, [&](const EngineFailure& what) {
            failure = what;
            loop.quit();
        });
        // The time is for an engine that does not count nodes.
        process->search({position, {}, {.moveTime = 10s, .lines = count, .nodes = static_cast<int>(nodes)}});
        loop.exec();
        if (failure)
            throw AnalystFailure{failure->message};
        for (EngineLine& line : lines)
            line.score = calibrated(line.score, hosted->name);
        return lines;
    };
}

} // namespace sightline
