#include "chess/rules/Status.h"

#include "chess/rules/MoveGen.h"

namespace sightline {

Status statusOf(const Position& position, int occurrences) {
    if (countLegalMoves(position) == 0)
        return position.inCheck() ? Status::Checkmate : Status::Stalemate;
    if (hasInsufficientMaterial(position))
        return Status::InsufficientMaterial;
    if (position.halfmoveClock() >= seventyFiveMoves)
        return Status::SeventyFiveMoves;
    if (occurrences >= 5)
        return Status::Fivefold;
    if (occurrences >= 3)
        return Status::ThreefoldClaimable;
    if (position.halfmoveClock() >= fiftyMoves)
        return Status::FiftyMovesClaimable;
    return position.inCheck() ? Status::Check : Status::Playing;
}

bool hasInsufficientMaterial(const Position& position) {
    const Bitboard army = position.occupied() - position.pieces(PieceType::King);
    if (army == position.pieces(PieceType::Knight))
        return !army.several();
    return army == position.pieces(PieceType::Bishop) &&
           (!(army & Bitboard::lightSquares()) || !(army - Bitboard::lightSquares()));
}

/// A lone minor piece mates only where the king's own men hem it in, and cannot take or block the checker.
bool couldMate(const Position& position, Color side) {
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

Points materialOf(const Position& position, Color side) {
    Points total = 0;
    for (const PieceType type : allPieceTypes)
        total += pointsOf(type) * position.pieces(side, type).count();
    return total;
}

} // namespace sightline
