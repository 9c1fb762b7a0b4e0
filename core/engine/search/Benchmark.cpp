#include "engine/search/Benchmark.h"

#include "chess/rules/Chess960.h"
#include "chess/rules/MoveGen.h"
#include "engine/search/Engine.h"

namespace sightline::engine {

BenchmarkResult runBenchmark(int depth) {
    constexpr int plies = 120;
    constexpr int pliesBetweenSamples = 12;
    constexpr int depthBetweenSamples = 3;

    BenchmarkResult result;
    Engine engine;
    for (const int start : {usualStartNumber, 100, 700}) {
        engine.newGame();
        Request request{GameLine(*Position::from(chess960Setup(start)))};
        for (int ply = 0; ply < plies && countLegalMoves(request.game.position()) > 0; ++ply) {
            request.limits.depth = ply % pliesBetweenSamples == 0 ? depth : depthBetweenSamples;
            const Report report = engine.think(request);
            result.nodes += report.nodes;
            result.elapsed += report.elapsed;
            request.game.play(report.bestMove());
        }
    }
    return result;
}

} // namespace sightline::engine
