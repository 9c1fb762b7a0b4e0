#include "teach/coach/Hints.h"

#include "chess/notation/MoveWriter.h"
#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "teach/coach/Ideas.h"
#include "teach/coach/Narrator.h"
#include "teach/coach/Prover.h"
#include "teach/coach/Telling.h"

#include <cassert>

namespace sightline {
namespace {

std::string nudgeTowards(Motif motif) {
    switch (motif) {
    case Motif::Mate: return phrase("Look for a checkmate.");
    case Motif::Hanging: return phrase("Something is unguarded. Can you take it?");
    case Motif::Fork: return phrase("Look for a fork: one piece that attacks two.");
    case Motif::Pin: return phrase("Look for a pin: a piece that dare not move.");
    case Motif::Skewer: return phrase("Look for a skewer: two pieces on one line.");
    case Motif::Discovery: return phrase("Move one piece so that it uncovers another.");
    case Motif::Trap: return phrase("Which piece has no safe square to go to?");
    case Motif::RemovedDefender: return phrase("Can you take a piece that guards another?");
    case Motif::Deflection: return phrase("Can you draw a defender away?");
    case Motif::Attraction: return phrase("Can you lure a piece to a bad square?");
    case Motif::InBetween: return phrase("Before you take back, look for something stronger.");
    case Motif::Promotion: return phrase("Think about promoting a pawn.");
    case Motif::MateThreat: return phrase("Can you threaten checkmate?");
    case Motif::DoubleAttack: return phrase("Can you make two threats with one move?");
    case Motif::Forcing:
        return phrase("Look at your checks, captures and threats. One of them wins something.");
    default: return phrase("Count the captures. One of them wins something.");
    }
}

/// A tactic that must be prepared cannot be seen on the board yet, so the hint says so.
std::string nudgeTowards(const Proven& win, Motif motif) {
    const auto pattern = patternOf(win);
    const bool isDirect = win.as<Mates>() ? win.witness().size() == 1 : !pattern || pattern->ply == 0;
    return isDirect ? nudgeTowards(motif)
                    : nudgeTowards(motif) + ' ' + phrase("You will need more than one move.");
}

std::string nudgeTowards(Idea::Kind kind) {
    using enum Idea::Kind;
    switch (kind) {
    case Mates: return nudgeTowards(Motif::Mate);
    case ThreatensMate: return nudgeTowards(Motif::MateThreat);
    case Forks: return nudgeTowards(Motif::Fork);
    case ThreatensFork: return phrase("Can you threaten a fork?");
    case Discovers: return nudgeTowards(Motif::Discovery);
    case Pins: return phrase("Look for two pieces on one line.");
    case Promotes:
    case ThreatensPromotion:
    case MakesPassedPawn:
    case PushesPassedPawn: return nudgeTowards(Motif::Promotion);
    case TakesBack: return phrase("Something of yours was just taken. Take the piece that took it.");
    case Wins:
    case Trades:
    case Takes: return phrase("Look at what you can capture.");
    case AnswersCheck: return phrase("You are in check. Find the safest way out.");
    case StopsMate:
    case StopsThreat:
    case Blockades: return phrase("What does your opponent threaten? Stop it.");
    case Rescues:
    case Defends:
    case Supports: return phrase("Something of yours is under attack. Look after it.");
    case Checks: return phrase("Look at your checks.");
    case Attacks:
    case Challenges:
    case Presses: return phrase("Find something to attack.");
    case Castles:
    case GivesAir: return phrase("Make your king safer.");
    case Develops:
    case FreesBishop: return phrase("Some of your pieces are still at home. Help one out.");
    case TakesCentre: return phrase("Fight for the centre, the four squares in the middle.");
    case OpensFile:
    case TakesOpenFile:
    case SeventhRank: return phrase("Open lines are there to be used.");
    case TakesOpposition:
    case ActivatesKing: return phrase("In the endgame every piece must work, even the most precious.");
    case GainsSpace: return phrase("Gain some space.");
    case Stalemates:
    case Outpost:
    case Improves: break;
    }
    return phrase("Find a better square for one of your pieces.");
}

} // namespace

Hints hintsFor(const Position& position, const std::vector<Move>& line, std::optional<Square> lastCapture) {
    assert(!line.empty());
    const Move move = line.front();
    const std::vector<Idea> ideas = ideasOf(position, move, lastCapture);
    std::string nudge = nudgeTowards(ideas.empty() ? Idea::Kind::Improves : ideas.front().kind);
    Explanation reason = purposeOf(position, move, lastCapture);
    if (const auto win = Prover(position, lastCapture).mateOrWin(line); win && !onlyTakesBack(*win)) {
        reason = tell(*win, {position.sideToMove()});
        nudge = nudgeTowards(*win, reason.motif);
    }
    return {
        {{nudge},
         {phrase("Try moving %1.", thePieceOn(position, move.from())), {ringOn(move.from(), Ink::Blue)}},
         {phrase("Play %1.", localSanOf(position, move)) + ' ' + reason.text, {arrowOf(move, Ink::Blue)}}}};
}

} // namespace sightline
