#include "teach/coach/Telling.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "teach/coach/Teller.h"

#include <algorithm>

namespace sightline {
namespace {

/// "a rook and a pawn"; empty if that would be a long list.
std::string namesOfMen(const std::vector<PieceType>& men) {
    if (men.size() > 2 || (men.size() == 2 && men[0] == men[1]))
        return men.size() == 2 && men[0] == PieceType::Pawn ? phrase("two pawns") : std::string();
    std::vector<std::string> names;
    names.reserve(men.size());
    for (const PieceType type : men)
        names.push_back(type == PieceType::Queen ? phrase("the queen") : phrase("a %1", nameOf(type)));
    return listOf(names);
}

/// Of a long or an uncertain list, a queen that goes for little is all that matters.
std::string briefNameOfSpoils(const Wins& wins) {
    const bool isQueen = wins.points >= pointsOf(PieceType::Rook) &&
                         std::ranges::count(wins.spoils.taken, PieceType::Queen) > 0;
    return isQueen ? phrase("the queen") : phrase("material");
}

std::string nameOfSpoils(const Wins& wins) {
    const Spoils& spoils = wins.spoils;
    const std::string taken = namesOfMen(spoils.taken);
    const std::string given = namesOfMen(spoils.given);
    if (taken.empty() || spoils.promotes || (given.empty() && !spoils.given.empty()) ||
        spoils.taken.size() + spoils.given.size() > 3)
        return briefNameOfSpoils(wins);
    return given.empty() ? taken : phrase("%1 for %2", taken, given);
}

} // namespace

Explanation tell(const Proven& proven, Listener listener) {
    return std::visit(Teller(proven, listener), proven.claim());
}

std::string outcomeOf(const Wins& wins, bool listenerWins, Pace pace) {
    using enum Wins::Measure;
    if (wins.measure == Regained)
        return listenerWins ? phrase("That wins material back.")
                            : phrase("So you do not keep what you took.");
    if (wins.measure == More)
        return listenerWins ? phrase("That wins more than your move.")
                            : phrase("Something goes anyway, but this way you lose more.");
    if (wins.spoils.promotes)
        return listenerWins ? phrase("In the end you promote a pawn.")
                            : phrase("In the end your opponent promotes a pawn.");
    std::string spoils = nameOfSpoils(wins);
    if (wins.measure == AtBest && wins.spoils.given.size() + wins.spoils.taken.size() > 1)
        spoils = phrase("material");
    if (wins.measure == AtBest)
        return listenerWins ? phrase("That can win %1.", spoils) : phrase("That can cost you %1.", spoils);
    if (wins.measure == AtLeast)
        spoils = briefNameOfSpoils(wins);
    if (pace == Pace::InTheEnd)
        return listenerWins ? phrase("In the end you win %1.", spoils)
                            : phrase("In the end you lose %1.", spoils);
    return listenerWins ? phrase("That wins %1.", spoils) : phrase("You lose %1.", spoils);
}

Motif motifOf(Pattern::Kind kind) {
    using enum Pattern::Kind;
    switch (kind) {
    case InBetween: return Motif::InBetween;
    case Hanging: return Motif::Hanging;
    case Trap: return Motif::Trap;
    case Attraction: return Motif::Attraction;
    case Discovery: return Motif::Discovery;
    case Skewer: return Motif::Skewer;
    case Fork: return Motif::Fork;
    case Overload:
    case Deflection: return Motif::Deflection;
    case RemovedGuard: return Motif::RemovedDefender;
    case Promotion: return Motif::Promotion;
    case Pin:
    case PinnedGuard: return Motif::Pin;
    case CheaperAttacker: return Motif::CheaperAttacker;
    case Outnumbered: return Motif::Miscount;
    case MateThreat: return Motif::MateThreat;
    case DoubleAttack: break;
    }
    return Motif::DoubleAttack;
}

Motif motifOf(const Aim& aim) {
    using enum Aim::Kind;
    switch (aim.kind) {
    case Mate:
    case LongerMate: return Motif::KingAttack;
    case Trap: return Motif::Trap;
    case Pin:
    case PinnedPiece: return Motif::Pin;
    case Skewer: return Motif::Skewer;
    case TwoPieces:
    case SecondPiece: return Motif::DoubleAttack;
    case WithCheck:
    case Fork: return Motif::Fork;
    case Promotion: return Motif::Promotion;
    default: return Motif::Tempo;
    }
}

std::optional<Pattern> patternOf(const Proven& proven) {
    const Baits* baits = proven.as<Baits>();
    const Wins* wins = baits != nullptr ? std::get_if<Wins>(&baits->punishment) : proven.as<Wins>();
    return wins != nullptr ? wins->pattern : std::nullopt;
}

bool onlyTakesBack(const Proven& proven) {
    const auto pattern = patternOf(proven);
    return proven.as<Wins>() && proven.first() == 0 &&
           proven.lastCapture() == proven.witness().move(0).to() && (!pattern || pattern->isPlainCapture());
}

std::vector<Mark> marksOf(const Pattern& pattern) {
    using enum Pattern::Kind;
    const bool isLine = pattern.kind == Pin || pattern.kind == PinnedGuard || pattern.kind == Skewer;
    if (isLine)
        return {{pattern.agent, pattern.victims.back(), Ink::Yellow},
                ringOn(pattern.victims.front(), Ink::Yellow)};
    const bool aims = pattern.kind == Fork || pattern.kind == Discovery;
    std::vector<Mark> marks;
    marks.reserve(pattern.victims.size());
    for (const Square victim : pattern.victims)
        marks.push_back({aims ? pattern.agent : victim, victim, Ink::Yellow});
    return marks;
}

} // namespace sightline
