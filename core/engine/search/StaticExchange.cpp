#include "engine/search/StaticExchange.h"

namespace sightline::engine {

bool exchangeYields(const Position& position, Move move, Score threshold) {
    if (move.isCastling())
        return threshold <= 0;
    Score surplus = capturedValue(position, move) - threshold;
    if (surplus < 0)
        return false;
    Score atStake = exchangeValues[position.at(move.from()).type()];
    if (surplus >= atStake)
        return true;

    const Color mover = position.sideToMove();
    Bitboard occupied = position.occupied() - move.from() - move.captureSquare();
    // The side to capture is always the one that is not content with the balance so far.
    for (Color side = !mover;; side = !side) {
        const Bitboard captors = position.attackersOf(move.to(), side, occupied);
        if (!captors)
            return side != mover;
        auto cheapest = allPieceTypes.begin();
        while (!(captors & position.pieces(*cheapest)))
            ++cheapest;
        occupied -= (captors & position.pieces(*cheapest)).first();
        if (*cheapest == PieceType::King && position.attackersOf(move.to(), !side, occupied))
            return side != mover;
        surplus += side == mover ? atStake : -atStake;
        if ((surplus >= 0) != (side == mover))
            return side != mover;
        atStake = exchangeValues[*cheapest];
    }
}

} // namespace sightline::engine
