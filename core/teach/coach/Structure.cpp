#include "teach/coach/Structure.h"

#include "chess/rules/MoveGen.h"
#include "chess/rules/Status.h"
#include "chess/sight/ThreatMap.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/Geometry.h"

#include <algorithm>

namespace sightline {

Bitboard withNeighbourFiles(Bitboard squares) {
    return squares | (squares - Bitboard::ofFile(0)).shifted(-1) | (squares - Bitboard::ofFile(7)).shifted(1);
}

Points givenAwayBy(const Position& before, Move move) {
    return richestCapture(before.after(move)).value_or(Capture()).gain - gainOf(before, move);
}

bool givesPieceLess(const Position& before, Move move, Move other) {
    return !before.after(other).inCheck() &&
           givenAwayBy(before, move) - givenAwayBy(before, other) >= pointsOf(PieceType::Knight);
}

bool isTakenAtOnce(const MoveLine& line, int ply) {
    return ply + 1 < line.size() && line.captures(ply) && line.captures(ply + 1) &&
           line.move(ply + 1).to() == line.move(ply).to();
}

bool isEvenTrade(const MoveLine& line, int ply) {
    return isTakenAtOnce(line, ply) &&
           gainOf(line.position(ply), line.move(ply)) == gainOf(line.position(ply + 1), line.move(ply + 1));
}

bool leadsIn(const MoveLine& line, int ply) {
    return isEvenTrade(line, ply) || (ply + 1 < line.size() && line.checks(ply) && !line.captures(ply) &&
                                      !line.captures(ply + 1) && !line.move(ply).isCastling());
}

std::optional<Square> dearestVictimIn(const MoveLine& line, int first, int end) {
    const Position& start = line.position(first);
    std::optional<Square> dearest;
    for (int ply = first; ply < end; ++ply) {
        if (isEvenTrade(line, ply)) {
            ++ply;
        } else if (line.captures(ply) && (ply - first) % 2 == 0) {
            const Square origin = line.originOf(line.move(ply).captureSquare(), ply, first);
            if (!dearest || worthOf(start.at(origin)) > worthOf(start.at(*dearest)))
                dearest = origin;
        }
    }
    return dearest;
}

bool prepares(const MoveLine& line, int ply, int later) {
    const Move next = line.move(later);
    const Position& before = line.position(ply);
    const Position& after = line.position(ply + 1);
    if (after.inCheck() || line.position(later).inCheck() || !isLegalOrNull(after.after(Move()), next))
        return false;
    const Points gain = exchangeGain(after.after(Move()), next);
    return gain >= 0 && (!isLegalOrNull(before, next) || exchangeGain(before, next) < gain);
}

bool isPinnedIn(const Position& position, Square square) {
    return position.at(square) &&
           std::ranges::count(pinsOn(position, position.at(square).color()), square, &Pin::pinned) > 0;
}

bool wasThreatened(const Position& before, Move move, Move reply) {
    if (reply.to() == move.destination())
        return false;
    const std::vector<Threat> threats = threatMapOf(before).threats;
    const auto same = std::ranges::find(threats, reply, &Threat::move);
    return same != threats.end() &&
           (same->kind == Threat::Kind::Mate || !isCheckmate(before.after(move).after(reply)));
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

bool isOutpost(const Position& position, Square square) {
    const Color side = position.at(square).color();
    const Bitboard chasers =
        allPawnAttacks(side, squaresAhead(side, square) | square) & position.pieces(!side, PieceType::Pawn);
    const Bitboard backers = position.attackersOf(square, side) & position.pieces(PieceType::Pawn);
    return rankFrom(side, square.rank()) >= 4 && backers && !chasers;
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

bool isEndgame(const Position& position) {
    return isSafeForKing(position, Color::White) && isSafeForKing(position, Color::Black);
}

Bitboard besiegersOf(const Position& position, Color side) {
    Bitboard besiegers;
    for (const Square square : kingAttacks(position.king(!side)))
        besiegers |= position.attackersOf(square, side);
    return besiegers;
}

Bitboard undevelopedOf(const Position& position, Color side) {
    const Bitboard minors =
        position.pieces(side, PieceType::Knight) | position.pieces(side, PieceType::Bishop);
    return minors & Bitboard::ofRank(rankFrom(side, 0));
}

bool isOpening(const Position& position) {
    constexpr int lastOpeningMove = 12;
    return position.moveNumber() <= lastOpeningMove && !isEndgame(position);
}

bool isInMiddle(Square king) {
    return king.file() >= 3 && king.file() <= 5;
}

int stepsFromCentre(Square square) {
    return std::abs(2 * square.file() - 7) / 2 + std::abs(2 * square.rank() - 7) / 2;
}

int stepsBetween(Square from, Square to) {
    return std::max(std::abs(from.file() - to.file()), std::abs(from.rank() - to.rank()));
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
        const bool fallsInPassing = position.sideToMove() != side && position.enPassant() &&
                                    position.enPassant()->index() + pawnStep(side) == pawn.index();
        if (!opposed && !fallsInPassing && !(path & position.pieces(PieceType::Pawn)))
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

} // namespace sightline
