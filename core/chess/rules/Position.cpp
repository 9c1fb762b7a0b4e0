#include "chess/rules/Position.h"

#include "chess/rules/Chess960.h"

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

} // namespace sightline
