#include "teach/coach/Blame.h"

#include "chess/rules/MoveGen.h"
#include "chess/rules/Status.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/Geometry.h"
#include "teach/coach/Structure.h"
#include "teach/coach/Telling.h"

#include <algorithm>

namespace sightline {
namespace {

/// In centipawns. Less is no mistake at all.
constexpr int leastFallOfSlip = 100;
constexpr int longestMateOfSlip = 3;

Points pointsWonBy(const std::optional<Proven>& proven) {
    return proven ? proven->as<Wins>()->points : 0;
}

bool hasNamedTactic(const std::optional<Proven>& proven) {
    const auto pattern = proven ? patternOf(*proven) : std::nullopt;
    return pattern && pattern->kind <= Pattern::Kind::Outnumbered;
}

} // namespace

Blame::Blame(const Evidence& evidence)
    : evidence_(evidence),
      prover_(evidence.before, evidence.lastCapture, evidence.findings), played_{evidence.played},
      afterPlayed_(prover_.lineOf(played_, evidence.reply.line)),
      afterBetter_(prover_.lineOf({}, evidence.best.line)) {}

/// Then the scores hardly move, and the engine's own move may be a desperate one. So the board is asked.
bool Blame::isRout(EngineScore best) {
    return best.worth() >= decidedScore || best.worth() <= lostScore;
}

bool Blame::isMated(EngineScore score) {
    return score.isMate() && score.value <= 0;
}

std::optional<Proven> Blame::tacticalCause() {
    // 1. A mate allowed, or a draw.
    if (auto mate = allowedMate())
        return mate;
    if (auto drawn = draw()) {
        const bool isFarOff = drawn->witness().size() > pliesCompared;
        auto race = isFarOff ? differingFact(Side::Missed, BoardFact::Kind::Promotion) : std::nullopt;
        return race ? race : drawn;
    }

    // 2. A loss that a tactic explains. What is given on the way to a mate is no loss.
    const Stake stake = leastToExplainFall();
    const bool matesAnyway = matesWithin(-evidence_.reply.score, longestMateShown);
    auto loss = matesAnyway ? std::nullopt : allowedLoss(stake);
    if (pointsWonBy(loss) >= (evidence_.best.score.isMate() ? pointsOfPiece : 2) && hasNamedTactic(loss) &&
        !missesGreaterCapture(pointsWonBy(loss)) &&
        (loss->as<Wins>()->measure != Wins::Measure::Regained || !isMostlyMissed()))
        return loss;

    // 3. A long mate allowed, a mate missed, or else the greater of the loss and a win that was missed.
    if (auto attack = loss ? differingFact(Side::Allowed, BoardFact::Kind::MatingAttack) : std::nullopt;
        attack && !hasNamedTactic(loss))
        return attack;
    if (auto mate = missedMate())
        return mate;
    if (isEndgame(evidence_.before) && pointsWonBy(loss) < pointsOfPiece)
        for (const Side side : {Side::Allowed, Side::Missed})
            if (auto race = differingFact(side, BoardFact::Kind::Promotion);
                race && (race->first() == 1 || !loss))
                return race;
    auto miss = missedWin({std::max(stake.least, loss ? pointsWonBy(loss) + 2 : 1)});
    // Where the move gives more than it misses, that is the lesson, even if no proof is found for it.
    const Points given = -netOf(afterPlayed_, pliesCompared);
    const bool isOutweighed =
        pointsWonBy(miss) < pointsOfPiece && weight() != Weight::Slight && !isMostlyMissed();
    if (miss && !loss && (given > pointsWonBy(miss) || isOutweighed)) {
        if (auto allowed = sharpCause(Side::Allowed))
            return allowed;
        if (auto threat = isOutweighed ? differingThreat(Side::Allowed) : std::nullopt;
            threat && threat->as<Threatens>()->sequel != Threatens::Sequel::None)
            return threat;
    }
    return miss ? miss : loss;
}

bool Blame::isBeyondDoubt(const Proven& cause) const {
    const Wins* wins = cause.as<Wins>();
    if (wins == nullptr)
        return cause.as<Mates>() || cause.as<Draws>();
    const bool winsAnyway = evidence_.best.score.worth() >= decidedScore;
    return wins->isForced && wins->points > 1 && (showsInScore(*wins) || winsAnyway);
}

/// Whether the better move simply takes a piece more than the move played loses.
bool Blame::missesGreaterCapture(Points lost) const {
    const Points taken = std::max(0, exchangeGain(evidence_.before, evidence_.played));
    return exchangeGain(evidence_.before, afterBetter_.move(0)) - taken >= lost + pointsOfPiece;
}

bool Blame::isPlainToSee(const Proven& cause) const {
    const Wins* wins = cause.as<Wins>();
    if (evidence_.best.score.worth() <= -decidedScore)
        return false; // the better move only puts the end off
    if (wins == nullptr)
        return true;
    const auto& pattern = wins->pattern;
    const bool isInView =
        (wins->isForced || (pattern && pattern->ply == cause.first() && !pattern->isPlainCapture())) &&
        wins->measure != Wins::Measure::More;
    const Points apart = netOf(afterBetter_, pliesOfQuietLine) - netOf(afterPlayed_, pliesOfQuietLine);
    return isInView && showsInScore(*wins) && 2 * apart >= wins->points;
}

bool Blame::showsInScore(const Wins& wins) const {
    const int fall = evidence_.best.score.worth() + evidence_.reply.score.worth();
    return fall >= leastFallPerPoint * std::min(wins.points, pointsOfPiece);
}

std::optional<Proven> Blame::pointBehind(const Proven& cause) {
    const Wins* wins = cause.as<Wins>();
    const Side side = cause.first() == 1 ? Side::Allowed : Side::Missed;
    const Opinion& proposal = opinionOf(side);
    if (wins == nullptr || proposal.line.empty() ||
        proposal.line.front() != cause.witness().move(cause.first()))
        return std::nullopt;
    if (auto mate = differingFact(side, BoardFact::Kind::MatingAttack);
        mate && cause.witness().profitOf(cause.first()) < pointsOf(PieceType::Queen) - 1)
        return mate;
    const bool isTooLittle = (wins->points == 1 || !hasNamedTactic(cause)) && wins->points < pointsOfPiece &&
                             fallOf(evidence_) > leastFairFall * wins->points;
    if (auto hunt = isTooLittle && cause.witness().checks(cause.first())
                        ? lastingFact(side, BoardFact::Kind::KingHunt)
                        : std::nullopt)
        return hunt;
    // Taking a guard looks like a trade, unless it is said why that is not taken back.
    const MoveLine& witness = cause.witness();
    const bool seemsTrade = !isTakenAtOnce(witness, cause.first()) &&
                            exchangeGain(witness.position(cause.first()), witness.move(cause.first())) <= 0;
    if (hasNamedTactic(cause) && patternOf(cause)->ply == cause.first() &&
        !(seemsTrade && patternOf(cause)->kind == Pattern::Kind::RemovedGuard))
        return std::nullopt;
    // That a piece is simply taken back needs no word.
    auto bait = prover_.bait(pathOf(side), proposal);
    return bait && bait->witness().move(cause.first() + 2).to() == proposal.line.front().to() ? std::nullopt
                                                                                              : bait;
}

std::optional<Proven> Blame::allowedMate() {
    if (isMated(evidence_.best.score) || isCheckmate(afterPlayed_.position(1)))
        return std::nullopt;
    auto mate = prover_.mate(played_, evidence_.reply);
    if (!mate || evidence_.best.score.worth() > -decidedScore)
        return mate;
    // In a lost game the better move may only put the mate off.
    const Path better{evidence_.best.line.front()};
    const std::vector<Opinion> replies = prover_.ask({better, 1, true});
    const bool anyway = !replies.empty() && isMated(-replies.front().score);
    return anyway ? std::nullopt : mate;
}

std::optional<Proven> Blame::missedMate() {
    const EngineScore best = evidence_.best.score;
    if (!matesWithin(best, longestMateShown) || matesWithin(-evidence_.reply.score, best.value - 1))
        return std::nullopt;
    return prover_.mate({}, evidence_.best);
}

std::optional<Proven> Blame::draw() const {
    if (auto allowed = prover_.draw(played_, evidence_.reply); allowed && evidence_.best.score.worth() > 0)
        return allowed;
    return prover_.draw({}, evidence_.best);
}

Weight Blame::weight() const {
    const bool pawnsDecide = isEndgame(evidence_.before) && !evidence_.before.pieces(PieceType::Queen);
    const int fall = fallOf(evidence_);
    if (fall > greatestFairFall && !pawnsDecide)
        return Weight::Great;
    return fall >= leastFairFall ? Weight::Fair : Weight::Slight;
}

Stake Blame::leastToExplainFall() const {
    const bool isSlipInRout = isRout(evidence_.best.score) && fallOf(evidence_) <= greatestFairFall;
    return {isSlipInRout || weight() == Weight::Great ? 2 : 1};
}

Points Blame::netOf(const MoveLine& line, int ply) const {
    const Color mover = evidence_.before.sideToMove();
    return materialLead(line.position(line.restAfter(std::min(ply, line.size()))), mover) -
           materialLead(evidence_.before, mover);
}

std::optional<Proven> Blame::allowedLoss(Stake wanted) {
    // What the move took back was the mover's due, and makes up for no loss.
    const auto capture = captureSquareOf(evidence_.before, evidence_.played);
    const bool isTrade = capture && afterPlayed_.fallOf(*capture, 1, 2);
    const bool wasDue =
        capture && capture == evidence_.lastCapture && (!isTrade || isEvenTrade(afterPlayed_, 1));
    const Points taken = wasDue || isTrade ? 0 : gainOf(evidence_.before, evidence_.played);
    Stake stake = wanted;
    stake.least = std::max(1, wanted.least - taken);
    stake.from = wasDue ? 1 : 0;

    auto loss = lossTo(evidence_.reply.line, stake);
    if (stake.isPatient)
        return loss;
    // A piece that can simply be taken says more than a long way to one pawn more.
    auto plain = lossToCapture(stake);
    const bool isSimple = plain && plain->witness().size() <= 3 && !evidence_.reply.score.isMate();
    if (plain && pointsWonBy(plain) + (isSimple ? 1 : 0) >= pointsWonBy(loss) &&
        (plain->as<Wins>()->isForced || !hasNamedTactic(loss)))
        return plain;
    if (loss || taken == 0 || exchangeGain(evidence_.before, evidence_.played) <= 0)
        return loss;
    // The move took something, and a tactic wins it back.
    for (const Points regains : {std::max(1, taken - 1), std::min(taken, pointsOfPiece)})
        if (auto regained = lossTo(evidence_.reply.line, {regains, 1, true}); hasNamedTactic(regained))
            return regained;
    return std::nullopt;
}

std::optional<Proven> Blame::lossTo(const std::vector<Move>& proposal, Stake stake) {
    auto loss = prover_.win(played_, proposal, stake);
    if (!loss || !fitsFall(*loss) || strikesAnyway(*loss))
        return std::nullopt;
    if (!isPartlyShared(*loss))
        return isSparedByBetterMove(*loss) ? loss : std::nullopt;
    // Then only the difference is the move's fault, and it must be a sure one.
    stake.isSurplus = true;
    const bool isSure =
        (loss->as<Wins>()->measure != Wins::Measure::AtBest || savedByBetterMove(*loss) > 1) &&
        pointsWonBy(loss) > 1 && savedByBetterMove(*loss) > 0 &&
        (!isRout(evidence_.best.score) || isSparedByBetterMove(*loss));
    return isSure ? prover_.win(played_, proposal, stake) : std::nullopt;
}

/// A single pawn, and what only the engine vouches for, must show in the score. Otherwise it may have been
/// given up by choice.
bool Blame::fitsFall(const Proven& win) const {
    const Wins& wins = *win.as<Wins>();
    const int least = leastFallPerPoint * std::clamp(wins.points, 2, pointsOfPiece);
    if (wins.isForced)
        return wins.points > 1 || fallOf(evidence_) >= leastFallOfSlip;
    return evidence_.isVouched && fallOf(evidence_) >= least;
}

/// In a rout an engine may not trouble to take a queen, and elsewhere it may know a finer way.
std::optional<Proven> Blame::lossToCapture(Stake stake) {
    const auto capture = richestCapture(afterPlayed_.position(1));
    if (!capture || givenAwayBy(evidence_.before, evidence_.played) < 2 ||
        (afterPlayed_.size() > 1 && capture->move == afterPlayed_.move(1)))
        return std::nullopt;
    auto loss = lossTo({capture->move}, {std::max(2, stake.least), stake.from});
    if (2 * pointsWonBy(loss) < capture->gain) // most of it comes back elsewhere
        return std::nullopt;
    const std::vector<Opinion> defences = prover_.ask({{evidence_.played, capture->move}, 2});
    const bool keepsFall =
        !defences.empty() && !matesWithin(defences.front().score, longestMateShown) &&
        2 * (boundedWorthOf(evidence_.best.score) - boundedWorthOf(defences.front().score)) >=
            fallOf(evidence_);
    return keepsFall ? loss : std::nullopt;
}

std::optional<Proven> Blame::missedWin(Stake wanted) {
    const Points kept =
        std::max(netOf(afterPlayed_, pliesCompared), exchangeGain(evidence_.before, evidence_.played));
    Stake stake = wanted;
    stake.least = std::max(wanted.least, kept + 1);
    stake.isSurplus = kept > 1;
    auto win = prover_.win({}, evidence_.best.line, stake);
    if (!win || (pointsWonBy(win) == 1 && !makesTheDifference(*win)))
        return std::nullopt;
    // The move played may win as much a little later.
    const int compared = std::max(pliesCompared, win->witness().size());
    const Points later = netOf(afterPlayed_, compared + 2);
    return pointsWonBy(win) - std::max(kept, later) >= wanted.least && fitsFall(*win) ? win : std::nullopt;
}

bool Blame::isSlip() {
    const EngineScore best = evidence_.best.score;
    const EngineScore reply = evidence_.reply.score;
    const Position& after = afterPlayed_.position(1);
    if (isCheckmate(after) || isMated(best))
        return false;
    if (statusOf(after, 1) == Status::Stalemate)
        return best.worth() >= leastFallOfSlip;
    if (matesWithin(reply, longestMateOfSlip))
        return allowedMate().has_value();
    if (matesWithin(best, 1) || (matesWithin(best, 2) && !matesWithin(-reply, 2)))
        return true;
    // In a rout the chances hardly move when a queen or a rook is left untaken.
    const Points declined = exchangeGain(evidence_.before, afterBetter_.move(0)) -
                            std::max(0, exchangeGain(evidence_.before, evidence_.played));
    if (best.worth() <= lostScore && declined >= pointsOf(PieceType::Rook) &&
        missedWin({pointsOf(PieceType::Rook)}))
        return true;
    if (givenAwayBy(evidence_.before, evidence_.played) < pointsOfPiece ||
        evidence_.intent == Intent::Sacrifice || matesWithin(-reply, longestMateShown))
        return false;
    if (!isRout(best) && best.worth() + reply.worth() < leastFallOfSlip)
        return false;
    const Stake stake{pointsOfPiece};
    return lossTo({richestCapture(after)->move}, stake) || lossTo(evidence_.reply.line, stake);
}

} // namespace sightline
