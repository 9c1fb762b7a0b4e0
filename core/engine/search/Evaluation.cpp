#include "engine/search/Evaluation.h"

#include "data/platform/Processor.h"
#include "engine/search/Endgames.h"
#include "engine/search/Features.h"
#include "engine/search/Weights.h"

namespace sightline::engine {

SIGHTLINE_HOT Score evaluate(const Position& position) {
    if (hasBareKing(position))
        if (const auto known = bareKingScore(position))
            return *known;

    Weight sum;
    auto tally = [&sum](int index, int count) {
        sum.middlegame += weights[index].middlegame * count;
        sum.endgame += weights[index].endgame * count;
    };
    FeatureFinder(position, tally).run();

    const int phase = phaseOf(position);
    const Score blend = (sum.middlegame * phase + sum.endgame * (openingPhase - phase)) / openingPhase;
    const Score forWhite =
        blend * winnability(position, blend > 0 ? Color::White : Color::Black) / fullyWinnable;
    return position.sideToMove() == Color::White ? forWhite : -forWhite;
}

} // namespace sightline::engine
