#include "chess/tactics/Captures.h"
#include "chess/tactics/ForcingSearch.h"
#include "chess/tactics/Geometry.h"
#include "teach/coach/Aim.h"
#include "teach/coach/Prover.h"
#include "teach/coach/Structure.h"

#include <algorithm>

namespace sightline {
namespace {

/// A piece is under pressure if the engine's lines give it up within so many plies, and for as many again.
constexpr int pliesOfPressure = 9;
/// A line that the engine cut shorter than this bears nothing out, and contradicts nothing.
constexpr int pliesOfWholeLine = 6;

using Sequel = Threatens::Sequel;

/// Whether the piece that moves is simply taken.
bool isTakenUp(const MoveLine& line, int ply) {
    return ply + 1 < line.size() && line.move(ply + 1).to() == line.move(ply).to();
}

/// An attack on a piece that the engine calmly leaves where it is explains nothing.
bool isIgnored(const MoveLine& line, int ply, const Aim& aim) {
    if (aim.victims.empty() || aim.hitsTwo() || ply + 1 >= line.size())
        return false;
    const Square victim = aim.victims.front();
    return !line.captures(ply + 1) && !line.checks(ply + 1) &&
           !attackOf(line.position(ply + 1), line.move(ply + 1)) &&
           winningsOn(line.position(ply + 2), victim) > 0 && !line.fallOf(victim, ply + 2, ply + 5);
}

/// What the side to move at `first` has won once the line is at rest after `ply`.
Points netGainIn(const MoveLine& line, int first, int ply) {
    const Color winner = line.position(first).sideToMove();
    return materialLead(line.position(line.restAfter(std::min(ply, line.size()))), winner) -
           materialLead(line.position(first), winner);
}

/// Whether move(ply) wins something, drives the king away, or goes for more than a pawn. After a capture it
/// may only make up for that.
bool strikes(const MoveLine& line, int ply) {
    if (ply >= line.size() || line.position(ply).inCheck() || isEvenTrade(line, ply))
        return false;
    const auto aim = aimOf(line, ply);
    if (aim && aim->isGrave() && (aim->kind != Aim::Kind::Blow || aim->victims.empty()))
        return true;
    if (line.captures(ply - 1))
        return line.checks(ply) && netGainIn(line, ply - 2, ply + 1) > 0;
    const bool drivesKing =
        line.checks(ply) && line.move(ply).from() == line.move(ply - 2).to() && ply + 1 < line.size() &&
        line.move(ply + 1).from() == line.position(ply + 1).king(line.position(ply + 1).sideToMove());
    const bool attacks = aim && !aim->isGrave() && !isIgnored(line, ply, *aim) && !isTakenUp(line, ply) &&
                         worthOf(line.position(ply + 1).at(aim->victims.front())) > 1;
    return (line.profitOf(ply) > 0 && exchangeGain(line.position(ply), line.move(ply)) > 0) ||
           (drivesKing && !line.captures(ply + 1)) || attacks;
}

/// Whether the winner's second move strikes, and at least half of the other lines have that move or strike
/// too.
bool goesOn(const std::vector<MoveLine>& lines, int first) {
    const int second = first + 2;
    if (!strikes(lines.front(), second))
        return false;
    if (const auto aim = aimOf(lines.front(), second); aim && aim->mates())
        return true;
    const auto agrees = [&, next = lines.front().move(second)](const MoveLine& line) {
        return strikes(line, second) || (line.size() > second + 2 && line.move(second + 2) == next);
    };
    return 2 * std::ranges::count_if(lines, agrees) > std::ssize(lines);
}

/// For a first move with no aim of its own, which may force or prepare the second.
std::optional<Sequel> sequelToQuietMove(const std::vector<MoveLine>& lines, int first) {
    if (!goesOn(lines, first))
        return std::nullopt;
    const MoveLine& line = lines.front();
    const int second = first + 2;
    const auto next = aimOf(line, second);
    if (next && leadsIn(line, first))
        return Sequel::SecondAim;
    const bool isLinked = prepares(line, first, second) || line.move(second).from() == line.move(first).to();
    const bool isFree = !isTakenUp(line, first) && !line.position(first).inCheck();
    const bool matters = isLinked || line.captures(second) || (next && next->isGrave());
    return isFree && matters ? std::optional(Sequel::FollowUp) : std::nullopt;
}

/// None if the engine's lines show that the aim is not what matters.
std::optional<Sequel> sequelToAim(const std::vector<MoveLine>& lines, int first, const Aim& aim,
                                  Weight weight, EngineScore score) {
    // 1. It is aimed at no piece, or the engine does not heed it.
    const MoveLine& line = lines.front();
    if (isTakenUp(line, first) && !aim.mates())
        return std::nullopt;
    if (aim.victims.empty() || aim.kind == Aim::Kind::LinesUp)
        return Sequel::None;
    if (isIgnored(line, first, aim))
        return std::nullopt;

    // 2. A tactic counts unless the piece steps out of it for nothing.
    const Square victim = aim.victims.front();
    const bool isDecisive = weight != Weight::Slight && score.worth() >= winningScore;
    const auto winsNothing = [first](const MoveLine& each) { return netGainIn(each, first, first + 5) <= 0; };
    const bool fails = aim.kind == Aim::Kind::SecondPiece
                           ? std::ranges::any_of(lines, winsNothing)
                           : (aim.hitsTwo() || line.move(first + 1).from() == victim) && winsNothing(line);
    if (aim.isGrave() && !fails)
        return Sequel::None;
    if (aim.isGrave())
        return isDecisive && !aim.hitsTwo() ? std::optional(Sequel::NoGoodAnswer) : std::nullopt;

    // 3. A plain attack may lead to a second blow, but not just to the same piece being chased.
    const int second = first + 2;
    const bool hitsPawn = line.position(first + 1).at(victim).is(PieceType::Pawn);
    if (goesOn(lines, first) && !(hitsPawn && weight == Weight::Great)) {
        const auto next = aimOf(line, second);
        const bool chasesOn =
            next && !next->isGrave() && line.originOf(next->victims.front(), second + 1, first) == victim;
        if (line.captures(second) || (next ? !chasesOn : !hitsPawn))
            return Sequel::FollowUp;
    }
    if (hitsPawn)
        return std::nullopt;
    if (isDecisive)
        return Sequel::NoGoodAnswer;
    const bool retreats = std::ranges::all_of(lines, [&](const MoveLine& each) {
        return each.move(first + 1).from() == victim && !each.captures(first + 1);
    });
    return weight != Weight::Great && retreats && !line.captures(first) ? Sequel::GainOfTime : Sequel::None;
}

/// The greatest of the gains that come in time. `owed` is what the winner must first win back.
std::optional<MoveLine::Gain> greatestGainIn(const MoveLine& line, int first, Points owed) {
    const Color winner = line.position(first).sideToMove();
    std::optional<MoveLine::Gain> greatest;
    Points least = std::max(1, owed + 1);
    while (const auto gain = line.firstGain(winner, least, first, pliesOfPressure)) {
        if (gain->ply >= first + pliesOfPressure + (gain->points - owed > 1 ? 2 : 0))
            break;
        greatest = gain;
        least = gain->points + 2;
    }
    return greatest;
}

} // namespace

std::optional<Aim> aimBehind(const Proven& threat) {
    const bool isSecond = threat.as<Threatens>()->sequel == Sequel::SecondAim;
    return aimOf(threat.witness(), threat.first() + (isSecond ? 2 : 0));
}

std::vector<MoveLine> Prover::linesLike(const Path& path, const std::vector<Move>& proposal) {
    askAll({secondLookAfter(lineOf(path, proposal).movesUntil(static_cast<int>(path.size()) + 1))});
    return linesSeen(path, proposal);
}

std::vector<MoveLine> Prover::linesSeen(const Path& path, const std::vector<Move>& proposal) const {
    std::vector<MoveLine> lines{lineOf(path, proposal)};
    const int first = static_cast<int>(path.size());
    const auto add = [&](const Path& from, const std::vector<Move>& moves) {
        const MoveLine line = lineOf(from, moves);
        if (std::ssize(from) + std::ssize(moves) >= first + pliesOfWholeLine &&
            line.move(first) == proposal.front() && line.moves() != lines.front().moves())
            lines.push_back(line);
    };
    for (const Query& look : {firstLookAfter(path), secondLookAfter(path)})
        for (const Opinion& opinion : answerTo(look, findings_))
            add(path, opinion.line);
    const Path reached = lines.front().movesUntil(first + 1);
    for (const Opinion& defence : goodOnesOf(answerTo(secondLookAfter(reached), findings_)))
        add(reached, defence.line);
    return lines;
}

std::optional<Proven> Prover::threat(const Path& path, const Opinion& proposal, Weight weight) {
    if (proposal.line.size() < 2)
        return std::nullopt;
    const int first = static_cast<int>(path.size());
    const std::vector<MoveLine> lines = linesLike(path, proposal.line);
    const MoveLine& line = lines.front();
    const auto aim = aimOf(line, first);
    const auto sequel =
        aim ? sequelToAim(lines, first, *aim, weight, proposal.score) : sequelToQuietMove(lines, first);
    if (!sequel)
        return std::nullopt;
    const int plies = sequel == Sequel::SecondAim || sequel == Sequel::NoGoodAnswer ? 5 : 3;
    return proven(Threatens{*sequel}, line, first, line.restAfter(std::min(line.size(), first + plies)));
}

std::optional<Proven> Prover::pressure(const Path& path, const Opinion& proposal, Weight weight) {
    if (proposal.line.empty() || proposal.score.worth() <= -winningScore)
        return std::nullopt;
    // 1. Every line loses material.
    const int first = static_cast<int>(path.size());
    const std::vector<MoveLine> lines = linesLike(path, proposal.line);
    const MoveLine& main = lines.front();
    const Position& start = main.position(first);
    const Points owed = materialLead(start_, start.sideToMove()) - materialLead(start, start.sideToMove());
    std::vector<MoveLine::Gain> gains;
    for (const MoveLine& line : lines)
        if (const auto gain = greatestGainIn(line, first, owed))
            gains.push_back(*gain);
    if (lines.size() < 2 || gains.size() < lines.size())
        return std::nullopt;

    // 2. It has a name if it is the same piece each time, and not too little to be the point.
    const auto victimIn = [&](std::size_t index) {
        return dearestVictimIn(lines[index], first, gains[index].end);
    };
    std::optional<Square> target = victimIn(0);
    for (std::size_t index = 1; index < lines.size(); ++index)
        if (victimIn(index) != target)
            target.reset();
    const Points least = std::ranges::min(gains, {}, &MoveLine::Gain::points).points - owed;
    if (least == 1 && main.captures(first) && exchangeGain(start, main.move(first)) <= 0 &&
        target == main.move(first).captureSquare())
        return std::nullopt; // it can be taken back, so the engine leaves it by choice
    const Bitboard hit =
        attackedFrom(main.position(first + 1), main.move(first).destination()) | main.move(first).to();
    const bool isInView = target && ((main.checks(first) && gains.front().ply <= first + 4) ||
                                     (hit & (start.attackersOf(*target, !start.sideToMove()) | *target)));
    const bool isPawn = target && start.at(*target).is(PieceType::Pawn);
    if (isPawn ? weight == Weight::Great || !isInView : least < 2)
        target.reset();
    // What has no name must at least show in the score.
    if (!target && proposal.score.worth() < winningScore / 2)
        return std::nullopt;
    return proven(Threatens{Sequel::Loss, target}, main, first, gains.front().end);
}

std::optional<Proven> Prover::grab(const Path& path, const std::vector<Move>& proposal) const {
    const int first = static_cast<int>(path.size());
    const MoveLine line = lineOf(path, proposal);
    if (proposal.empty() || !line.captures(first))
        return std::nullopt;
    const Move capture = line.move(first);
    const Points owed = first > 0 ? gainOf(line.position(first - 1), line.move(first - 1))
                                  : (lastCapture_ == capture.to() ? matePoints : 0);
    const int end = line.restAfter(first + 1);
    const bool isKept = 2 * netGainIn(line, first, first + 1) > line.profitOf(first);
    if (exchangeGain(line.position(first), capture) <= owed || line.profitOf(first) <= 0 || !isKept)
        return std::nullopt;
    return proven(Threatens{Sequel::Loss, capture.captureSquare()}, line, first, end);
}

} // namespace sightline
