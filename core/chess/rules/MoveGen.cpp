#include "chess/rules/MoveGen.h"

#include "chess/rules/Generator.h"
#include "data/platform/Processor.h"

#include <cassert>

namespace sightline {
namespace {

struct Lister {
    MoveList& moves;

    void pieceMoves(Square from, Bitboard targets) {
        for (const Square to : targets)
            moves.add({from, to});
    }
    void pawnMoves(int step, Bitboard targets) {
        for (const Square to : targets)
            moves.add({Square(to.index() - step), to});
    }
    void promotions(int step, Bitboard targets) {
        for (const Square to : targets)
            for (const PieceType type : promotionTypes)
                moves.add({Square(to.index() - step), to, type});
    }
    void special(Move move) { moves.add(move); }
};

struct Counter {
    int count = 0;

    void pieceMoves(Square /*from*/, Bitboard targets) { count += targets.count(); }
    void pawnMoves(int /*step*/, Bitboard targets) { count += targets.count(); }
    void promotions(int /*step*/, Bitboard targets) { count += 4 * targets.count(); }
    void special(Move /*move*/) { ++count; }
};

void addPawnReach(const Position& position, Square from, MoveList& moves) {
    const Color us = position.sideToMove();
    const Bitboard prey = position.pieces(!us) - position.king(!us);
    const Bitboard once = Bitboard(from).shifted(pawnStep(us)) - position.occupied();
    const Bitboard twice =
        (once & Bitboard::ofRank(rankFrom(us, 2))).shifted(pawnStep(us)) - position.occupied();
    for (const Square to : once | twice | (pawnAttacks(us, from) & prey)) {
        if (to.rank() != rankFrom(us, 7))
            moves.add({from, to});
        else
            Lister{moves}.promotions(to.index() - from.index(), to);
    }
    if (const auto passed = position.passedSquare(); passed && pawnAttacks(us, from).has(*passed))
        moves.add({from, *passed, Move::Kind::EnPassant});
}

} // namespace

SIGHTLINE_HOT MoveList legalMoves(const Position& position) {
    MoveList moves;
    Lister lister{moves};
    generate(position, lister);
    return moves;
}

SIGHTLINE_HOT int countLegalMoves(const Position& position) {
    Counter counter;
    generate(position, counter);
    return counter.count;
}

bool isLegalOrNull(const Position& position, Move move) {
    return move.isNull() || legalMoves(position).contains(move);
}

bool isCheckmate(const Position& position) {
    return position.inCheck() && countLegalMoves(position) == 0;
}

MoveList movesInReach(const Position& position, Square from) {
    MoveList moves;
    const Piece piece = position.at(from);
    const Color us = position.sideToMove();
    if (!piece.is(us))
        return moves;
    if (piece.is(PieceType::Pawn)) {
        addPawnReach(position, from, moves);
        return moves;
    }
    const Bitboard seen = attacksOf(piece, from, position.occupied());
    Lister{moves}.pieceMoves(from, seen - position.pieces(us) - position.king(!us));
    if (piece.is(PieceType::King))
        for (const Square rook : position.castlingRooks() & position.pieces(us))
            if (const Move move(from, rook, Move::Kind::Castling);
                !(castlingPath(move) & position.occupied()))
                moves.add(move);
    return moves;
}

} // namespace sightline
