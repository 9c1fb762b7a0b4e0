#include "engine/search/people/Blindness.h"

#include "engine/search/Geometry.h"

namespace sightline::people {
namespace {

constexpr int movesKnownByHeart = 3;

double easeOfMissing(const Position& position, Square man, Move lastMove) {
    const double ease = position.at(man).is(PieceType::Pawn) ? 0.4 : 1;
    if (lastMove.isNull())
        return ease;
    const int steps = engine::kingSteps(man, lastMove.destination());
    if (steps == 0)
        return ease * 0.6;
    return steps >= 4 ? ease * 1.3 : ease;
}

} // namespace

Bitboard overlookedMen(const Position& position, Move lastMove, double lapses, std::mt19937_64& random) {
    if (position.inCheck() || position.moveNumber() <= movesKnownByHeart)
        return {};
    const Color them = !position.sideToMove();
    Bitboard missed;
    for (const Square man : position.pieces(them) - position.king(them))
        if (drawShare(random) < lapses * easeOfMissing(position, man, lastMove))
            missed |= man;
    return missed;
}

std::optional<Position> boardWithout(const Position& position, Bitboard men) {
    Setup setup = position.setup();
    for (const Square man : men)
        setup.placement[man] = Piece();
    const auto board = Position::from(setup);
    return board ? std::optional(*board) : std::nullopt;
}

} // namespace sightline::people
