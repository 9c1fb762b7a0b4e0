#include "bench/puzzles/Jobs.h"
#include "chess/pgn/RecordBuilder.h"
#include "teach/puzzles/Difficulty.h"
#include "teach/puzzles/Miner.h"
#include "teach/puzzles/PuzzleTable.h"

#include <algorithm>
#include <iostream>
#include <map>

namespace sightline::bench {
namespace {

/// Left alone, amateurs' games give little but hanging pieces.
class Quotas {
public:
    void count(const Puzzle& puzzle) {
        for (const Theme theme : puzzle.themes.list())
            --left_[theme];
        easyLeft_ -= puzzle.rating < easyBelow ? 1 : 0;
        ++sameSolution_[solutionKey(puzzle)];
    }

    bool wants(const Puzzle& puzzle) {
        constexpr int mostWithSameMoves = 3;
        const auto isShort = [this](Theme theme) { return left_[theme] > 0; };
        const bool isNeeded = std::ranges::any_of(puzzle.themes.list(), isShort) ||
                              (easyLeft_ > 0 && difficultyOf(puzzle) < easyBelow);
        return isNeeded && sameSolution_[solutionKey(puzzle)] < mostWithSameMoves;
    }

    bool areMet() const {
        return easyLeft_ <= 0 &&
               std::ranges::all_of(left_, [](const auto& quota) { return quota.second <= 0; });
    }

private:
    static std::string solutionKey(const Puzzle& puzzle) {
        std::string key;
        for (const Move move : puzzle.solution)
            key += move.from().name() + move.to().name();
        return key;
    }

    static constexpr int easyBelow = 800;
    int easyLeft_ = 560;
    using enum Theme;
    std::map<Theme, int> left_{{HangingPiece, 600},
                               {MateIn1, 500},
                               {MateIn2, 300},
                               {MateIn3, 100},
                               {BackRankMate, 150},
                               {Fork, 450},
                               {Pin, 200},
                               {Skewer, 140},
                               {DiscoveredAttack, 250},
                               {TrappedPiece, 100},
                               {CapturingDefender, 100},
                               {Deflection, 120},
                               {Attraction, 80},
                               {Intermezzo, 80},
                               {Promotion, 120},
                               {Sacrifice, 250},
                               {Long, 400},
                               {VeryLong, 100}};
    std::map<std::string, int> sameSolution_;
};

} // namespace

void mine(const std::string& games, const std::vector<Puzzle>& known, const std::vector<Puzzle>& avoided) {
    Quotas quotas;
    const EngineSpec stockfish{
        .name = "Stockfish", .program = "/usr/games/stockfish", .protocol = EngineProtocol::Uci};
    Miner miner(hostedAnalyst(stockfish),
                {.nodes = 40'000, .wants = [&](const Puzzle& draft) { return quotas.wants(draft); }});
    for (const Puzzle& puzzle : avoided)
        miner.passOver(puzzle.key());
    for (const Puzzle& puzzle : known) {
        miner.passOver(puzzle.key());
        quotas.count(puzzle);
    }

    PgnReader reader(games);
    while (!quotas.areMet()) {
        const auto game = readRecord(reader);
        if (!game)
            break;
        for (const Puzzle& puzzle : miner.puzzlesIn(game->record)) {
            quotas.count(puzzle);
            std::cout << PuzzleTable::wholeRowOf(puzzle) << '\n' << std::flush;
        }
    }
}

} // namespace sightline::bench
