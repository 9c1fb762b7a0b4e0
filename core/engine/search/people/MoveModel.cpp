#include "engine/search/people/MoveModel.h"

#include "data/platform/Processor.h"
#include "engine/search/people/Network.h"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace sightline::people {
namespace {

Sum withRows(Sum sum, std::span<const Row> rows, const Network& network) {
    for (const Row row : rows) {
        const Network::PackedRow& packed = network.rows[row];
        for (std::size_t i = 0; i < width; ++i)
            sum[i] += packed.scale * static_cast<float>(packed.steps[i]);
    }
    return sum;
}

SIGHTLINE_HOT float networkScore(const Sum& shared, const MoveRows& rows, const Network& network) {
    return network.head.score(network.head.hidden(withRows(shared, rows, network)));
}

} // namespace

std::vector<MoveChance> chancesOf(const engine::GameLine& game, int rating) {
    const Network& network = trainedNetwork();
    const Inputs inputs = inputsOf(game, {rating}, network.openings);
    assert(inputs.moves.empty() || inputs.rowCount == network.rowCount);

    const Sum shared = withRows({}, inputs.shared, network);
    std::vector<MoveChance> chances;
    double total = 0;
    for (std::size_t i = 0; i < inputs.moves.size(); ++i) {
        const double score = networkScore(shared, inputs.rows[i], network);
        chances.push_back({inputs.moves[i], std::exp(score)});
        total += chances.back().chance;
    }
    for (MoveChance& each : chances)
        each.chance /= total;
    std::ranges::stable_sort(chances, std::greater(), &MoveChance::chance);
    return chances;
}

double doubtIn(const engine::GameLine& game, int rating) {
    double entropy = 0;
    for (const MoveChance& each : chancesOf(game, rating))
        entropy -= each.chance * std::log(each.chance);
    return entropy;
}

} // namespace sightline::people
