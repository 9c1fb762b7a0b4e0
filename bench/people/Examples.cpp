#include "Examples.h"

#include <algorithm>
#include <map>
#include <random>

namespace sightline::bench {
namespace {

using engine::GameLine;

/// The game as it would be known from a FEN, or from a FEN and one move.
GameLine withShortPast(const GameLine& game, bool keepLastMove) {
    if (!keepLastMove || game.plies() == 0)
        return GameLine(game.position());
    GameLine cut(game.steps()[game.plies() - 1].reached);
    cut.play(game.lastMove());
    return cut;
}

} // namespace

people::Openings commonestOpenings(const std::vector<RatedGame>& games) {
    std::map<std::uint32_t, int> counts;
    for (const RatedGame& game : games) {
        Position position = Position::initial();
        for (const Move move : game.moves) {
            position.play(move);
            if (position.moveNumber() > people::lastOpeningMove)
                break;
            ++counts[people::openingKey(position)];
        }
    }
    std::vector<std::pair<std::uint32_t, int>> ranked(counts.begin(), counts.end());
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.second; });
    people::Openings openings{};
    for (std::size_t i = 0; i < std::min(openings.size(), ranked.size()); ++i)
        openings[i] = ranked[i].first;
    std::ranges::sort(openings);
    return openings;
}

std::vector<Example> examplesFrom(const std::vector<RatedGame>& games, const people::Openings& openings) {
    // A few examples lose their past, so that the network also knows set-up positions and puzzles.
    constexpr unsigned forgetEvery = 64;
    std::mt19937 random(1);
    std::vector<Example> examples;
    for (const RatedGame& game : games) {
        GameLine line;
        for (const Move move : game.moves) {
            const people::Mover mover{game.ratings[line.position().sideToMove()], game.bullet};
            const auto draw = random() % forgetEvery;
            people::Inputs inputs = draw < 2 ? inputsOf(withShortPast(line, draw == 1), mover, openings)
                                             : inputsOf(line, mover, openings);
            const auto played = std::ranges::find(inputs.moves, move) - inputs.moves.begin();
            if (inputs.moves.size() > 1)
                examples.push_back(
                    {std::move(inputs.shared), std::move(inputs.rows), static_cast<std::size_t>(played)});
            line.play(move);
        }
    }
    return examples;
}

} // namespace sightline::bench
