#include "engine/search/Endgames.h"

#include "chess/rules/MoveGen.h"
#include "chess/rules/Status.h"
#include "data/platform/Processor.h"
#include "engine/search/Geometry.h"

namespace sightline::engine {
namespace {

constexpr Score knownWin = 2000;

bool onBothColours(Bitboard squares) {
    return (squares & Bitboard::lightSquares()) && (squares - Bitboard::lightSquares());
}

bool canForceMate(const Position& position) {
    const Bitboard bishops = position.pieces(PieceType::Bishop);
    return position.straightSliders() || onBothColours(bishops) ||
           (bishops && position.pieces(PieceType::Knight));
}

/// Rook's pawns do not win if the king holds their corner and no bishop can drive it out.
bool holdsCorner(const Position& position, Color strong) {
    const Bitboard pawns = position.pieces(PieceType::Pawn);
    if (!pawns || position.pieces(PieceType::Knight))
        return false;
    const Square goal(pawns.first().file(), rankFrom(strong, 7));
    const Bitboard bishops = position.pieces(PieceType::Bishop);
    return stepsFromEdge(goal.file()) == 0 && !(pawns - Bitboard::ofFile(goal.file())) &&
           (!bishops || bishops.first().isLight() != goal.isLight()) &&
           kingSteps(position.king(!strong), goal) <= 1;
}

Score mopUp(const Position& position, Color strong) {
    const Square prey = position.king(!strong);
    Score score = knownWin + 150 * materialOf(position, strong) -
                  12 * rookSteps(prey, position.king(strong)) -
                  25 * (stepsFromEdge(prey.file()) + stepsFromEdge(prey.rank()));
    if (const Bitboard bishops = position.pieces(PieceType::Bishop);
        !position.straightSliders() && !onBothColours(bishops)) {
        // Bishop and knight mate only in a corner of the bishop's colour.
        const int file = bishops.first().isLight() ? prey.file() : 7 - prey.file();
        score += 60 * std::abs(file - prey.rank());
    }
    return std::min(score, slowestMate / 2);
}

Points pieceMaterial(const Position& position, Color side) {
    Points total = 0;
    for (const PieceType type : promotionTypes)
        total += pointsOf(type) * position.pieces(side, type).count();
    return total;
}

} // namespace

std::optional<Score> bareKingScore(const Position& position) {
    const Color strong = position.pieces(Color::White).several() ? Color::White : Color::Black;
    const bool strongToMove = position.sideToMove() == strong;
    if (!strongToMove && countLegalMoves(position) == 0 && !position.inCheck())
        return 0;
    if (canForceMate(position))
        return strongToMove ? mopUp(position, strong) : -mopUp(position, strong);
    if (!position.pieces(PieceType::Pawn) || holdsCorner(position, strong))
        return 0;
    return std::nullopt;
}

SIGHTLINE_HOT int winnability(const Position& position, Color leader) {
    const int pawns = position.pieces(leader, PieceType::Pawn).count();
    const Points ours = pieceMaterial(position, leader);
    const Points theirs = pieceMaterial(position, !leader);
    if (pawns == 0 && ours - theirs <= pointsOf(PieceType::Bishop))
        return ours < pointsOf(PieceType::Rook) ? 0 : 10;
    if (ours == pointsOf(PieceType::Bishop) && theirs == ours &&
        onBothColours(position.pieces(PieceType::Bishop)))
        return 16 + 4 * pawns;
    if (ours - theirs > pointsOf(PieceType::Bishop))
        return fullyWinnable;
    return std::min(fullyWinnable, 36 + 7 * pawns);
}

} // namespace sightline::engine
