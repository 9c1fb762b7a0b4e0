#include "chess/rules/MoveGen.h"
#include "chess/tactics/Captures.h"
#include "teach/coach/Aim.h"
#include "teach/coach/Blame.h"
#include "teach/coach/Structure.h"

namespace sightline {
namespace {

/// Material that is not won by force is compared after so many plies.
constexpr int pliesOfQuietLine = 11;
/// In centipawns. A lost move explains no greater fall, and a lost piece no smaller one.
constexpr int greatestFallForTime = 220;
constexpr int leastFallOfSlowWin = 160;

std::optional<Aim> aimBehind(const Proven& threat) {
    return aimOf(threat.witness(),
                 threat.first() + (threat.as<Threatens>()->sequel == Threatens::Sequel::SecondAim ? 2 : 0));
}

} // namespace

/// The sharper a cause, the sooner it is tried.
std::optional<Proven> Blame::quietCause() {
    using enum BoardFact::Kind;
    using enum Flaw::Kind;
    // 1. What decides the game.
    for (const Side side : {Side::Allowed, Side::Missed})
        if (auto decisive =
                firstFact(side, {MatingAttack, EndlessChecks, Promotion, LostEnding, DrawnEnding}))
            return decisive;

    // 2. Where only one move was good, the lesson is what it does; otherwise it is what this move allows. A
    // pawn that was too little for so great a fall counts now.
    const bool isSlight = leastToExplainFall() == 1;
    const bool wasOnlyMove = betterMoveStandsAlone();
    auto miss = isSlight ? std::nullopt : missedWin(1);
    if (auto missed = wasOnlyMove && !miss ? sharpCause(Side::Missed) : std::nullopt)
        return missed;
    auto loss = isSlight || (miss && wasOnlyMove) ? std::nullopt : allowedLoss(1);
    if (loss || miss)
        return loss ? loss : miss;
    if (auto allowed = sharpCause(Side::Allowed))
        return allowed;
    if (auto flaw = firstFlaw({KingMoved, KingOpened, BadExchange}))
        return flaw;
    // A threat that is parried was no chance, unless no other move would do.
    if (auto missed = wasOnlyMove ? std::nullopt : sharpCause(Side::Missed);
        missed && !(missed->as<Threatens>() && !missed->as<Threatens>()->target))
        return missed;

    // 3. What lasts.
    if (auto missed = wasOnlyMove ? slowCause(Side::Missed) : std::nullopt)
        return missed;
    auto flaw =
        firstFlaw({KingStranded, FileOpened, PawnsDoubled, PawnPassed, QueensTraded, IdleCheck, Chased,
                   WingLoosened, CastledBadly, BishopShutIn, Hole, Offside, BishopGiven, TradeWhenBehind});
    if (!flaw && fallOf(evidence_) <= greatestFallForTime)
        flaw = firstFlaw({Undeveloped});
    if (flaw && isSlight)
        return flaw;
    for (const Side side : {Side::Allowed, Side::Missed})
        if (auto slow = slowCause(side))
            return slow;
    if (flaw)
        return flaw;

    // 4. A gain of time.
    auto allowed = differingThreat(Side::Allowed);
    return allowed ? allowed : differingThreat(Side::Missed);
}

/// Whether most of the fall comes with any other move too.
bool Blame::betterMoveStandsAlone() {
    const std::vector<Opinion> best = prover_.ask({{}, 2});
    return best.size() == 2 && best[0].line.front() == afterBetter_.move(0) &&
           2 * (boundedWorthOf(best[0].score) - boundedWorthOf(best[1].score)) >= fallOf(evidence_);
}

/// After a great fall it is worth asking the engine whether each of its defences really gives material up.
std::optional<Proven> Blame::slowWin(Side side) {
    if (fallOf(evidence_) < leastFallOfSlowWin)
        return std::nullopt;
    return side == Side::Allowed ? allowedLoss(1, true) : missedWin(1, true);
}

std::optional<Proven> Blame::sharpCause(Side side) {
    if (auto bait = differingBait(side))
        return bait;
    auto threat = differingThreat(side);
    const auto aim = threat ? aimBehind(*threat) : std::nullopt;
    auto pressure = differingPressure(side);
    if (auto win = pressure || aim ? slowWin(side) : std::nullopt)
        return win;
    if (aim && aim->mates())
        return threat;
    if (pressure && pressure->as<Threatens>()->sequel != Threatens::Sequel::TargetIsLeft)
        return pressure;
    if (aim && aim->isGrave())
        return threat;
    if (auto grab = differingGrab(side))
        return grab;
    return firstFact(side, {BoardFact::Kind::KingHunt, BoardFact::Kind::PassedPawn});
}

std::optional<Proven> Blame::slowCause(Side side) const {
    using enum BoardFact::Kind;
    if (auto attack = firstFact(side, {Onslaught, LostCastling, BrokenPawns, Lever, Opposition}))
        return attack;
    if (auto pressure = differingPressure(side))
        return pressure;
    return firstFact(side, {Invasion, Castling, KingMarch, Centre});
}

/// Whether the same first move is soon played in the other line too.
bool Blame::comesAnyway(Side side) const {
    const std::vector<Move>& line = opinionOf(side).line;
    const MoveLine& other = side == Side::Allowed ? afterBetter_ : afterPlayed_;
    const int next = side == Side::Allowed ? 1 : 2;
    return !line.empty() && other.size() > next && other.move(next) == line.front();
}

std::optional<Proven> Blame::differingBait(Side side) {
    return comesAnyway(side) ? std::nullopt : prover_.bait(pathOf(side), opinionOf(side));
}

/// Whether the piece that is the target is won in the other line too, and not in a trade.
bool Blame::fallsAnyway(Side side, const Proven& threat) const {
    const Square target = threat.witness().originOf(*threat.as<Threatens>()->target, threat.first(), 0);
    const MoveLine& other = side == Side::Allowed ? afterBetter_ : afterPlayed_;
    const auto fall = other.fallOf(target, 0, pliesOfQuietLine);
    return fall && !isEvenTrade(other, fall->ply) && !(fall->ply > 0 && isEvenTrade(other, fall->ply - 1));
}

/// What is missed counts only if the move played takes nothing, and what is allowed only if it could be
/// saved.
std::optional<Proven> Blame::differingGrab(Side side) const {
    auto grab = prover_.grab(pathOf(side), opinionOf(side).line);
    if (!grab || comesAnyway(side))
        return std::nullopt;
    if (side == Side::Missed)
        return exchangeGain(evidence_.before, evidence_.played) > 0 ? std::nullopt : grab;
    const bool isOffered = afterPlayed_.move(1).to() == evidence_.played.to();
    return !isOffered && fallsAnyway(side, *grab) ? std::nullopt : grab;
}

/// The line of the better move must be the better one in material.
std::optional<Proven> Blame::differingPressure(Side side) const {
    auto pressure = prover_.pressure(pathOf(side), opinionOf(side).line);
    if (!pressure || netOf(afterBetter_, pliesOfQuietLine) <= netOf(afterPlayed_, pliesOfQuietLine))
        return std::nullopt;
    const bool gainsNothing = side == Side::Missed && netOf(afterBetter_, pressure->witness().size()) <= 0;
    const bool isGivenByChoice = pressure->as<Threatens>()->sequel == Threatens::Sequel::PieceFalls &&
                                 fallOf(evidence_) <= greatestFallForTime;
    return gainsNothing || isGivenByChoice || fallsAnyway(side, *pressure) ? std::nullopt : pressure;
}

/// A plain attack must not be there for the asking after the other move too.
std::optional<Proven> Blame::differingThreat(Side side) const {
    auto threat = prover_.threat(pathOf(side), opinionOf(side).line);
    if (!threat)
        return std::nullopt;
    const Aim aim = *aimBehind(*threat);
    const bool hitsMovedPiece = side == Side::Allowed && !aim.victims.empty() &&
                                aim.victims.front() == evidence_.played.destination();
    const bool goesOn = threat->as<Threatens>()->sequel == Threatens::Sequel::FollowUp;
    const bool isTrusted = side == Side::Allowed && !comesAnyway(side) &&
                           (goesOn || (aim.isGrave() && aim.kind != Aim::Kind::Blow));
    if (hitsMovedPiece || isTrusted)
        return threat;
    const Position& otherwise = side == Side::Allowed ? afterBetter_.position(1) : evidence_.before;
    const Move move = side == Side::Allowed ? afterPlayed_.move(1) : evidence_.played;
    const auto same = isLegalOrNull(otherwise, move) ? aimOf(otherwise, move) : std::nullopt;
    const bool isShared = (same && same->next.to() == aim.next.to()) || (comesAnyway(side) && !aim.mates());
    return isShared ? std::nullopt : threat;
}

/// What the move allows and the better one does not, or what only the better one brings about.
std::optional<Proven> Blame::differingFact(Side side, BoardFact::Kind kind) const {
    auto fact = prover_.fact(pathOf(side), opinionOf(side), kind);
    if (!fact)
        return std::nullopt;
    const std::vector<Move>& best = evidence_.best.line;
    const bool isShared =
        side == Side::Allowed
            ? prover_.fact({best.front()}, {-evidence_.best.score, {best.begin() + 1, best.end()}}, kind)
                  .has_value()
            : prover_.fact({}, {-evidence_.reply.score, afterPlayed_.moves()}, kind).has_value();
    return isShared ? std::nullopt : fact;
}

std::optional<Proven> Blame::firstFact(Side side, std::initializer_list<BoardFact::Kind> kinds) const {
    for (const BoardFact::Kind kind : kinds)
        if (auto fact = differingFact(side, kind))
            return fact;
    return std::nullopt;
}

std::optional<Proven> Blame::firstFlaw(std::initializer_list<Flaw::Kind> kinds) const {
    for (const Flaw::Kind kind : kinds)
        if (auto flaw = prover_.flaw(afterPlayed_, afterBetter_, kind))
            return flaw;
    return std::nullopt;
}

} // namespace sightline
