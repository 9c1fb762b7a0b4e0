#include "chess/rules/MoveGen.h"
#include "chess/tactics/Captures.h"
#include "teach/coach/Aim.h"
#include "teach/coach/Blame.h"
#include "teach/coach/Structure.h"

#include <algorithm>

namespace sightline {
namespace {

/// In centipawns. A piece that is lost in the long run explains no smaller fall.
constexpr int leastFallOfSlowWin = 160;

} // namespace

std::optional<Proven> Blame::quietCause() {
    using enum BoardFact::Kind;
    // 1. What decides the game.
    for (const Side side : {Side::Allowed, Side::Missed})
        for (const auto kind : {MatingAttack, EndlessChecks, Promotion, LostEnding, DrawnEnding})
            if (auto decisive = differingFact(side, kind))
                return decisive;

    // 2. The causal test.
    prover_.askAll({secondLookAfter({}), secondLookAfter(played_)});
    const Side key = keySide();
    std::vector<Side> passing;
    std::vector<Side> failing;
    for (const Side side : {key, key == Side::Allowed ? Side::Missed : Side::Allowed})
        (isThePoint(side) ? passing : failing).push_back(side);

    // 3. What is won comes before anything slight. Where several moves would win it, one may stand for all.
    for (const auto causeOn : {&Blame::sharpCauseOn, &Blame::slightCauseOn})
        for (const auto& sides : {passing, failing})
            if (auto cause = (this->*causeOn)(sides))
                return cause;
    if (!passing.empty())
        return std::nullopt;

    // 4. No one move is the point, so the fault is that of the move played.
    for (const auto kind : {Undeveloped, Retreat})
        if (auto fact = slightFact(Side::Allowed, kind))
            return fact;
    auto threat = differingThreat(Side::Allowed);
    const auto aim = threat ? aimBehind(*threat) : std::nullopt;
    const bool hitsPawn = aim && !aim->isGrave() &&
                          threat->as<Threatens>()->sequel == Threatens::Sequel::None &&
                          threat->witness().position(2).at(aim->victims.front()).is(PieceType::Pawn);
    return hitsPawn ? std::nullopt : threat;
}

std::optional<Proven> Blame::sharpCauseOn(const std::vector<Side>& sides) {
    for (const Side side : sides)
        if (auto sharp = sharpCause(side))
            return sharp;
    return std::ranges::count(sides, Side::Allowed) > 0 ? causeInOtherReply() : std::nullopt;
}

/// A difference that lasts, or else a gain of time.
std::optional<Proven> Blame::slightCauseOn(const std::vector<Side>& sides) {
    using enum BoardFact::Kind;
    for (const Side side : sides)
        for (const auto kind : {KingStuck, BadExchange, PassedPawn, KingOpened, Traded, DoubledPawns})
            if (auto fact = slightFact(side, kind))
                return fact;
    for (const Side side : sides)
        if (auto threat = differingThreat(side); threat && (isThePoint(side) || chasesMovedPiece(*threat)))
            return threat;
    return std::nullopt;
}

/// The engine's best line once the side's first move is forbidden, for whoever is to move there.
std::optional<Opinion> Blame::rivalOf(Side side) const {
    const std::vector<Move>& line = opinionOf(side).line;
    for (const Opinion& opinion : answerTo(secondLookAfter(pathOf(side)), evidence_.findings))
        if (!line.empty() && opinion.line.front() != line.front())
            return opinion;
    return std::nullopt;
}

/// How much of the fall goes if the side's first move is forbidden.
int Blame::shareOf(Side side) const {
    const std::vector<Opinion> lines = answerTo(secondLookAfter(pathOf(side)), evidence_.findings);
    const auto rival = rivalOf(side);
    if (!rival)
        return lines.empty() ? 0 : fallOf(evidence_);
    // A move that the second look does not rank first is no better than its rival.
    const int own = (boundedWorthOf(opinionOf(side).score) + boundedWorthOf(lines.front().score)) / 2;
    return lines.front() == *rival ? 0 : own - boundedWorthOf(rival->score);
}

/// The fall may be shared by the two moves and by the fault of the move played itself.
bool Blame::isThePoint(Side side) const {
    return shareOf(side) > std::max(asGoodMargin, fallOf(evidence_) / 3);
}

Blame::Side Blame::keySide() const {
    const bool isMissed = isThePoint(Side::Missed) && shareOf(Side::Missed) > shareOf(Side::Allowed);
    return isMissed ? Side::Missed : Side::Allowed;
}

/// Where another reply is as good as the engine's first, that one may be easier to understand.
std::optional<Proven> Blame::causeInOtherReply() {
    const auto rival = rivalOf(Side::Allowed);
    if (!rival || isThePoint(Side::Allowed))
        return std::nullopt;
    Evidence evidence = evidence_;
    evidence.reply = *rival;
    Blame other(evidence);
    auto cause = other.allowedLoss(leastToExplainFall());
    if (!cause)
        cause = other.sharpCause(Side::Allowed);
    prover_.askAll(other.queries());
    // A pawn that only one of two good replies goes for is not the cause.
    const Threatens* threat = cause ? cause->as<Threatens>() : nullptr;
    const bool isOnPawn = threat != nullptr && threat->target &&
                          afterPlayed_.position(1).at(*threat->target).is(PieceType::Pawn);
    return isOnPawn ? std::nullopt : cause;
}

/// It explains no more than a pawn would. A second choice that is as bad as the move played must show it too,
/// and a good one must not.
std::optional<Proven> Blame::slightFact(Side side, BoardFact::Kind kind) const {
    const auto tellsGoodFromBad = [&](Side tested) {
        auto rival = rivalOf(tested);
        if (!rival || isThePoint(tested))
            return true;
        if (tested == Side::Allowed)
            rival = lineOf(evidence_.played, *rival);
        return factIn(*rival, side, kind).has_value() == (tested == side);
    };
    auto fact = leastToExplainFall() == 1 ? differingFact(side, kind) : std::nullopt;
    return fact && tellsGoodFromBad(Side::Allowed) && tellsGoodFromBad(Side::Missed) ? fact : std::nullopt;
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
    auto slow = pressure || aim ? slowWin(side) : std::nullopt;
    if (slow && slow->as<Wins>()->points >= leastToExplainFall())
        return slow;
    // A threat that can be parried is the cause only if no other move would do.
    if (aim && aim->mates() && isThePoint(side))
        return threat;
    // A pawn is too little for a great fall, but counts where no attack explains it.
    auto hunt = differingFact(side, BoardFact::Kind::KingHunt);
    if (leastToExplainFall() > 1) {
        if (hunt || slow)
            return hunt ? hunt : slow;
        if (auto win = side == Side::Allowed ? allowedLoss(1) : missedWin(1))
            return win;
    }
    const bool isSoon = pressure && side == Side::Allowed && pressure->witness().size() <= pliesCompared + 1;
    if (pressure && (isSoon || isThePoint(side)))
        return pressure;
    if (aim && aim->isGrave() && (isThePoint(side) || chasesMovedPiece(*threat)))
        return threat;
    if (auto grab = differingGrab(side))
        return grab;
    return hunt;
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
    return isWonIn(side == Side::Allowed ? afterBetter_ : afterPlayed_, target);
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
    const Points taken = std::max(0, exchangeGain(evidence_.before, evidence_.played));
    const bool gainsNothing =
        side == Side::Missed && netOf(afterBetter_, pressure->witness().size()) <= taken;
    const bool isGivenByChoice = pressure->as<Threatens>()->sequel == Threatens::Sequel::PieceFalls &&
                                 fallOf(evidence_) < leastFallOfSlowWin;
    return gainsNothing || isGivenByChoice || fallsAnyway(side, *pressure) ? std::nullopt : pressure;
}

bool Blame::chasesMovedPiece(const Proven& threat) const {
    const auto aim = threat.first() == 1 ? aimOf(threat.witness(), 1) : std::nullopt;
    return aim && !aim->victims.empty() && aim->victims.front() == evidence_.played.destination();
}

/// The same threat must not be there for the asking after the other move too.
std::optional<Proven> Blame::differingThreat(Side side) const {
    auto threat = prover_.threat(pathOf(side), opinionOf(side).line);
    if (!threat || chasesMovedPiece(*threat))
        return threat;
    const auto aim = aimBehind(*threat);
    if (comesAnyway(side) && !(aim && aim->mates()))
        return std::nullopt;
    if (!aim || (side == Side::Allowed && isThePoint(side)))
        return threat;
    const Position& otherwise = side == Side::Allowed ? afterBetter_.position(1) : evidence_.before;
    const Move move = side == Side::Allowed ? afterPlayed_.move(1) : evidence_.played;
    const auto same = isLegalOrNull(otherwise, move) ? aimOf(otherwise, move) : std::nullopt;
    return same && same->next.to() == aim->next.to() ? std::nullopt : threat;
}

/// A fact against the mover, or for them, in a line that begins with their move and has their score.
std::optional<Proven> Blame::factIn(const Opinion& whole, Side side, BoardFact::Kind kind) const {
    if (side == Side::Missed)
        return prover_.fact({}, whole, kind);
    return prover_.fact({whole.line.front()}, {-whole.score, {whole.line.begin() + 1, whole.line.end()}},
                        kind);
}

/// What the move allows and the better one does not, or what only the better one brings about.
std::optional<Proven> Blame::differingFact(Side side, BoardFact::Kind kind) const {
    const Opinion played = lineOf(evidence_.played, evidence_.reply);
    const bool isShared = factIn(side == Side::Allowed ? evidence_.best : played, side, kind).has_value();
    return isShared ? std::nullopt : factIn(side == Side::Allowed ? played : evidence_.best, side, kind);
}

} // namespace sightline
