#include "rules/Position.h"

#include "rules/Chess960.h"

#include <cstdlib>

namespace sightline {

const Position& Position::initial() {
    static const Position position = [] {
        Setup usual = chess960Setup(usualStartNumber);
        usual.variant = Variant::Standard;
        return *from(usual);
    }();
    return position;
}

std::optional<Square> Position::castlingRook(Color side, Wing wing) const {
    for (const Square rook : castlingRooks_& pieces(side))
        if (Move(king(side), rook).wing() == wing)
            return rook;
    return std::nullopt;
}

Bitboard Position::forbidders(Move move) const {
    const Color them = !sideToMove_;
    const Square ourKing = king(sideToMove_);
    if (move.isCastling()) {
        const Square goal = move.destination();
        // In Chess960 the rook may have been shielding the square that the king ends on.
        Bitboard found = attackersOf(goal, them, (occupied() - ourKing - move.to()) | move.rookDestination());
        for (const Square square : between(ourKing, goal) | ourKing | goal)
            found |= attackersOf(square, them, occupied() - ourKing);
        return found;
    }
    const Bitboard occupancy = (occupied() - move.from() - move.captureSquare()) | move.to();
    return attackersOf(move.from() == ourKing ? move.to() : ourKing, them, occupancy) - move.to();
}

void Position::offerEnPassant(Square passed) {
    passed_ = passed;
    for (const Square from : pawnAttacks(!sideToMove_, passed) & pieces(sideToMove_, PieceType::Pawn)) {
        if (!forbidders({from, passed, Move::Kind::EnPassant})) {
            canCapturePassed_ = true;
            key_ ^= zobrist::keys.enPassant[passed];
            return;
        }
    }
}

void Position::play(Move move) {
    const Color us = sideToMove_;
    if (canCapturePassed_)
        key_ ^= zobrist::keys.enPassant[passed_];
    passed_ = Square();
    canCapturePassed_ = false;
    ++halfmoveClock_;
    moveNumber_ += us == Color::Black ? 1 : 0;
    switchSides();
    if (move.isNull())
        return;

    const Square from = move.from();
    const Square to = move.to();
    const Piece mover = at(from);
    const Bitboard disturbed = (mover.type() == PieceType::King ? pieces(us) : Bitboard(from)) | to;
    toggleCastling(castlingRooks_ & disturbed);

    lift(from);
    if (move.isCastling()) {
        lift(to);
        put(mover, move.destination());
        put({us, PieceType::Rook}, move.rookDestination());
        return;
    }
    if (const Square target = move.captureSquare(); at(target)) {
        lift(target);
        halfmoveClock_ = 0;
    }
    put(move.isPromotion() ? Piece(us, move.promotion()) : mover, to);
    if (mover.type() == PieceType::Pawn) {
        halfmoveClock_ = 0;
        if (std::abs(to.index() - from.index()) == 16)
            offerEnPassant(Square(from.index() + pawnStep(us)));
    }
}

} // namespace sightline
