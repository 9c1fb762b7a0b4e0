#include "chess/rules/MoveGen.h"
#include "chess/tactics/Captures.h"
#include "teach/coach/Aim.h"
#include "teach/coach/Blame.h"
#include "teach/coach/Structure.h"

#include <algorithm>

namespace sightline {
namespace {

bool hasSequel(const Proven& threat) {
    return threat.as<Threatens>()->sequel != Threatens::Sequel::None;
}

} // namespace

std::optional<Proven> Blame::quietCause() {
    using enum BoardFact::Kind;
    // 1. What decides the game.
    for (const Side side : {Side::Allowed, Side::Missed})
        for (const auto kind : {MatingAttack, EndlessChecks, Promotion, LostEnding, DrawnEnding})
            if (auto decisive = differingFact(side, kind))
                return decisive;

    // 2. The causal test says on which side to look first.
    std::array sides{Side::Allowed, Side::Missed};
    const bool isFaultOfMove =
        weight() == Weight::Great ? !isMostlyMissed() : isThePoint(Side::Allowed) && !isMostlyMissed();
    if (isThePoint(Side::Missed) && !isFaultOfMove)
        std::ranges::reverse(sides);

    // 3. The sharper cause comes first.
    for (const auto causeOn : {&Blame::sharpCause, &Blame::causeInOtherReply, &Blame::forcingThreat,
                               &Blame::lastingDifference, &Blame::slightCause, &Blame::plan})
        for (const Side side : sides)
            if (auto cause = (this->*causeOn)(side))
                return cause;

    // 4. What is simply taken is the lesson if no other reply would do, even where something comes back
    // later.
    const bool isPlain = isThePoint(Side::Allowed) && !comesAnyway(Side::Allowed);
    return isPlain ? prover_.grab(played_, evidence_.reply.line) : std::nullopt;
}

/// One that no other move would stand in for, and that leads to something.
std::optional<Proven> Blame::forcingThreat(Side side) {
    auto threat = differingThreat(side);
    return threat && hasSequel(*threat) && (isThePoint(side) || chasesMovedPiece(*threat)) ? threat
                                                                                           : std::nullopt;
}

/// Whether the two moves are just two ways of taking the same piece.
bool Blame::takesOtherwise() const {
    return afterBetter_.captures(0) && afterBetter_.move(0).to() == evidence_.played.to();
}

/// It explains no great fall, unless nothing else tells the two moves apart.
std::optional<Proven> Blame::lastingDifference(Side side) {
    using enum BoardFact::Kind;
    const bool keepsMaterial =
        netOf(afterBetter_, pliesCompared + 2) <= netOf(afterPlayed_, pliesCompared + 2);
    for (const auto kind : {KingHunt, KingStuck, BadExchange, Post, PassedPawn, Traded, DoubledPawns}) {
        const bool isEnough =
            weight() != Weight::Great || (kind == Traded ? keepsMaterial : takesOtherwise());
        if (auto fact = isEnough ? lastingFact(side, kind) : std::nullopt)
            return fact;
    }
    return std::nullopt;
}

std::optional<Proven> Blame::slightCause(Side side) {
    using enum BoardFact::Kind;
    // 1. An attack that must be answered, or material that goes however the opponent begins.
    auto threat = differingThreat(side);
    if (threat &&
        (isThePoint(side) || chasesMovedPiece(*threat) || (hasSequel(*threat) && aimBehind(*threat))))
        return threat;
    if (auto pressure = side == Side::Allowed ? differingPressure(side) : std::nullopt)
        return pressure;

    // 2. No one move is the point, so the fault is that of the move played.
    const bool isOwnFault =
        !isThePoint(Side::Allowed) && !isThePoint(Side::Missed) && weight() == Weight::Slight;
    return isOwnFault ? lastingFact(side, Undeveloped) : std::nullopt;
}

/// What the first move sets going. It is too little where material tells the two lines apart.
std::optional<Proven> Blame::plan(Side side) {
    using enum BoardFact::Kind;
    const Points apart = netOf(afterBetter_, pliesOfQuietLine) - netOf(afterPlayed_, pliesOfQuietLine);
    if (apart > 1 || (weight() == Weight::Great && !isThePoint(side)))
        return std::nullopt;
    for (const auto kind : {Invasion, Wedge, BestPiece, BishopPair})
        if (auto fact = differingFact(side, kind);
            fact && (fact->as<BoardFact>()->ply < fact->first() || !comesAnyway(side)))
            return fact;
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

/// The causal test. The fall may be shared by the two moves and by the fault of the move played itself.
bool Blame::isThePoint(Side side) const {
    return shareOf(side) > std::max(asGoodMargin, fallOf(evidence_) / 3);
}

/// Whether more of the fall is an advantage let go than a disadvantage got.
bool Blame::isMostlyMissed() const {
    return boundedWorthOf(evidence_.best.score) > boundedWorthOf(evidence_.reply.score);
}

/// Where another reply is as good as the engine's first, that one may win by force.
std::optional<Proven> Blame::causeInOtherReply(Side side) {
    const auto rival = rivalOf(side);
    if (side == Side::Missed || !rival || isThePoint(side))
        return std::nullopt;
    Evidence evidence = evidence_;
    evidence.reply = *rival;
    Blame other(evidence);
    auto cause = other.allowedLoss(leastToExplainFall());
    prover_.askAll(other.queries());
    return cause && cause->as<Wins>()->measure != Wins::Measure::Regained ? cause : std::nullopt;
}

std::optional<Proven> Blame::winOn(Side side, Stake stake) {
    return side == Side::Allowed ? allowedLoss(stake) : missedWin(stake);
}

std::optional<Proven> Blame::sharpCause(Side side) {
    // 1. A piece that is offered, or one that is won slowly.
    if (auto bait = differingBait(side))
        return bait;
    auto threat = differingThreat(side);
    const auto aim = threat ? aimBehind(*threat) : std::nullopt;
    auto pressure = differingPressure(side);
    const auto target = pressure ? pressure->as<Threatens>()->target : std::nullopt;
    const bool isOnPawn =
        target && pressure->witness().position(pressure->first()).at(*target).is(PieceType::Pawn);
    const Stake stake{.least = isOnPawn ? 1 : 2, .isPatient = true};
    if (auto slow = pressure && weight() != Weight::Slight ? winOn(side, stake) : std::nullopt)
        return slow;

    // 2. A threat that can be parried is the cause only if no other move would do.
    if (aim && aim->mates() && isThePoint(side))
        return threat;
    const bool isLinked = aim || isThePoint(side);
    if (target && !isOnPawn && isLinked)
        return pressure;

    // 3. A pawn is too little for a great fall. It is a part of it, unless an attack explains more.
    if (weight() != Weight::Slight)
        for (const auto kind : {BoardFact::Kind::KingHunt, BoardFact::Kind::KingStuck})
            if (auto attack = lastingFact(side, kind); attack && attack->witness().checks(attack->first()))
                return attack;
    if (auto pawn = weight() == Weight::Great ? winOn(side, {.isFloor = true}) : std::nullopt)
        return pawn;
    if (target)
        return pressure;
    if (aim && aim->isGrave() && (isThePoint(side) || chasesMovedPiece(*threat)))
        return threat;
    if (auto hunt = weight() == Weight::Slight ? std::nullopt : lastingFact(side, BoardFact::Kind::KingHunt))
        return hunt;
    if (pressure && isLinked)
        return pressure;
    return differingGrab(side);
}

/// Whether the same first move is soon played in the other line too. For a capture any look counts.
bool Blame::comesAnyway(Side side) const {
    const std::vector<Move>& line = opinionOf(side).line;
    const MoveLine& other = side == Side::Allowed ? afterBetter_ : afterPlayed_;
    const int next = side == Side::Allowed ? 1 : 2;
    if (line.empty())
        return false;
    return (other.size() > next && other.move(next) == line.front()) ||
           (side == Side::Allowed && afterPlayed_.captures(1) && followsBetterMove(line.front()));
}

/// One that wins nothing by force must be the mover's chance, and not be made a move later in the other line.
std::optional<Proven> Blame::differingBait(Side side) {
    const bool onlyTrades = side == Side::Missed && evidence_.best.score.worth() <= asGoodMargin &&
                            evidence_.before.at(afterBetter_.move(0).from()).is(PieceType::Pawn);
    auto bait = comesAnyway(side) || onlyTrades ? std::nullopt : prover_.bait(pathOf(side), opinionOf(side));
    if (!bait || !std::holds_alternative<std::monostate>(bait->as<Baits>()->punishment))
        return bait;
    if (side == Side::Missed)
        return isMostlyMissed() && !takesOtherwise() ? bait : std::nullopt;
    return afterBetter_.size() > 3 && afterBetter_.move(3) == afterPlayed_.move(1) ? std::nullopt : bait;
}

/// What is missed counts only if the move played takes nothing.
std::optional<Proven> Blame::differingGrab(Side side) const {
    auto grab = prover_.grab(pathOf(side), opinionOf(side).line);
    const bool takesToo = side == Side::Missed && exchangeGain(evidence_.before, evidence_.played) > 0;
    return grab && !comesAnyway(side) && !takesToo && makesTheDifference(*grab) ? grab : std::nullopt;
}

std::optional<Proven> Blame::differingPressure(Side side) {
    auto pressure = prover_.pressure(pathOf(side), opinionOf(side), weight());
    const bool takesAsMuch = side == Side::Missed && exchangeGain(evidence_.before, evidence_.played) > 1;
    const bool isShared = side == Side::Allowed && comesAnyway(side);
    return pressure && !takesAsMuch && !isShared && makesTheDifference(*pressure) ? pressure : std::nullopt;
}

bool Blame::chasesMovedPiece(const Proven& threat) const {
    const auto aim = threat.first() == 1 ? aimOf(threat.witness(), 1) : std::nullopt;
    return aim && !aim->victims.empty() && aim->victims.front() == evidence_.played.destination();
}

/// The same threat must not be there for the asking after the other move too.
std::optional<Proven> Blame::differingThreat(Side side) {
    auto threat = prover_.threat(pathOf(side), opinionOf(side), weight());
    if (!threat || chasesMovedPiece(*threat))
        return threat;
    // The side that is worse anyway has missed a defence, and no chance.
    const auto aim = aimBehind(*threat);
    const bool onlyDefends = side == Side::Missed && evidence_.best.score.worth() < -asGoodMargin;
    if ((comesAnyway(side) || onlyDefends) && !(aim && aim->mates()))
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

/// One line may show a fact by chance, so every look at the two moves must tell them apart by it.
std::optional<Proven> Blame::lastingFact(Side side, BoardFact::Kind kind) const {
    auto fact = differingFact(side, kind);
    if (!fact || (fact->as<BoardFact>()->ply >= fact->first() && comesAnyway(side)))
        return std::nullopt;
    for (const Side tested : {Side::Allowed, Side::Missed})
        for (const Query& look : {firstLookAfter(pathOf(tested)), secondLookAfter(pathOf(tested))})
            for (Opinion seen : goodOnesOf(answerTo(look, evidence_.findings), 0)) {
                if (tested == Side::Allowed)
                    seen = lineOf(evidence_.played, seen);
                if (seen.line.size() > pliesCompared &&
                    factIn(seen, side, kind).has_value() != (tested == side))
                    return std::nullopt;
            }
    return fact;
}

} // namespace sightline
