#include "chess/sight/Sight.h"
#include "chess/pgn/RecordBuilder.h"
#include "chess/rules/MoveGen.h"
#include "chess/sight/ThreatMap.h"
#include "data/storage/PgnFile.h"

#include <chrono>
#include <cstdio>
#include <functional>
#include <iostream>
#include <sstream>

using namespace sightline;

namespace {

constexpr std::size_t positionsTimed = 10'000;
/// So that the positions come from many games.
constexpr int pliesBetweenPositions = 7;

/// The least of three runs, in microseconds.
double timeOf(const std::function<void()>& work) {
    using Clock = std::chrono::steady_clock;
    std::chrono::duration<double, std::micro> least = std::chrono::hours(1);
    for (int run = 0; run < 3; ++run) {
        const auto started = Clock::now();
        work();
        least = std::min<decltype(least)>(least, Clock::now() - started);
    }
    return least.count();
}

void report(const char* name, std::vector<double> times) {
    std::ranges::sort(times);
    std::printf("%s\t%zu\t%.0f\t%.0f\t%.0f\n", name, times.size(), times[times.size() / 2],
                times[times.size() * 99 / 100], times.back());
}

} // namespace

// Times the colours of every piece that can be selected, and the threat map, in the games on standard input.
int main() {
    std::ostringstream input;
    input << std::cin.rdbuf();
    Progress progress;
    const PgnFile file(input.str(), progress);
    std::vector<double> colours;
    std::vector<double> maps;
    for (std::size_t index = 0; index < file.games().size() && maps.size() < positionsTimed; ++index) {
        const GameRecord game = file.record(index);
        for (const NodeId id : game.tree.mainLine()) {
            const Position& position = game.tree[id].position;
            if (game.tree[id].ply % pliesBetweenPositions != 0 || maps.size() == positionsTimed)
                continue;
            maps.push_back(timeOf([&] { threatMapOf(position); }));
            for (const Square from : position.pieces(position.sideToMove()))
                if (!movesInReach(position, from).empty())
                    colours.push_back(timeOf([&] { sightOf(position, from); }));
        }
    }
    if (maps.empty())
        return 1;
    report("the colours of a piece", colours);
    report("the threat map", maps);
}
