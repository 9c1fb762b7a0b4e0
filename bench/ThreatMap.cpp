#include "chess/sight/ThreatMap.h"
#include "data/famous/FamousGames.h"

#include <chrono>
#include <cstdio>

using namespace sightline;

// Times the whole threat map of every crowded position in the famous games: 26 pieces or more, past move 10.
int main() {
    using Clock = std::chrono::steady_clock;
    std::vector<double> microseconds;
    std::size_t threats = 0;
    for (const FamousGame& game : famousGames()) {
        for (const NodeId id : game.record.tree.mainLine()) {
            const Position& position = game.record.tree[id].position;
            if (position.occupied().count() < 26 || position.moveNumber() <= 10)
                continue;
            std::array<double, 9> times{};
            for (double& time : times) {
                const auto started = Clock::now();
                threats += threatMapOf(position).threats.size();
                time = std::chrono::duration<double, std::micro>(Clock::now() - started).count();
            }
            std::sort(times.begin(), times.end());
            microseconds.push_back(times[times.size() / 2]);
        }
    }
    std::sort(microseconds.begin(), microseconds.end());
    const std::size_t count = microseconds.size();
    std::printf("%zu\t%.1f\t%.1f\t%.1f\n", count, microseconds[count / 2], microseconds[count * 99 / 100],
                microseconds.back());
    return threats > 0 ? 0 : 1;
}
