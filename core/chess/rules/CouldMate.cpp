#include "chess/rules/MoveGen.h"
#include "chess/rules/Status.h"

#include <unordered_set>
#include <vector>

namespace sightline {
namespace {

/// Enough for two kings that walk about behind pawns with a few steps left.
constexpr std::size_t mostPositionsVisited = 20'000;

/// A lone minor piece mates only where the king's own men hem it in, and cannot take or block the checker.
bool hasMatingMaterial(const Position& position, Color side) {
    const Bitboard army = position.pieces(side) - position.king(side);
    const Bitboard helpers = position.pieces(!side) - position.king(!side);
    const Bitboard bishops = position.pieces(PieceType::Bishop);
    if (!army)
        return false;
    if (!army.several() && (army & position.pieces(PieceType::Knight)))
        return static_cast<bool>(helpers - position.pieces(PieceType::Queen));
    if (army - bishops)
        return true;
    const bool bothColours = (bishops & Bitboard::lightSquares()) && (bishops - Bitboard::lightSquares());
    return bothColours || (helpers & (position.pieces(PieceType::Pawn) | position.pieces(PieceType::Knight)));
}

/// Where a piece can ever stand while no pawn moves or is taken, and what it attacks from there.
struct Roaming {
    Bitboard stands;
    Bitboard attacks;
};

Roaming roamingBehindPawns(const Position& position, Square from) {
    const Piece piece = position.at(from);
    const Bitboard pawns = position.pieces(PieceType::Pawn);
    const Bitboard guarded = allPawnAttacks(!piece.color(), pawns & position.pieces(!piece.color()));
    const Bitboard barred = piece.is(PieceType::King) ? pawns | guarded : pawns;
    Roaming roaming;
    for (Bitboard fresh = from; fresh; fresh = roaming.attacks - barred - roaming.stands) {
        roaming.stands |= fresh;
        for (const Square square : fresh)
            roaming.attacks |= attacksOf(piece, square, pawns);
    }
    return roaming;
}

/// Whether no pawn can ever move or be taken, and no piece of `side` can ever give check.
bool isLockedOut(const Position& position, Color side) {
    const Bitboard pawns = position.pieces(PieceType::Pawn);
    for (const Color each : bothColors) {
        const Bitboard own = pawns & position.pieces(each);
        if ((own.shifted(pawnStep(each)) - pawns) || (allPawnAttacks(each, own) & (pawns - own)))
            return false;
    }
    if (position.enPassant() || position.inCheck())
        return false;
    Bitboard checks;
    for (const Square from : position.occupied() - pawns) {
        const Piece piece = position.at(from);
        const Bitboard theirPawns = pawns & position.pieces(!piece.color());
        const Bitboard guarded = allPawnAttacks(!piece.color(), theirPawns);
        const Roaming roaming = roamingBehindPawns(position, from);
        const bool isKing = piece.is(PieceType::King);
        if ((roaming.attacks & (isKing ? theirPawns - guarded : theirPawns)) || (roaming.stands & guarded))
            return false;
        if (piece.is(side) && !isKing)
            checks |= roaming.attacks;
    }
    return !(checks & roamingBehindPawns(position, position.king(!side)).stands);
}

} // namespace

/// Follows every legal move of both sides until the material is gone, the pawns are locked or the game is
/// over.
bool couldMate(const Position& position, Color side) {
    std::unordered_set<PositionKey> seen{position.key()};
    std::vector<Position> open{position};
    while (!open.empty()) {
        const Position now = open.back();
        open.pop_back();
        if (!hasMatingMaterial(now, side) || isLockedOut(now, side))
            continue;
        if (seen.size() > mostPositionsVisited || (now.sideToMove() != side && isCheckmate(now)))
            return true;
        for (const Move move : legalMoves(now))
            if (const Position next = now.after(move); seen.insert(next.key()).second)
                open.push_back(next);
    }
    return false;
}

} // namespace sightline
