#include "Samples.h"

#include "chess/notation/Fen.h"
#include "chess/pgn/RecordBuilder.h"
#include "chess/rules/MoveGen.h"

#include <fstream>
#include <sstream>

namespace sightline::bench {
namespace {

using engine::Score;

constexpr int openingPlies = 8;
constexpr Score decisive = 1200;

struct Sample {
    Position position;
    Score forWhite = 0;
};

/// The evaluation is asked only about positions with no capture pending, so only those are worth fitting.
void keepIfQuiet(const Position& position, const engine::Report& report, std::vector<Sample>& samples) {
    if (report.lines.empty() || position.inCheck() || !engine::isQuiet(position, report.bestMove()))
        return;
    if (const Score score = report.lines.front().score; std::abs(score) < decisive)
        samples.push_back({position, position.sideToMove() == Color::White ? score : -score});
}

void write(const std::vector<Sample>& samples, Result result, std::ostream& output) {
    for (const Sample& sample : samples)
        output << pointsForWhite(result) << ' ' << sample.forWhite << ' ' << fenOf(sample.position) << '\n';
}

Result playOut(engine::Engine& player, engine::Request request, std::vector<Sample>& samples) {
    for (int levelPlies = 0; levelPlies < 16;) {
        const Position position = request.game.position();
        const Status status = statusOf(position, request.game.occurrences());
        if (endsGame(status) || allowsDrawClaim(status))
            return status == Status::Checkmate ? winFor(!position.sideToMove()) : Result::Draw;
        const engine::Report report = player.think(request);
        const Score score = report.lines.front().score;
        if (std::abs(score) >= decisive)
            return winFor(score > 0 ? position.sideToMove() : !position.sideToMove());
        levelPlies = position.moveNumber() > 40 && std::abs(score) < 15 ? levelPlies + 1 : 0;
        keepIfQuiet(position, report, samples);
        request.game.play(report.bestMove());
    }
    return Result::Draw;
}

} // namespace

void forEachGame(const std::string& path, const std::function<void(const PlayedGame&)>& visit) {
    std::ostringstream contents;
    if (!(contents << std::ifstream(path, std::ios::binary).rdbuf()))
        throw std::runtime_error("cannot read " + path);
    const std::string text = contents.str();
    PgnReader reader(text);
    while (const auto loaded = readRecord(reader)) {
        const GameTree& tree = loaded->record.tree;
        PlayedGame game{engine::GameLine(tree.start()), loaded->record.result};
        for (const NodeId node : tree.mainLine())
            game.line.play(tree[node].move);
        if (!loaded->source.error && game.result != Result::Unknown)
            visit(game);
    }
}

double pointsForWhite(Result result) {
    return result == Result::Draw ? 0.5 : result == Result::WhiteWins ? 1 : 0;
}

void sampleGames(const std::string& pgnPath, std::ostream& output) {
    constexpr int pliesApart = 5;
    engine::Engine judge;
    forEachGame(pgnPath, [&](const PlayedGame& game) {
        std::vector<Sample> samples;
        for (int ply = openingPlies + game.line.plies() % pliesApart; ply < game.line.plies();
             ply += pliesApart) {
            const Position& position = game.line.steps()[ply].reached;
            if (engine::isQuiet(position, game.line.steps()[ply + 1].move))
                keepIfQuiet(position, judge.think({engine::GameLine(position), {.depth = 2}}), samples);
        }
        write(samples, game.result, output);
    });
}

void sampleSelfPlay(int games, int nodes, unsigned seed, std::ostream& output) {
    std::mt19937 random(seed);
    engine::Engine player;
    player.settings.hashMegabytes = 2;
    for (int game = 0; game < games; ++game) {
        engine::Request request{engine::GameLine(), {.nodes = static_cast<std::uint64_t>(nodes)}};
        for (int ply = 0; ply < openingPlies + game % 2; ++ply)
            if (const MoveList moves = legalMoves(request.game.position()); !moves.empty())
                request.game.play(moves[random() % moves.size()]);
        player.newGame();
        std::vector<Sample> samples;
        const Result result = playOut(player, request, samples);
        write(samples, result, output);
    }
}

} // namespace sightline::bench
