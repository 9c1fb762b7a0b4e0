// Whether the better move really spares what the move played loses.

#include "chess/rules/MoveGen.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/Geometry.h"
#include "teach/coach/Blame.h"
#include "teach/coach/Structure.h"

#include <algorithm>

namespace sightline {
namespace {

/// Where the dearest piece that is won stood before the move. With none, it is the king's square.
Square victimOf(const Proven& gain) {
    const MoveLine& line = gain.witness();
    const auto victim = dearestVictimIn(line, gain.first(), line.size());
    return victim ? line.originOf(*victim, gain.first(), 0) : line.position(0).king(!gain.winner());
}

/// The piece goes where the reply simply takes it, although it need not.
bool isNeedlessGift(const Position& before, Move played, Move reply) {
    return reply.to() == played.to() && std::ranges::any_of(legalMoves(before), [&](Move other) {
               return givesPieceLess(before, played, other);
           });
}

} // namespace

/// Whether some look at the better move has this capture, as the opponent's first or second move and no
/// trade.
bool Blame::followsBetterMove(Move capture) const {
    return std::ranges::any_of(prover_.linesSeen({}, evidence_.best.line), [&](const MoveLine& line) {
        const auto isAt = [&](int ply) {
            return ply < line.size() && line.move(ply) == capture && line.captures(ply) &&
                   !isEvenTrade(line, ply - 1) && !isEvenTrade(line, ply);
        };
        return isAt(1) || isAt(3);
    });
}

/// Whether the better move loses the same piece, or another that is attacked already. Of more than a pawn, it
/// must lose half.
bool Blame::isPartlyShared(const Proven& loss) const {
    const MoveLine& witness = loss.witness();
    const Points points = loss.as<Wins>()->points;
    if (witness.move(1).to() == evidence_.played.to() || afterBetter_.size() < 2)
        return false;
    const bool isSame = (witness.captures(1) && followsBetterMove(witness.move(1))) ||
                        fallsIn(afterBetter_, victimOf(loss), pliesCompared + 1);
    if (points == 1)
        return isSame && witness.size() <= pliesCompared;
    const bool isSameBlow = afterBetter_.move(1) == witness.move(1) && !evidence_.best.score.isMate();
    if (evidence_.best.score.worth() > asGoodMargin && !isSameBlow)
        return false; // whatever the better move gives, it gives on purpose
    const bool hangsToo = afterBetter_.captures(1) &&
                          afterBetter_.move(1).to() != afterBetter_.move(0).to() &&
                          exchangeGain(afterBetter_.position(1), afterBetter_.move(1)) > 1;
    const Points lostAnyway = -std::max(netOf(afterBetter_, 2), netOf(afterBetter_, pliesCompared));
    return (isSame || hangsToo) && 2 * lostAnyway >= points;
}

/// Whether the piece on this square is lost before that ply: a pawn in no even trade, a piece for too little.
bool Blame::fallsIn(const MoveLine& line, Square square, int until) const {
    const auto fall = line.fallOf(square, 0, until);
    if (!fall || isEvenTrade(line, fall->ply) || (fall->ply > 0 && isEvenTrade(line, fall->ply - 1)))
        return false;
    const Piece piece = evidence_.before.at(square);
    const Points lost = (piece.is(evidence_.before.sideToMove()) ? -1 : 1) * netOf(line, fall->ply + 1);
    return piece.is(PieceType::Pawn) || lost > 0;
}

/// For a gain that may be paid for elsewhere: whether the same piece does not fall in both lines, and the
/// better move's has more material, sooner or later. What is taken at once counts at once.
bool Blame::makesTheDifference(const Proven& gain) const {
    const bool isAllowed = gain.first() == 1;
    const MoveLine& other = isAllowed ? afterBetter_ : afterPlayed_;
    const Threatens* pressure = gain.as<Threatens>();
    if ((pressure == nullptr || pressure->target) && fallsIn(other, victimOf(gain), pliesCompared + 3))
        return false;
    const MoveLine& witness = gain.witness();
    const Points apart = netOf(witness, witness.size()) - netOf(other, witness.size());
    if (witness.captures(gain.first()) && (isAllowed ? apart < 0 : apart > 0))
        return true;
    return std::ranges::any_of(std::array{pliesCompared + 2, pliesOfQuietLine}, [this](int ply) {
        return netOf(afterBetter_, ply) > netOf(afterPlayed_, ply);
    });
}

Points Blame::savedByBetterMove(const Proven& loss) const {
    const MoveLine& witness = loss.witness();
    const int compared = std::max(pliesCompared, witness.size());
    const Points kept = std::min(netOf(witness, witness.size()), netOf(afterPlayed_, compared));
    return netOf(afterBetter_, compared) - kept;
}

/// The better move keeps at least half of what is lost. Or it keeps that very piece and does better, or the
/// fall is so great that whatever the better move gives must be given on purpose.
bool Blame::isSparedByBetterMove(const Proven& loss) const {
    const MoveLine& witness = loss.witness();
    const Points points = loss.as<Wins>()->points;
    const int compared = std::max(pliesCompared, witness.size());
    const Points saved = savedByBetterMove(loss);
    if (evidence_.best.score.isMate() && !isMated(evidence_.best.score))
        return true;
    // 1. The better move loses the same.
    const Square victim = victimOf(loss);
    const auto isRepeatedAt = [&](int ply) {
        return afterBetter_.size() > ply && afterBetter_.move(ply) == witness.move(ply);
    };
    const bool isGift = isNeedlessGift(evidence_.before, evidence_.played, witness.move(1));
    if (isRout(evidence_.best.score) && !isGift &&
        ((isRepeatedAt(1) && witness.captures(1)) || fallsIn(afterBetter_, victim, pliesOfQuietLine)))
        return false;
    if (points == 1 && !makesTheDifference(loss))
        return false;
    const bool wasDoomed = !witness.fallOf(victim, 0, 2) &&
                           evidence_.before.attackersOf(victim, loss.winner()) &&
                           fallsIn(afterBetter_, victim, pliesOfQuietLine + 1);
    if (wasDoomed)
        return false;

    // 2. It keeps enough, or that very piece.
    if (2 * saved >= std::min(points, 2 * pointsOfPiece) || (isRout(evidence_.best.score) && isGift))
        return true;
    const bool isSameBlow = isRepeatedAt(1) && (witness.size() <= 3 || isRepeatedAt(3));
    const bool isGreat = fallOf(evidence_) > decidedScore / 2;
    const bool isKept = saved > 0 && !afterBetter_.fallOf(victim, 0, compared);
    return !isSameBlow && saved > netOf(afterBetter_, compared) && (isGreat || isKept) &&
           worthOf(evidence_.before.at(victim)) > 1;
}

/// Whether the board proves the same blow after the better move, and the score is no proof to the contrary.
bool Blame::strikesAnyway(const Proven& loss) const {
    const Move blow = loss.witness().move(1);
    const bool isPossible =
        blow.to() != evidence_.played.to() && isLegalOrNull(afterBetter_.position(1), blow);
    if (!isPossible || fallOf(evidence_) >= leastFallPerPoint * 2)
        return false;
    const auto same = Prover(evidence_.before, evidence_.lastCapture)
                          .win({afterBetter_.move(0)}, {blow}, {loss.as<Wins>()->points});
    return same.has_value();
}

} // namespace sightline
