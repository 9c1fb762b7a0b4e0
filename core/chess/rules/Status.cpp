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

Points materialOf(const Position& position, Color side) {
    Points total = 0;
    for (const PieceType type : allPieceTypes)
        total += pointsOf(type) * position.pieces(side, type).count();
    return total;
}

} // namespace sightline
