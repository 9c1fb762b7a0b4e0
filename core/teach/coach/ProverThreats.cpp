#include "chess/tactics/Captures.h"
#include "chess/tactics/ForcingSearch.h"
#include "chess/tactics/Geometry.h"
#include "teach/coach/Aim.h"
#include "teach/coach/Prover.h"
#include "teach/coach/Structure.h"

namespace sightline {
namespace {

/// A piece is under pressure if the engine's line gives it up within so many plies, and for as many again.
constexpr int pliesOfPressure = 9;
constexpr int pliesOfPressureOnPiece = 11;
/// Within so many plies, a capture needs no other link to the first move.
constexpr int pliesSoon = 4;

using Sequel = Threatens::Sequel;

/// Whether the winner's second move wins something, or goes for more than a pawn.
bool goesOn(const MoveLine& line, int first) {
    const int next = first + 2;
    if (next >= line.size() || line.position(next).inCheck())
        return false;
    if (line.captures(next) && line.profitOf(next) > 0)
        return true;
    const auto aim = aimOf(line, next);
    return aim && (aim->isGrave() || worthOf(line.position(next + 1).at(aim->victims.front())) > 1);
}

/// Whether the piece that moves is simply taken.
bool isTakenUp(const MoveLine& line, int ply) {
    return ply + 1 < line.size() && line.move(ply + 1).to() == line.move(ply).to();
}

/// An attack on a piece that the engine calmly leaves where it is explains nothing.
bool isIgnored(const MoveLine& line, int ply, const Aim& aim) {
    if (aim.victims.empty() || aim.kind == Aim::Kind::TwoPieces || ply + 1 >= line.size())
        return false;
    const Square victim = aim.victims.front();
    return !line.captures(ply + 1) && !line.checks(ply + 1) &&
           !attackOf(line.position(ply + 1), line.move(ply + 1)) &&
           winningsOn(line.position(ply + 2), victim) > 0 && !line.fallOf(victim, ply + 2, ply + 5);
}

/// The greatest of the gains that come in time. `owed` is what the winner must first win back.
std::optional<MoveLine::Gain> greatestGainIn(const MoveLine& line, int first, Points owed) {
    const Position& start = line.position(first);
    std::optional<MoveLine::Gain> greatest;
    Points least = std::max(1, owed + 1);
    while (const auto gain = line.firstGain(start.sideToMove(), least, first, pliesOfPressure)) {
        const bool isPiece = gain->points - owed > 1 && !isEndgame(start);
        if (gain->ply >= first + (isPiece ? pliesOfPressureOnPiece : pliesOfPressure))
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

std::optional<Proven> Prover::threat(const Path& path, const std::vector<Move>& proposal) const {
    if (proposal.size() < 2)
        return std::nullopt;
    const int first = static_cast<int>(path.size());
    const MoveLine line = lineOf(path, proposal);
    const auto shown = [&](Sequel sequel, int plies) {
        return proven(Threatens{sequel}, line, first, line.restAfter(std::min(line.size(), first + plies)));
    };
    // 1. The aim comes with the second move.
    const auto aim = aimOf(line, first);
    const auto second = line.size() > first + 2 ? aimOf(line, first + 2) : std::nullopt;
    const bool growsGrave = second && second->isGrave();
    if (!aim && second && goesOn(line, first) && leadsIn(line, first) &&
        !isIgnored(line, first + 2, *second) && (growsGrave || !isTakenUp(line, first + 2)))
        return shown(Sequel::SecondAim, 5);
    const bool advances = line.position(first).at(line.move(first).from()).is(PieceType::Pawn);
    if (!aim && (advances || growsGrave) && !line.captures(first + 1) && goesOn(line, first) &&
        prepares(line, first, first + 2))
        return shown(Sequel::FollowUp, 3);
    if (!aim || (isTakenUp(line, first) && !aim->mates()))
        return std::nullopt;
    if (aim->victims.empty() || aim->kind == Aim::Kind::LinesUp)
        return shown(Sequel::None, 3);

    // 2. It comes with the first, and another may follow.
    if (isIgnored(line, first, *aim))
        return std::nullopt;
    const bool followsUp =
        !aim->isGrave() && (growsGrave || !line.captures(first + 1)) && goesOn(line, first);
    return shown(followsUp ? Sequel::FollowUp : Sequel::None, 3);
}

std::optional<Proven> Prover::pressure(const Path& path, const std::vector<Move>& proposal) const {
    if (proposal.empty())
        return std::nullopt;
    const int first = static_cast<int>(path.size());
    const int end = first + static_cast<int>(proposal.size());
    const MoveLine line = lineOf(path, proposal);
    const Position& start = line.position(first);
    const Color winner = start.sideToMove();

    // 1. The piece that is aimed at falls. A captor that can be taken back aims at nothing.
    const bool isTrade = line.captures(first) && exchangeGain(start, line.move(first)) <= 0;
    const auto aim = isTrade ? std::nullopt : aimOf(line, first);
    const Bitboard aimedAt = aim && !aim->victims.empty() ? aim->victims.front() : Bitboard();
    for (const Square victim : aimedAt)
        if (const auto fall = line.fallOf(victim, first, std::min(end, first + pliesOfPressure));
            fall && line.profitOf(fall->ply) > 0 &&
            materialLead(line.position(line.restAfter(fall->ply + 1)), winner) > materialLead(start, winner))
            return proven(Threatens{Sequel::TargetFalls, victim}, line, first, line.restAfter(fall->ply + 1));

    // 2. Another falls where it stands, and not in a trade.
    const Points owed = materialLead(start_, winner) - materialLead(start, winner);
    const auto gain = greatestGainIn(line, first, owed);
    if (!gain || gain->ply >= end || !line.captures(gain->ply))
        return std::nullopt;
    const Square square = line.move(gain->ply).captureSquare();
    const Square target = line.originOf(square, gain->ply, first);
    const auto shown = [&](Sequel sequel) {
        return proven(Threatens{sequel, target}, line, first, gain->end);
    };
    const bool answersCapture = gain->ply > first && line.captures(gain->ply - 1) &&
                                !(gain->ply > first + 1 && isEvenTrade(line, gain->ply - 2));
    const bool isTraded = line.profitOf(gain->ply) <= 0 || answersCapture || (gain->ply == first && isTrade);
    if (!isTraded && square == target && gain->ply < first + pliesOfPressure) {
        const Move blow = line.move(first);
        const Bitboard hit = attackedFrom(line.position(first + 1), blow.destination()) | blow.to() | aimedAt;
        if ((hit & (start.attackersOf(target, !winner) | target)) || gain->ply <= first + pliesSoon)
            return shown(Sequel::TargetFalls);
    }

    // 3. A whole piece is worth a word however it comes to fall.
    const bool isPiece = gain->points - owed > 1 && line.profitOf(gain->ply) > 1 && gain->end < end;
    const bool forces = aim || line.checks(first) || line.captures(first);
    return isPiece && forces ? std::optional(shown(Sequel::PieceFalls)) : std::nullopt;
}

std::optional<Proven> Prover::grab(const Path& path, const std::vector<Move>& proposal) const {
    const int first = static_cast<int>(path.size());
    const MoveLine line = lineOf(path, proposal);
    if (proposal.empty() || !line.captures(first))
        return std::nullopt;
    const Move capture = line.move(first);
    const bool takesBack = captureBefore(line, first) == capture.to();
    const Points owed =
        !takesBack ? 0 : (first == 0 ? matePoints : gainOf(line.position(first - 1), line.move(first - 1)));
    const int end = line.restAfter(first + 1);
    const Color winner = line.position(first).sideToMove();
    const bool isKept = materialLead(line.position(end), winner) > materialLead(line.position(first), winner);
    if (exchangeGain(line.position(first), capture) <= owed || line.profitOf(first) <= 0 || !isKept)
        return std::nullopt;
    return proven(Threatens{Sequel::TargetFalls, capture.captureSquare()}, line, first, end);
}

} // namespace sightline
