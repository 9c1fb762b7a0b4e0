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

Sequel sequelOfAttack(const MoveLine& line, int first, Square victim) {
    const int next = first + 2;
    const bool flees = line.move(first + 1).from() == victim;
    if (flees && line.captures(first + 1) && line.profitOf(first + 1) <= 0 &&
        safeMovesOf(line.position(first + 1), victim) <= 2)
        return Sequel::NoRetreat;
    if (next >= line.size() || line.position(next).inCheck() ||
        (line.captures(first + 1) && (!flees || isTakenAtOnce(line, first + 1))))
        return Sequel::None;
    const bool wins = line.captures(next) && line.profitOf(next) > 0;
    return wins || aimOf(line, next) ? Sequel::FollowUp : Sequel::None;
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

std::optional<Proven> Prover::threat(const Path& path, const std::vector<Move>& proposal) const {
    if (proposal.size() < 2)
        return std::nullopt;
    const int first = static_cast<int>(path.size());
    const MoveLine line = lineOf(path, proposal);
    const auto shown = [&](Sequel sequel, int plies) {
        return proven(Threatens{sequel}, line, first, line.restAfter(std::min(line.size(), first + plies)));
    };
    const auto aim = aimOf(line, first);
    if (!aim && line.size() > first + 3 && leadsIn(line, first) && aimOf(line, first + 2))
        return shown(Sequel::SecondAim, 5);
    if (!aim || (line.move(first + 1).to() == line.move(first).to() && !aim->mates()))
        return std::nullopt;
    if (aim->victims.empty() || aim->kind == Aim::Kind::LinesUp)
        return shown(Sequel::None, 3);

    // An attack on a piece that the engine calmly leaves where it is explains nothing.
    const Square victim = aim->victims.front();
    const bool isIgnored = aim->kind != Aim::Kind::TwoPieces && !line.captures(first + 1) &&
                           !line.checks(first + 1) && winningsOn(line.position(first + 2), victim) > 0 &&
                           !line.fallOf(victim, first + 2, first + 5);
    const Sequel sequel = aim->isGrave() ? Sequel::None : sequelOfAttack(line, first, victim);
    const bool isTrifle = sequel == Sequel::None && line.position(first + 1).at(victim).is(PieceType::Pawn);
    return isIgnored || isTrifle ? std::nullopt : std::optional(shown(sequel, 3));
}

std::optional<Proven> Prover::pressure(const Path& path, const std::vector<Move>& proposal) const {
    if (proposal.empty())
        return std::nullopt;
    const int first = static_cast<int>(path.size());
    const int end = first + static_cast<int>(proposal.size());
    const MoveLine line = lineOf(path, proposal);
    const Position& start = line.position(first);
    const Color winner = start.sideToMove();

    // 1. The piece that is aimed at falls.
    const auto aim = aimOf(line, first);
    const Bitboard aimedAt = aim && !aim->victims.empty() ? aim->victims.front() : Bitboard();
    for (const Square victim : aimedAt)
        if (const auto fall = line.fallOf(victim, first, std::min(end, first + pliesOfPressure));
            fall && line.profitOf(fall->ply) > 0 && !isEvenTrade(line, fall->ply - 1))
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
    const bool isTraded =
        line.profitOf(gain->ply) <= 0 || (gain->ply > first && line.captures(gain->ply - 1));
    if (!isTraded && square == target && gain->ply < first + pliesOfPressure) {
        const Move blow = line.move(first);
        const Bitboard hit = attackedFrom(line.position(first + 1), blow.destination()) | blow.to() | aimedAt;
        const bool isSoon = gain->ply <= first + pliesSoon;
        if ((hit & (start.attackersOf(target, !winner) | target)) || (isSoon && (aim || line.checks(first))))
            return shown(Sequel::TargetFalls);
        if (isSoon)
            return shown(Sequel::TargetIsLeft);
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
    if (exchangeGain(line.position(first), capture) <= owed || line.profitOf(first) <= 0)
        return std::nullopt;
    return proven(Threatens{Sequel::TargetFalls, capture.captureSquare()}, line, first,
                  line.restAfter(first + 1));
}

} // namespace sightline
