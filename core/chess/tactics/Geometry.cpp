#include "chess/tactics/Geometry.h"

#include "chess/rules/MoveGen.h"
#include "chess/tactics/Captures.h"

namespace sightline {

Points worthOf(Piece piece) {
    return piece.is(PieceType::King) ? 100 : pointsOf(piece.type());
}

CheckTest::CheckTest(const Position& position) : position_(&position) {
    const Color us = position.sideToMove();
    const Square king = position.king(!us);
    const Bitboard diagonals = bishopAttacks(king, position.occupied());
    const Bitboard straights = rookAttacks(king, position.occupied());
    checkingSquares_ = {{pawnAttacks(!us, king), knightAttacks(king), diagonals, straights,
                         diagonals | straights, Bitboard()}};
    inLine_ = diagonals | straights;
}

Bitboard attackedFrom(const Position& position, Square from) {
    const Piece attacker = position.at(from);
    return attacksOf(attacker, from, position.occupied()) & position.pieces(!attacker.color());
}

Bitboard targetsOf(const Position& position, Square from) {
    const Piece attacker = position.at(from);
    Bitboard targets;
    for (const Square target : attackedFrom(position, from))
        if (worthOf(position.at(target)) > worthOf(attacker) ||
            !position.attackersOf(target, !attacker.color()))
            targets |= target;
    return targets;
}

std::optional<Square> pieceBehind(const Position& position, Square slider, Square front) {
    const Piece attacker = position.at(slider);
    const Bitboard revealed = attacksOf(attacker, slider, position.occupied() - front) -
                              attacksOf(attacker, slider, position.occupied());
    const Bitboard hit = revealed & position.pieces(!attacker.color());
    return hit ? std::optional(hit.first()) : std::nullopt;
}

std::optional<Square> pinnerOf(const Position& position, Square pinned) {
    const Color side = position.at(pinned).color();
    const Square king = position.king(side);
    const Bitboard pinners =
        position.attackersOf(king, !side, position.occupied() - pinned) - position.attackersOf(king, !side);
    return pinners ? std::optional(pinners.first()) : std::nullopt;
}

std::vector<Pin> pinsOn(const Position& position, Color side) {
    std::vector<Pin> pins;
    const auto worth = [&](Square square) { return worthOf(position.at(square)); };
    for (const Square slider :
         (position.diagonalSliders() | position.straightSliders()) - position.pieces(side)) {
        for (const Square front : attackedFrom(position, slider)) {
            const auto back = pieceBehind(position, slider, front);
            if (!back || worth(*back) <= worth(front))
                continue;
            if (worth(*back) > worth(slider) || !(position.attackersOf(*back, side) - front))
                pins.push_back({slider, front, *back});
        }
    }
    return pins;
}

int safeMovesOf(const Position& position, Square from) {
    const auto isSafe = [&](Move move) { return move.from() == from && exchangeGain(position, move) >= 0; };
    return static_cast<int>(std::ranges::count_if(legalMoves(position), isSafe));
}

bool isBackRankCheck(const Position& position) {
    const Color side = position.sideToMove();
    const Square king = position.king(side);
    const Bitboard home = Bitboard::ofRank(rankFrom(side, 0));
    return home.has(king) && (position.checkers() & home) &&
           !(kingAttacks(king) - home - position.pieces(side));
}

} // namespace sightline
