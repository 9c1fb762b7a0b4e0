#include "teach/coach/Aim.h"

#include "chess/rules/MoveGen.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/ForcingSearch.h"
#include "chess/tactics/Geometry.h"
#include "chess/tactics/MateSearch.h"
#include "chess/tactics/Patterns.h"
#include "teach/coach/Structure.h"

#include <algorithm>

namespace sightline {
namespace {

constexpr int positionsForAim = 4'000;
constexpr MateAim threatenedByChecks{.moves = 3, .freeMoves = 0};
constexpr ForcingAim threatenedByForce{.moves = 2, .least = 2, .quietMoves = 0};

/// Says how the first of these new captures differs from a plain attack.
Aim aimOfCaptures(const Position& after, Square landing, const std::vector<Capture>& captures) {
    using enum Aim::Kind;
    const Move next = captures.front().move;
    const Square victim = next.captureSquare();
    const Bitboard hit = attackedFrom(after, landing);
    const auto worth = [&after](Square square) { return worthOf(after.at(square)); };
    if (!hit.has(victim))
        return {Uncovered, next, {victim}};
    if (worth(victim) > 1) {
        for (const sightline::Pin& pin : pinsOn(after, after.sideToMove()))
            if (pin.pinned == victim && !attackedFrom(after, victim).has(pin.pinner))
                return {pin.pinner == landing ? Pin : PinnedPiece, next, {victim, pin.behind}};
        const auto behind = pieceBehind(after, landing, victim);
        if (behind && worth(*behind) > worth(landing))
            return {Skewer, next, {victim, *behind}};
        const auto shields = [&](Move move) {
            return winningsOn(after.after(move), victim) == 0 && exchangeGain(after, move) >= 0 &&
                   !after.after(move).inCheck() && move.from() != victim;
        };
        if (safeMovesOf(after, victim) == 0 && std::ranges::none_of(legalMoves(after), shields))
            return {Trap, next, {victim}};
    }
    if (captures.size() > 1 && hit.has(captures[1].move.captureSquare()))
        return {TwoPieces, next, {victim, captures[1].move.captureSquare()}};
    return {Piece, next, {victim}};
}

std::optional<Aim> aimOfCheck(const Position& after, Square landing) {
    const Square king = after.king(after.sideToMove());
    const auto behind = after.checkers().has(landing) ? pieceBehind(after, landing, king) : std::nullopt;
    if (behind && worthOf(after.at(*behind)) > worthOf(after.at(landing)) && !legalCaptors(after, landing))
        return Aim{Aim::Kind::Skewer, Move(landing, *behind), {king, *behind}};
    const Bitboard prey =
        targetsOf(after, landing) - after.pieces(PieceType::King) - after.pieces(PieceType::Pawn);
    if (!prey || winningsOn(after, landing) > 0 || (legalCaptors(after, landing) & prey))
        return std::nullopt;
    return Aim{Aim::Kind::WithCheck, Move(landing, prey.first()), {prey.first()}};
}

/// A pin to the king or the queen is an aim in itself.
std::optional<Aim> aimOfPin(const Position& after, Square landing) {
    for (const Pin& pin : pinsOn(after, after.sideToMove()))
        if (pin.pinner == landing && worthOf(after.at(pin.pinned)) > 1 &&
            after.at(pin.behind).type() >= PieceType::Queen && !attackedFrom(after, pin.pinned).has(landing))
            return Aim{Aim::Kind::Pin, Move(landing, pin.pinned), {pin.pinned, pin.behind}};
    return std::nullopt;
}

/// A discovered attack is in the air: on the king or the queen, or on a piece if the one in front can check.
std::optional<Aim> aimOfBattery(const Position& again, Square landing) {
    const Piece slider = again.at(landing);
    const Bitboard own = again.pieces(slider.color());
    const Bitboard pawns = again.pieces(PieceType::Pawn);
    const CheckTest checks(again);
    for (const Square victim : (again.occupied() - own - pawns) & attacksOf(slider, landing, Bitboard())) {
        const Bitboard screen = between(landing, victim) & again.occupied();
        if (screen.count() != 1 || !(screen & (own - pawns)))
            continue;
        const bool isRoyal = again.at(victim).type() >= PieceType::Queen && !slider.is(PieceType::Queen);
        const bool hasCheck = std::ranges::any_of(
            legalMoves(again), [&](Move move) { return screen.has(move.from()) && checks(move); });
        const bool isLoose =
            !again.attackersOf(victim, !slider.color()) || worthOf(again.at(victim)) > worthOf(slider);
        if (isRoyal || (hasCheck && isLoose && !again.at(victim).is(PieceType::King)))
            return Aim{Aim::Kind::LinesUp, Move(landing, victim), {victim}};
    }
    return std::nullopt;
}

std::optional<Aim> aimByForce(const Position& before, const Position& again, Square landing) {
    using enum Aim::Kind;
    const auto win = ForcingSearch(positionsForAim).win(again, threatenedByForce);
    if (!win)
        return std::nullopt;
    const Move next = win->line.front();
    ForcingSearch earlier(positionsForAim);
    if (isLegalOrNull(before, next) && (earlier.winBy(before, next, threatenedByForce) || earlier.ranOut()))
        return std::nullopt;
    // Where another piece strikes, the one that moved must be seen to help it there.
    const bool helps = attacksOf(again.at(landing), landing, again.occupied() - next.from()).has(next.to());
    if (!helps && next.from() != landing && isLegalOrNull(before, next))
        return std::nullopt;
    if (next.isPromotion())
        return Aim{Promotion, next};
    const std::vector<Pattern> patterns = patternsIn(again, win->line);
    const bool forks =
        !patterns.empty() && patterns.front().ply == 0 && patterns.front().kind == Pattern::Kind::Fork;
    if (forks && (!again.captured(next) || again.after(next).inCheck()))
        return Aim{Fork, next};
    return again.captured(next) ? Aim{Blow, next, {next.captureSquare()}} : Aim{Blow, next};
}

} // namespace

std::optional<Aim> attackOf(const Position& before, Move move) {
    const Position after = before.after(move);
    if (after.inCheck())
        return aimOfCheck(after, move.destination());
    const std::vector<Capture> all = winningCaptures(after.after(Move()));
    std::vector<Capture> captures = all;
    std::erase_if(captures, [&](const Capture& capture) {
        const Square victim = capture.move.captureSquare();
        const Color us = before.sideToMove();
        const bool isNew = static_cast<bool>(after.attackersOf(victim, us) - before.attackersOf(victim, us));
        return !isNew || capture.gain <= winningsOn(before, victim);
    });
    if (captures.empty())
        return aimOfPin(after, move.destination());
    const Aim aim = aimOfCaptures(after, move.destination(), captures);
    const auto isOther = [&](const Capture& each) {
        return each.gain > 1 && each.move.to() != aim.next.to();
    };
    const auto other = std::ranges::find_if(all, isOther);
    if (aim.isGrave() || captures.front().gain < 2 || other == all.end())
        return aim;
    return Aim{Aim::Kind::SecondPiece, aim.next, {aim.victims.front(), other->move.to()}};
}

std::optional<Aim> aimOf(const Position& before, Move move) {
    auto attack = attackOf(before, move);
    if (before.after(move).inCheck())
        return attack;
    const Position again = before.after(move).after(Move());
    // A way out of check gets no credit for what the other pieces were about to do.
    const auto isOwn = [&](Move next) { return !before.inCheck() || next.from() == move.destination(); };
    if (const auto mate = MateSearch(positionsForAim).mate(again, threatenedByChecks);
        mate && isOwn(mate->front()))
        return Aim{mate->size() == 1 ? Aim::Kind::Mate : Aim::Kind::LongerMate, mate->front()};
    auto battery = aimOfBattery(again, move.destination());
    if (!attack || winningsOn(again, attack->victims.front()) < threatenedByForce.least)
        if (auto forced = aimByForce(before, again, move.destination()); forced && isOwn(forced->next)) {
            const bool uncovers =
                battery && between(battery->next.from(), battery->next.to()).has(forced->next.from());
            return uncovers && forced->kind == Aim::Kind::Blow ? battery : forced;
        }
    return attack ? attack : battery;
}

std::optional<Aim> aimOf(const MoveLine& line, int ply) {
    return isTakenAtOnce(line, ply) ? std::nullopt : aimOf(line.position(ply), line.move(ply));
}

} // namespace sightline
