#include "teach/coach/Patterns.h"

#include "chess/rules/MoveGen.h"
#include "chess/rules/Status.h"

#include <algorithm>

namespace sightline {

Bitboard withNeighbourFiles(Bitboard squares) {
    return squares | (squares - Bitboard::ofFile(0)).shifted(-1) | (squares - Bitboard::ofFile(7)).shifted(1);
}

Points worthOf(Piece piece) {
    return piece.is(PieceType::King) ? 100 : pointsOf(piece.type());
}

std::optional<Capture> richestCapture(const Position& position) {
    std::optional<Capture> richest;
    const Color prey = !position.sideToMove();
    for (const Square target : position.pieces(prey) - position.king(prey)) {
        const auto capture = bestCapture(position, target);
        if (capture && capture->gain > richest.value_or(Capture()).gain)
            richest = capture;
    }
    return richest;
}

Points winningsOn(const Position& position, Square square) {
    const Piece prey = position.at(square);
    if (!prey.is(!position.sideToMove()) || prey.is(PieceType::King))
        return 0;
    return std::max(0, bestCapture(position, square).value_or(Capture()).gain);
}

Points givenAwayBy(const Position& before, Move move) {
    return richestCapture(before.after(move)).value_or(Capture()).gain - gainOf(before, move);
}

std::optional<Move> matingMove(const Position& position) {
    for (const Move move : legalMoves(position))
        if (isCheckmate(position.after(move)))
            return move;
    return std::nullopt;
}

std::optional<Move> threatenedMate(const Position& position) {
    return position.inCheck() ? std::nullopt : matingMove(position.after(Move()));
}

Bitboard targetsOf(const Position& position, Square from) {
    const Piece attacker = position.at(from);
    const Color prey = !attacker.color();
    Bitboard targets;
    for (const Square target : attacksOf(attacker, from, position.occupied()) & position.pieces(prey))
        if (worthOf(position.at(target)) > worthOf(attacker) || !position.attackersOf(target, prey))
            targets |= target;
    return targets;
}

std::optional<Square> newTargetOf(const Position& before, Move move) {
    const Position after = before.after(move);
    const Square landing = move.destination();
    if (after.inCheck() || winningsOn(after, landing) > gainOf(before, move))
        return std::nullopt;
    const Position again = after.after(Move());
    std::optional<Square> dearest;
    for (const Square target :
         attacksOf(after.at(landing), landing, after.occupied()) & after.pieces(after.sideToMove()))
        if (winningsOn(again, target) > winningsOn(before, target) &&
            (!dearest || worthOf(after.at(target)) > worthOf(after.at(*dearest))))
            dearest = target;
    return dearest;
}

bool dropsGuardAgainst(const Position& before, Move move, Move reply) {
    const Square square = reply.destination();
    if (before.inCheck() || move.isCastling() || square == move.destination() || square == move.from())
        return false;
    const Position passed = before.after(Move());
    const Position after = before.after(move);
    const MoveList moves = legalMoves(passed);
    if (std::ranges::find(moves, reply) == moves.end() ||
        !legalCaptors(passed.after(reply), square).has(move.from()) ||
        legalCaptors(after.after(reply), square).has(move.destination()))
        return false;
    return winningsOn(passed.after(reply), square) > winningsOn(after.after(reply), square);
}

int freedomOf(const Position& position, Square square) {
    const Piece piece = position.at(square);
    const Bitboard denied = allPawnAttacks(!piece.color(), position.pieces(!piece.color(), PieceType::Pawn));
    return (attacksOf(piece, square, position.occupied()) - position.pieces(piece.color()) - denied).count();
}

bool isSafeForKing(const Position& position, Color side) {
    const Points pieces = materialOf(position, !side) - position.pieces(!side, PieceType::Pawn).count();
    return pieces <= 13 && !position.pieces(!side, PieceType::Queen);
}

int stepsFromCentre(Square square) {
    return std::abs(2 * square.file() - 7) / 2 + std::abs(2 * square.rank() - 7) / 2;
}

int stepsBetween(Square from, Square to) {
    return std::max(std::abs(from.file() - to.file()), std::abs(from.rank() - to.rank()));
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

Bitboard squaresAhead(Color side, Square square) {
    const Square end(square.file(), rankFrom(side, 7));
    return (between(square, end) | end) - square;
}

Bitboard passedPawns(const Position& position, Color side) {
    Bitboard passed;
    for (const Square pawn : position.pieces(side, PieceType::Pawn)) {
        const Bitboard path = squaresAhead(side, pawn);
        const bool opposed =
            static_cast<bool>(withNeighbourFiles(path) & position.pieces(!side, PieceType::Pawn));
        if (!opposed && !(path & position.pieces(PieceType::Pawn)))
            passed |= pawn;
    }
    return passed;
}

bool isPawnEnding(const Position& position) {
    const Bitboard pawns = position.pieces(PieceType::Pawn);
    return pawns && position.occupied() == (pawns | position.pieces(PieceType::King));
}

bool kingsAreOpposed(const Position& position) {
    const Square white = position.king(Color::White);
    const Square black = position.king(Color::Black);
    const Bitboard gap = between(white, black);
    return rookRays(white).has(black) && gap.count() == 1 && !(gap & position.occupied());
}

bool isBackRankCheck(const Position& position) {
    const Color side = position.sideToMove();
    const Square king = position.king(side);
    const Bitboard home = Bitboard::ofRank(rankFrom(side, 0));
    return home.has(king) && (position.checkers() & home) &&
           !(kingAttacks(king) - home - position.pieces(side));
}

Bitboard pawnShield(const Position& position, Color side) {
    const Bitboard near = withNeighbourFiles(position.king(side)).shifted(pawnStep(side));
    return (near | near.shifted(pawnStep(side))) & position.pieces(side, PieceType::Pawn);
}

} // namespace sightline
