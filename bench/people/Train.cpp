#include "Learner.h"
#include "chess/notation/Text.h"

#include <algorithm>
#include <ctime>
#include <fstream>
#include <iostream>

namespace {

using namespace sightline;
using namespace sightline::bench;

constexpr std::size_t batchSize = 1024;
constexpr float greatestRate = 0.005F;
constexpr float warmUp = 0.02F;

std::ostream& progress() {
    return std::cerr << std::clock() / CLOCKS_PER_SEC << " s of CPU: ";
}

/// Rises at first, then falls evenly to nothing.
float rateAt(float shareDone) {
    return greatestRate * std::min(shareDone / warmUp, 1 - shareDone);
}

void train(const RatedGames& games, int epochs, people::Network& network) {
    network.openings = commonestOpenings(games.training);
    network.rowCount = people::inputsOf(engine::GameLine(), {}, network.openings).rowCount;
    if (network.rowCount > people::rowCapacity)
        throw std::runtime_error("rowCapacity must be at least " + std::to_string(network.rowCount));
    std::vector<Example> examples = examplesFrom(games.training, network.openings);
    const std::vector<Example> leftOut = examplesFrom(games.leftOut, network.openings);
    progress() << examples.size() << " positions, " << network.rowCount << " rows\n";

    Learner learner;
    std::mt19937 random(1);
    const auto total = static_cast<float>(examples.size() * epochs);
    std::size_t studied = 0;
    for (int epoch = 1; epoch <= epochs; ++epoch) {
        std::ranges::shuffle(examples, random);
        for (const Example& example : examples) {
            learner.study(example);
            if (++studied % batchSize == 0)
                learner.step(rateAt(static_cast<float>(studied) / total));
        }
        const auto [loss, matched] = learner.examine(leftOut);
        progress() << "epoch " << epoch << ", loss " << loss << ", matched " << 100 * matched << "%\n";
    }
    learner.pack(network);
}

} // namespace

int main(int argc, char** argv) try {
    const auto epochs = argc == 4 ? integerOf(argv[2]) : std::nullopt;
    if (!epochs || *epochs < 1) {
        std::cerr << "bench-train PGN EPOCHS WEIGHTS\n";
        return 2;
    }
    const auto network = std::make_unique<people::Network>();
    train(readRatedGames(argv[1]), *epochs, *network);
    std::ofstream file(argv[3], std::ios::binary);
    if (!file.write(reinterpret_cast<const char*>(network.get()), sizeof(people::Network)).flush())
        throw std::runtime_error(std::string("cannot write ") + argv[3]);
    return 0;
} catch (const std::runtime_error& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
