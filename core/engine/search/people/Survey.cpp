#include "engine/search/people/Survey.h"

#include "chess/rules/MoveGen.h"
#include "chess/rules/Status.h"
#include "engine/search/StaticExchange.h"

#include <cassert>

namespace sightline::people {
namespace {

constexpr Points worthOfMate = 60;
constexpr int longestCaptureLine = 6;
/// Checks are answered only this near the start of the line, which is enough to see a fork with check.
constexpr int pliesWithEvasions = 3;

Points gainOn(const Position& position, Square target, Points prize, Color side, Bitboard occupied) {
    const Bitboard captors = position.attackersOf(target, side, occupied);
    if (!captors)
        return 0;
    const Square captor = cheapestOf(position, captors);
    const PieceType type = position.at(captor).type();
    const Points stake = type == PieceType::King ? worthOfMate : pointsOf(type);
    return std::max(0, prize - gainOn(position, target, stake, !side, occupied - captor));
}

Points materialWonBy(const Position& position, Move move) {
    const Piece victim = position.captured(move);
    return (victim ? pointsOf(victim.type()) : 0) + (move.isPromotion() ? pointsOf(move.promotion()) - 1 : 0);
}

/// The cheapest capture of each man that is worth more than `least`, dearest victim first, and the
/// promotions. They may be illegal.
MoveList greedyMoves(const Position& position, Points least) {
    const Color us = position.sideToMove();
    const auto moveOf = [&](Square from, Square to) {
        const bool promotes = position.at(from).is(PieceType::Pawn) && to.rank() == rankFrom(us, 7);
        return promotes ? Move(from, to, PieceType::Queen) : Move(from, to);
    };
    MoveList moves;
    for (auto type = allPieceTypes.rbegin() + 1; type != allPieceTypes.rend() && pointsOf(*type) > least;
         ++type)
        for (const Square victim : position.pieces(!us, *type))
            if (const Bitboard captors = position.attackersOf(victim, us))
                moves.add(moveOf(cheapestOf(position, captors), victim));
    const Bitboard ahead = position.pieces(us, PieceType::Pawn).shifted(pawnStep(us)) - position.occupied();
    for (const Square goal : ahead& Bitboard::ofRank(rankFrom(us, 7)))
        moves.add(moveOf(Square(goal.index() - pawnStep(us)), goal));
    return moves;
}

Points playOutCaptures(const Position& position, Points balance, Points alpha, Points beta, int ply) {
    const Color us = position.sideToMove();
    const bool evading = ply < pliesWithEvasions && position.inCheck();
    if (!evading && (balance >= beta || ply == longestCaptureLine))
        return balance;
    Points best = evading ? -worthOfMate : balance;
    for (const Move move : evading ? legalMoves(position) : greedyMoves(position, alpha - balance)) {
        const Points won = materialWonBy(position, move);
        alpha = std::max(alpha, best);
        if (alpha >= beta)
            break;
        if (!evading && (balance + won <= alpha || !engine::exchangeYields(position, move, 0)))
            continue;
        const Position next = position.after(move);
        if (!next.attackersOf(next.king(us), !us))
            best = std::max(best, -playOutCaptures(next, -balance - won, -beta, -alpha, ply + 1));
    }
    return best;
}

} // namespace

Survey::Survey(const Position& position) {
    for (const Color side : bothColors) {
        const Bitboard pawns = position.pieces(side, PieceType::Pawn);
        attacked[side] = allPawnAttacks(side, pawns);
        for (const Square square : position.pieces(side) - pawns)
            attacked[side] |= attacksOf(position.at(square), square, position.occupied());
    }
    for (const Color side : bothColors) {
        for (const Square square : (position.pieces(side) & attacked[!side]) - position.king(side)) {
            const Points loss = lossOn(position, square);
            if (loss > 0)
                danger[side].men |= square;
            if (loss > danger[side].worst) {
                danger[side].worst = loss;
                danger[side].square = square;
            }
        }
    }
}

Square cheapestOf(const Position& position, Bitboard men) {
    assert(men);
    auto type = allPieceTypes.begin();
    while (!(men & position.pieces(*type)))
        ++type;
    return (men & position.pieces(*type)).first();
}

Points lossOn(const Position& position, Square target) {
    const Piece man = position.at(target);
    return gainOn(position, target, pointsOf(man.type()), !man.color(), position.occupied());
}

Points balanceAfterCaptures(const Position& position) {
    const Color us = position.sideToMove();
    const Points balance = materialOf(position, us) - materialOf(position, !us);
    return playOutCaptures(position, balance, -worthOfMate, worthOfMate, 0);
}

bool canMateAtOnce(const Position& position) {
    const Color us = position.sideToMove();
    const Square king = position.king(!us);
    ByPieceType<Bitboard> checksFrom;
    for (const PieceType type : allPieceTypes)
        checksFrom[type] = attacksOf({!us, type}, king, position.occupied());
    // A man that leaves one of these squares may uncover a check.
    const Bitboard screens = checksFrom[PieceType::Queen];
    for (const Move move : legalMoves(position)) {
        const bool mayCheck = checksFrom[position.at(move.from()).type()].has(move.to()) ||
                              screens.has(move.from()) || move.kind() != Move::Kind::Normal;
        if (mayCheck && isCheckmate(position.after(move)))
            return true;
    }
    return false;
}

} // namespace sightline::people
