#include "teach/training/FreeBoard.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/notation/Text.h"
#include "chess/rules/Attacks.h"

#include <cassert>
#include <cstdlib>

namespace sightline {
namespace {

Bitboard pawnPushes(Color side, Square from, Bitboard occupied) {
    const Bitboard one = Bitboard(from).shifted(pawnStep(side)) - occupied;
    if (from.rank() != rankFrom(side, 1))
        return one;
    return one | (one.shifted(pawnStep(side)) - occupied);
}

Bitboard reachAmong(const FreeBoard& board, Square from, Bitboard own, Bitboard enemies) {
    const Piece piece = board.placement[from];
    const Bitboard attacked = attacksOf(piece, from, own | enemies);
    if (!piece.is(PieceType::Pawn))
        return attacked - own;
    const bool mayTakeInPassing = board.passed && piece.is(board.sideToMove);
    const Bitboard prey = mayTakeInPassing ? enemies | *board.passed : enemies;
    return pawnPushes(piece.color(), from, own | enemies) | (attacked & prey);
}

std::string howItMoves(PieceType type) {
    switch (type) {
    case PieceType::Pawn:
        return phrase("A pawn walks straight ahead, and never back: one step, or two on its first move.");
    case PieceType::Knight: return phrase("A knight jumps in an L: two squares, then one to the side.");
    case PieceType::Bishop: return phrase("A bishop moves only along diagonals.");
    case PieceType::Rook: return phrase("A rook moves only up, down, left or right.");
    case PieceType::Queen: return phrase("A queen moves like a rook or like a bishop, without turning.");
    case PieceType::King: break;
    }
    return phrase("A king moves only one square.");
}

} // namespace

std::optional<FreeBoard> FreeBoard::read(std::string_view pieces) {
    FreeBoard board;
    for (const std::string_view word : wordsOf(pieces)) {
        const auto type = pieceTypeOf(toUpper(word.front()));
        const auto square = Square::named(word.substr(1));
        if (!type || !square || board.placement[*square])
            return std::nullopt;
        board.placement[*square] = Piece(isUpper(word.front()) ? Color::White : Color::Black, *type);
    }
    return board;
}

Bitboard FreeBoard::pieces(Color side) const {
    Bitboard found;
    for (const Square square : Bitboard::all())
        if (placement[square].is(side))
            found |= square;
    return found;
}

Bitboard FreeBoard::attackersOf(Square target, Color side) const {
    const Bitboard taken = occupied();
    Bitboard attackers;
    for (const Square from : pieces(side))
        if (attacksOf(placement[from], from, taken).has(target))
            attackers |= from;
    return attackers;
}

Bitboard FreeBoard::reach(Square from) const {
    const Piece piece = placement[from];
    return piece ? reachAmong(*this, from, pieces(piece.color()), pieces(!piece.color())) : Bitboard();
}

MoveList FreeBoard::moves() const {
    const Bitboard own = pieces(sideToMove);
    const Bitboard enemies = pieces(!sideToMove);
    MoveList list;
    for (const Square from : own)
        for (const Square to : reachAmong(*this, from, own, enemies))
            list.add(moveTo(from, to));
    return list;
}

Move FreeBoard::moveTo(Square from, Square to) const {
    const Piece piece = placement[from];
    assert(piece);
    if (!piece.is(PieceType::Pawn))
        return {from, to};
    if (to.rank() == rankFrom(piece.color(), 7))
        return {from, to, PieceType::Queen};
    const bool inPassing = to.file() != from.file() && !placement[to];
    return {from, to, inPassing ? Move::Kind::EnPassant : Move::Kind::Normal};
}

Verdict FreeBoard::judge(Square from, Square to) const {
    const Piece piece = placement[from];
    if (!piece)
        return {Reason::NoPiece, phrase("Click one of your pieces first.")};
    if (!piece.is(sideToMove))
        return {Reason::WrongTurn, phrase("That piece is not yours. Click one of your own first.")};
    if (reach(from).has(to))
        return {.move = moveTo(from, to)};

    const bool isPawn = piece.is(PieceType::Pawn);
    if (isPawn && pawnAttacks(sideToMove, from).has(to))
        return {Reason::PawnNothingToCapture, phrase("A pawn goes diagonally only to take a piece.")};
    if (!reachAmong(*this, from, {}, {}).has(to))
        return {Reason::NotHowItMoves, howItMoves(piece.type())};
    if (const Bitboard inTheWay = between(from, to) & occupied())
        return {Reason::Blocked, phrase("Something is in the way. Only a knight can jump."), inTheWay};
    if (isPawn)
        return {Reason::PawnBlocked, phrase("A pawn cannot take what stands straight in front of it."), to};
    return {Reason::OwnPiece, phrase("Your own piece stands there."), to};
}

FreeBoard FreeBoard::after(Move move) const {
    FreeBoard next{placement, !sideToMove};
    if (move.isNull())
        return next;
    const Piece piece = placement[move.from()];
    assert(piece.is(sideToMove));
    next.placement[move.from()] = Piece();
    next.placement[move.captureSquare()] = Piece();
    next.placement[move.to()] = move.isPromotion() ? Piece(sideToMove, move.promotion()) : piece;
    if (piece.is(PieceType::Pawn) && std::abs(move.to().rank() - move.from().rank()) == 2)
        next.passed = Square(move.from().index() + pawnStep(sideToMove));
    return next;
}

} // namespace sightline
