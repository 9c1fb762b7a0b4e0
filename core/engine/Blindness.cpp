#include "engine/Blindness.h"

#include "engine/Geometry.h"

namespace sightline::engine {

int Blindness::roll(Move move, int sides) const {
    std::uint64_t mixed = seed_ + static_cast<std::uint64_t>(move.from().index() * 64 + move.to().index()) *
                                      0x9E3779B97F4A7C15ULL;
    mixed = (mixed ^ mixed >> 31) * 0xBF58476D1CE4E5B9ULL;
    return static_cast<int>((mixed >> 32) % static_cast<std::uint64_t>(sides));
}

int Blindness::chanceToOverlook(const Position& position, Move move, Move previous, int ply) const {
    const bool ownMove = ply % 2 == 0;
    const bool capture = static_cast<bool>(position.captured(move));
    int difficulty = (ownMove ? 40 : 90) + 10 * ply;
    if (kingSteps(move.from(), move.to()) >= 4)
        difficulty += 40;
    if ((move.to().rank() - move.from().rank()) * pawnStep(position.sideToMove()) < 0)
        difficulty += 40;
    if (position.at(move.from()).is(PieceType::Knight))
        difficulty += 15;
    if (!capture && !move.isPromotion())
        difficulty += 20;
    // The eye is on the piece that has just moved.
    if (capture && !previous.isNull() && move.to() == previous.to())
        difficulty /= 2;
    return std::min(90, lapses_ * difficulty / 100);
}

Score Blindness::whimFor(Move move) const {
    return roll({move.to(), move.from()}, 2 * whim_ + 1) - whim_;
}

} // namespace sightline::engine
