#include "chess/rules/Setup.h"

#include "chess/rules/Position.h"

namespace sightline {
namespace {

std::optional<SetupError> checkArmy(const Position& position, Color side) {
    using enum SetupError::Kind;
    const Bitboard kings = position.pieces(side, PieceType::King);
    const Bitboard pawns = position.pieces(side, PieceType::Pawn);
    if (kings.count() != 1)
        return SetupError{kings ? SeveralKings : NoKing, side, kings};
    if (const Bitboard stranded = pawns & (Bitboard::ofRank(0) | Bitboard::ofRank(7)))
        return SetupError{PawnOnEndRank, side, stranded};
    if (pawns.count() > 8)
        return SetupError{TooManyPawns, side, pawns};
    if (position.pieces(side).count() > 16)
        return SetupError{TooManyPieces, side, position.pieces(side)};
    return std::nullopt;
}

bool followsDoubleStep(const Position& position, Square passed) {
    const Color mover = !position.sideToMove();
    return passed.rank() == rankFrom(mover, 2) && !position.at(passed) &&
           !position.at(Square(passed.index() - pawnStep(mover))) &&
           position.at(Square(passed.index() + pawnStep(mover))) == Piece(mover, PieceType::Pawn);
}

/// A king has at most one rook to castle with on each wing.
Bitboard outermostOnEachWing(Bitboard rooks, Square king) {
    Bitboard kept;
    if (rooks && rooks.first() < king)
        kept |= rooks.first();
    if (rooks && rooks.last() > king)
        kept |= rooks.last();
    return kept;
}

} // namespace

Bitboard Setup::squaresOf(Piece piece) const {
    Bitboard squares;
    for (const Square square : Bitboard::all())
        if (placement[square] == piece)
            squares |= square;
    return squares;
}

Bitboard Setup::possibleCastlingRooks() const {
    Bitboard possible;
    for (const Color side : bothColors) {
        const Bitboard home = Bitboard::ofRank(rankFrom(side, 0));
        const Bitboard king = squaresOf({side, PieceType::King}) & home;
        const Bitboard rooks = squaresOf({side, PieceType::Rook}) & home;
        if (variant == Variant::Chess960 && king)
            possible |= rooks;
        else if (king & Bitboard::ofFile(4))
            possible |= rooks & (Bitboard::ofFile(0) | Bitboard::ofFile(7));
    }
    return possible;
}

Expected<Position, SetupError> Position::from(const Setup& setup) {
    Position position;
    for (const Square square : Bitboard::all())
        if (const Piece piece = setup.placement[square])
            position.put(piece, square);
    if (setup.sideToMove == Color::Black)
        position.switchSides();
    position.halfmoveClock_ = setup.halfmoveClock;
    position.moveNumber_ = setup.moveNumber;
    position.variant_ = setup.variant;

    for (const Color side : bothColors)
        if (const auto error = checkArmy(position, side))
            return *error;
    const Color waiting = !setup.sideToMove;
    if (const Bitboard attackers = position.attackersOf(position.king(waiting), setup.sideToMove))
        return SetupError{SetupError::Kind::WaitingSideInCheck, waiting, attackers};
    if (position.checkers().count() > 2)
        return SetupError{SetupError::Kind::ImpossibleCheck, setup.sideToMove, position.checkers()};

    const Bitboard rooks = setup.castlingRooks & setup.possibleCastlingRooks();
    for (const Color side : bothColors)
        position.toggleCastling(outermostOnEachWing(rooks & position.pieces(side), position.king(side)));
    if (setup.enPassant && followsDoubleStep(position, *setup.enPassant))
        position.offerEnPassant(*setup.enPassant);
    return position;
}

Setup Position::setup() const {
    return {placement_, sideToMove_, castlingRooks_, passedSquare(), halfmoveClock_, moveNumber_, variant_};
}

} // namespace sightline
