#include "RatedGames.h"
#include "Stockfish.h"
#include "chess/notation/MoveWriter.h"
#include "engine/search/Engine.h"

#include <QCoreApplication>

#include <cstdio>
#include <iostream>

namespace {

using namespace sightline;
using namespace sightline::bench;
using engine::GameLine;

struct Band {
    int least, beyond;
};
constexpr std::array<Band, 4> bands{{{0, 1200}, {1200, 1600}, {1600, 2000}, {2000, 2200}}};
constexpr int positionsPerBand = 6000;
/// lichess's line, in winning chances out of 100.
constexpr double blunderLoss = 15;

struct Errors {
    double loss = 0;
    int blunders = 0;

    void add(Stockfish& judge, const Position& position, Move move) {
        const double lost = judge.winningChances(position) + judge.winningChances(position.after(move)) - 100;
        loss += std::max(lost, 0.0);
        blunders += lost >= blunderLoss;
    }
};

/// Calls `visit(line, played, rating)` for each move of the game.
template <class Visit>
void forEachChoice(const RatedGame& game, const Visit& visit) {
    GameLine line;
    for (const Move move : game.moves) {
        visit(line, move, game.ratings[line.position().sideToMove()]);
        line.play(move);
    }
}

void matchAll(const std::vector<RatedGame>& games) {
    constexpr int openingPlies = 10;
    std::array<int, 2> positions{};
    std::array<int, 2> matched{};
    for (const RatedGame& game : games) {
        forEachChoice(game, [&](const GameLine& line, Move played, int rating) {
            const bool isLate = line.plies() >= openingPlies;
            ++positions[isLate];
            matched[isLate] += people::chancesOf(line, rating).front().move == played;
        });
    }
    const int all = positions[0] + positions[1];
    std::printf(
        "%zu games left out, the network alone: %.1f%% of %d moves matched, and %.1f%% of the %d after move 5\n",
        games.size(), 100.0 * (matched[0] + matched[1]) / all, all, 100.0 * matched[1] / positions[1],
        positions[1]);
}

/// Bullet games are passed over, since the engine plays as people do when they have time.
void measureBand(const std::vector<RatedGame>& games, Band band, Stockfish& stockfish) {
    engine::Engine player;
    player.settings = {.hashMegabytes = 1, .seed = 1, .limitStrength = true};
    int positions = 0;
    int matched = 0;
    int matchedByPeer = 0;
    Errors theirs;
    Errors ours;
    for (const RatedGame& game : games) {
        if (game.bullet || positions >= positionsPerBand)
            continue;
        forEachChoice(game, [&](const GameLine& line, Move played, int rating) {
            if (rating < band.least || rating >= band.beyond)
                return;
            const Position& position = line.position();
            ++positions;
            player.settings.rating = std::clamp(rating, people::leastRating, people::mostRating);
            const auto choice = [&](int variety) {
                player.settings.variety = variety;
                return player.think({line}).bestMove();
            };
            matched += choice(0) == played;
            matchedByPeer += stockfish.moveAtDepthOne(position) == uciOf(played, Variant::Standard);
            theirs.add(stockfish, position, played);
            ours.add(stockfish, position, choice(people::fullVariety));
        });
    }
    const double each = 1.0 / std::max(positions, 1);
    std::printf("%d to %d, %d positions: matched %.1f%%, Stockfish at depth 1 %.1f%%; "
                "mean loss %.2f, people %.2f; blunders %.2f%%, people %.2f%%\n",
                band.least, band.beyond, positions, 100 * each * matched, 100 * each * matchedByPeer,
                each * ours.loss, each * theirs.loss, 100 * each * ours.blunders,
                100 * each * theirs.blunders);
    std::fflush(stdout);
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    if (argc != 3) {
        std::cerr << "bench-people PGN CACHE\n";
        return 2;
    }
    const std::vector<RatedGame> games = readRatedGames(argv[1]).leftOut;
    Stockfish stockfish(argv[2]);
    for (const Band band : bands)
        measureBand(games, band, stockfish);
    matchAll(games);
    return 0;
} catch (const std::runtime_error& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
