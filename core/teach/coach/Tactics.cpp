#include "teach/coach/Tactics.h"

#include "teach/coach/Patterns.h"
#include "teach/coach/Strike.h"

#include <algorithm>

namespace sightline {
namespace {

/// A player can be blamed for not seeing a forcing line, or one quiet move that wins a piece.
bool isFarFetched(const Tactic& tactic, const Combination& combination) {
    int moves = 0;
    int quiet = 0;
    bool aimless = false;
    for (int ply = combination.first; ply < tactic.ply; ply += 2) {
        const PlayedLine& line = combination.line;
        aimless = aimless || (!line.captures(ply) && !line.checks(ply) &&
                              !newTargetOf(line.position(ply), line.move(ply)));
        ++moves;
        quiet += combination.line.captures(ply) || combination.line.checks(ply) ? 0 : 1;
    }
    if (tactic.motif == Motif::Promotion || tactic.motif == Motif::Mate)
        return false;
    // One pawn is not what a combination of several moves is for, nor what a trapped piece costs.
    if (combination.harvest.gain < 2 && (quiet > 0 || tactic.motif == Motif::Trap))
        return true;
    const Position& struck = combination.line.position(tactic.ply + 1);
    const auto isPawn = [&struck](Square square) { return struck.at(square).is(PieceType::Pawn); };
    if (combination.harvest.gain < 2 && tactic.motif == Motif::Siege && !isPawn(tactic.victims.front()))
        return true;
    if (moves > (tactic.motif == Motif::Fork ? 0 : 1) && std::ranges::all_of(tactic.victims, isPawn))
        return true;
    if ((aimless && !combination.decisive) || (tactic.motif == Motif::InBetween && moves > 1))
        return true;
    if (combination.decisive && isClassic(tactic.motif) && !isPlainCapture(tactic.motif))
        return quiet > 1;
    if (combination.harvest.gain < 2 || !isClassic(tactic.motif) || isPlainCapture(tactic.motif))
        return quiet > 0 || moves > 1;
    return quiet > 1 || (quiet == 1 && moves > 2);
}

/// How well a tactic explains a combination: it comes early, wins most of what is won, and is what a player
/// would call the point of it.
double meritOf(const Tactic& tactic, const Combination& combination) {
    const int delay = (tactic.ply - combination.first) / 2;
    const double share = std::min(1.0, static_cast<double>(tactic.points) / combination.harvest.gain);
    double merit = 6 * share - delay;
    switch (tactic.motif) {
    case Motif::Mate: return 100;
    case Motif::Hanging: return merit + (delay == 0 ? 3 : -3);
    case Motif::CheaperAttacker: return merit + (delay == 0 ? 0.4 : -4);
    case Motif::Miscount: return merit + (delay == 0 && tactic.form == Tactic::Form::Plain ? -1.5 : -5);
    case Motif::MateThreat: return merit - 2.5;
    case Motif::DoubleAttack: return merit - 2.8;
    case Motif::Siege: return merit - 3.5;
    case Motif::InBetween: return merit + (delay == 0 ? 3.5 : 0);
    case Motif::Pin: {
        if (tactic.form != Tactic::Form::PinnedGuard)
            return merit + 0.4;
        // A fork that only a pin makes possible is the pin's doing.
        const bool absolute =
            combination.line.position(tactic.ply + 1).at(tactic.victims.back()).is(PieceType::King);
        return merit + (absolute && delay == 0 ? 0.9 : -1);
    }
    case Motif::Attraction: return merit + (combination.line.profitOf(tactic.ply) < 0 ? 1.5 : -1.5);
    case Motif::Trap: return merit + (tactic.form == Tactic::Form::Plain ? 1.6 : -1.5);
    case Motif::Discovery: return merit + 1;
    case Motif::Skewer:
    case Motif::Fork: return merit + 0.8;
    case Motif::Deflection:
    case Motif::RemovedDefender:
    case Motif::Promotion: return merit + 0.5;
    default: return merit;
    }
}

} // namespace

Motif motifOfCapture(const Position& before, Move capture) {
    if (!before.after(capture).attackersOf(capture.to(), !before.sideToMove()))
        return Motif::Hanging;
    const bool cheaper = worthOf(before.at(capture.from())) < worthOf(before.captured(capture));
    return cheaper ? Motif::CheaperAttacker : Motif::Miscount;
}

std::vector<Tactic> tacticsIn(const Combination& combination) {
    std::vector<Tactic> tactics;
    for (int ply = combination.first; ply < combination.harvest.plies; ply += 2)
        addStrikes(combination, ply, tactics);
    std::erase_if(tactics, [&](const Tactic& tactic) { return isFarFetched(tactic, combination); });
    // Taking back is no tactic, and a pawn picked up on the way does not explain the loss of a rook.
    const Points owed =
        combination.first == 0 ? 0 : gainOf(combination.line.position(0), combination.line.move(0));
    for (Tactic& tactic : tactics) {
        if (isPlainCapture(tactic.motif) && tactic.victims.front() == combination.lastCapture)
            tactic.points -= owed;
    }
    std::erase_if(tactics, [&](const Tactic& tactic) {
        return 3 * tactic.points < std::min(combination.harvest.gain, pointsOf(PieceType::Queen));
    });
    std::ranges::stable_sort(tactics, std::greater(),
                             [&](const Tactic& tactic) { return meritOf(tactic, combination); });
    return tactics;
}

std::vector<Tactic> tacticsOfSolution(const Position& start, const std::vector<Move>& solution,
                                      std::optional<Square> lastCapture) {
    const PlayedLine line = PlayedLine::untilQuiet(start, solution);
    const Points gain = line.endsInMate() ? mateWorth : std::max(1, line.outcomeFor(start.sideToMove()));
    std::vector<Tactic> tactics =
        tacticsIn({line, 0, {static_cast<int>(solution.size()), gain}, lastCapture});
    std::erase_if(tactics, [&](const Tactic& tactic) {
        const bool takesBack = tactic.motif == Motif::Hanging && tactic.victims.front() == lastCapture;
        return (tactic.motif == Motif::Hanging && tactic.ply > 0) ||
               (takesBack && solution.size() > 1 && gain > tactic.points);
    });
    return tactics;
}

} // namespace sightline
