#include "teach/coach/Explanation.h"

#include "chess/notation/MoveWriter.h"
#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"
#include "chess/tactics/Captures.h"
#include "teach/coach/Blame.h"
#include "teach/coach/Ideas.h"
#include "teach/coach/Narrator.h"
#include "teach/coach/Structure.h"
#include "teach/coach/Telling.h"

#include <algorithm>
#include <cassert>

namespace sightline {
namespace {

/// Worth a remark even on a small mistake: the board proves it, or a tactic with a name is in view.
bool isPlainToSee(const Proven& cause) {
    const Wins* wins = cause.as<Wins>();
    if (wins == nullptr)
        return true;
    const auto& pattern = wins->pattern;
    return wins->isForced || (pattern && pattern->ply == cause.first() && !pattern->isPlainCapture());
}

/// The way of going wrong that an idea stands for, if a move misses it or allows it.
Motif motifOf(Idea::Kind kind) {
    using enum Idea::Kind;
    switch (kind) {
    case ThreatensMate: return Motif::KingAttack;
    case ThreatensFork:
    case Discovers:
    case Pins:
    case Attacks: return Motif::Tempo;
    case Castles: return Motif::Castling;
    case MakesPassedPawn:
    case PushesPassedPawn:
    case Blockades: return Motif::PassedPawn;
    case TakesOpposition: return Motif::Opposition;
    case ActivatesKing: return Motif::KingActivity;
    case Develops:
    case FreesBishop: return Motif::Development;
    case TakesCentre: return Motif::Centre;
    case TakesOpenFile:
    case SeventhRank:
    case OpensFile:
    case Outpost: return Motif::WeakSquare;
    default: return Motif::None;
    }
}

/// Why a move of the engine's is good, in up to two clauses.
struct Reasons {
    std::vector<std::string> clauses;
    Motif motif = Motif::None;
};

/// Where the piece that makes the first move goes on to with its side's next move or the one after, if that
/// is further forward.
std::optional<Square> goalOf(const MoveLine& line) {
    const Move first = line.move(0);
    const Color side = line.position(0).sideToMove();
    for (int ply = 2; ply < std::min(line.size(), 5); ply += 2) {
        const Move next = line.move(ply);
        const bool advances = rankFrom(side, next.to().rank()) > rankFrom(side, first.to().rank());
        if (next.from() == first.to() && advances && !line.captures(0) && !line.checks(0) &&
            !line.captures(ply))
            return next.to();
    }
    return std::nullopt;
}

/// What the first move of the line does and the move played does not, and what it stops or prepares. That a
/// move takes or checks can be seen, and is no reason.
Reasons reasonsFor(const MoveLine& line, const std::vector<Idea>& shared, std::optional<Square> lastCapture,
                   std::optional<std::string> stops = {}) {
    using enum Idea::Kind;
    const auto defends = [](const Idea& idea) { return idea.kind == Rescues || idea.kind == Defends; };
    std::vector<Idea> ideas = ideasOf(line.position(0), line.move(0), lastCapture);
    std::erase_if(ideas, [&](const Idea& idea) {
        return std::ranges::count(shared, idea.clause, &Idea::clause) > 0 || idea.kind == Checks ||
               idea.kind == AnswersCheck || (defends(idea) && std::ranges::any_of(shared, defends));
    });
    Reasons reasons;
    const auto add = [&reasons](std::string clause, Motif motif = Motif::None) {
        if (reasons.clauses.size() == 2)
            return;
        reasons.clauses.push_back(std::move(clause));
        reasons.motif = reasons.motif == Motif::None ? motif : reasons.motif;
    };
    // The slight ideas are seldom the point, so what the engine's lines show comes before them.
    if (stops)
        add(*stops);
    for (const Idea& idea : ideas)
        if (idea.kind < GivesAir)
            add(idea.clause, motifOf(idea.kind));
    for (int ply = 2; ply < std::min(line.size(), 5); ply += 2) {
        const Move next = line.move(ply);
        const bool isPlan = line.position(ply).at(next.from()).is(PieceType::Pawn) || next.isCastling() ||
                            attackOf(line.position(ply), next);
        if (isPlan && !line.captures(ply) && prepares(line, 0, ply)) {
            add(phrase("prepares %1", localSanOf(line.position(ply), next)));
            break;
        }
    }
    for (const Idea& idea : ideas)
        if (idea.kind > GivesAir && idea.kind < Improves && reasons.clauses.empty())
            add(idea.clause, motifOf(idea.kind));
    if (const auto goal = reasons.clauses.empty() ? goalOf(line) : std::nullopt)
        add(phrase("heads for %1", goal->name()));
    return reasons;
}

Reasons reasonsForBetterMove(const Evidence& evidence) {
    const bool matesLater =
        matesWithin(evidence.best.score, longestMateShown) && evidence.best.score.value > 1;
    if (matesLater && Prover(evidence.before, evidence.lastCapture).mate({}, evidence.best))
        return {{phrase("forces checkmate")}, Motif::Mate};
    const MoveLine better(evidence.before, evidence.best.line);
    const Move move = better.move(0);
    const Position& after = better.position(1);
    std::optional<std::string> stops;
    if (!evidence.reply.line.empty() && !after.inCheck()) {
        const Position allowed = evidence.before.after(evidence.played);
        const Move reply = evidence.reply.line.front();
        const bool isQuiet = !allowed.captured(reply) && exchangeGain(allowed, reply) == 0;
        const bool guards =
            move.to() == reply.to() ||
            attacksOf(after.at(move.destination()), move.destination(), after.occupied()).has(reply.to());
        const bool comesLater = better.size() > 3 && better.move(3) == reply;
        if (isQuiet && guards && !comesLater &&
            (!isLegalOrNull(after, reply) || exchangeGain(after, reply) < 0) &&
            after.at(reply.from()) == allowed.at(reply.from()) && !reply.isCastling())
            stops = phrase("keeps %1 from %2",
                           Narrator(better, 1, evidence.before.sideToMove()).kindOfPiece(reply.from(), 1),
                           reply.to().name());
    }
    return reasonsFor(better, ideasOf(evidence.before, evidence.played, evidence.lastCapture),
                      evidence.lastCapture, stops);
}

/// What the same reply would do after the better move.
std::vector<Idea> ideasOfReplyAnyway(const Evidence& evidence) {
    const Position otherwise = evidence.before.after(evidence.best.line.front());
    const Move reply = evidence.reply.line.front();
    return isLegalOrNull(otherwise, reply) ? ideasOf(otherwise, reply, std::nullopt) : std::vector<Idea>();
}

/// With no cause proved, the lesson is what the reply does if that is the point, or else the better move.
Explanation purposeInstead(const Evidence& evidence, const Blame& blame) {
    const Color mover = evidence.before.sideToMove();
    const Reasons better = reasonsForBetterMove(evidence);
    const bool turnsOnReply =
        blame.keySide() == Blame::Side::Allowed && blame.isThePoint(Blame::Side::Allowed);
    if ((turnsOnReply || better.clauses.empty()) && !evidence.reply.line.empty()) {
        const MoveLine line(evidence.before, lineOf(evidence.played, evidence.reply).line);
        const std::vector<Idea> shared = turnsOnReply ? std::vector<Idea>() : ideasOfReplyAnyway(evidence);
        const Reasons reply = reasonsFor(MoveLine(line.position(1), evidence.reply.line), shared,
                                         captureSquareOf(evidence.before, evidence.played));
        const Narrator narrator(line, 1, mover);
        const bool isGain = (reply.motif != Motif::None && reply.motif != Motif::Development) ||
                            (better.clauses.empty() && !reply.clauses.empty());
        if (isGain && !line.captures(1) && !line.move(1).isCastling())
            return {.motif = reply.motif,
                    .text = capitalised(phrase("%1 can %2.", narrator.mover(1), narrator.deed(1))) + ' ' +
                            phrase("It %1.", listOf(reply.clauses)),
                    .marks = {arrowOf(line.move(1), Ink::Red)},
                    .steps = stepsOf(evidence.before, line.movesUntil(line.restAfter(2)), mover)};
    }
    const MoveLine line(evidence.before, evidence.best.line);
    const bool comesNext = line.size() > 2 && line.move(2) == evidence.played;
    const std::string fault =
        comesNext ? phrase("The idea is right, but it comes one move too soon.") + ' ' : "";
    return {.motif = better.motif,
            .text = fault + remedyFor(evidence),
            .marks = {arrowOf(line.move(0), Ink::Green)},
            .steps =
                stepsOf(evidence.before, line.movesUntil(line.restAfter(std::min(line.size(), 3))), mover),
            .missed = true};
}

} // namespace

std::vector<Move> Explanation::line() const {
    std::vector<Move> moves;
    moves.reserve(steps.size());
    for (const ProofStep& step : steps)
        moves.push_back(step.move);
    return moves;
}

std::vector<Move> Explanation::replies() const {
    const std::vector<Move> moves = line();
    return missed || moves.empty() ? std::vector<Move>() : std::vector(moves.begin() + 1, moves.end());
}

std::string Explanation::withRemedy() const {
    return text.empty() || remedy.empty() ? text + remedy : text + ' ' + remedy;
}

Explanation explainMistake(const Evidence& evidence, Remarks remarks) {
    assert(!evidence.best.line.empty());
    Blame blame(evidence);
    std::optional<Proven> cause = blame.tacticalCause();
    if (cause && remarks == Remarks::IfProved && !isPlainToSee(*cause))
        cause.reset();
    if (!cause && remarks == Remarks::Always)
        cause = blame.quietCause();

    const auto listenerTo = [&evidence](const Proven& proven) {
        return Listener{evidence.before.sideToMove(),
                        proven.first() == 0 ? Listener::Chance::Missed : Listener::Chance::Open};
    };
    Explanation told;
    if (cause)
        told = tell(*cause, listenerTo(*cause));
    else if (remarks == Remarks::Always)
        told = purposeInstead(evidence, blame);
    if (const auto bait = cause ? blame.baitBehind(*cause) : std::nullopt) {
        const Explanation why = tell(*bait, listenerTo(*bait));
        told.text = why.text;
        if (told.motif == Motif::Forcing && why.motif < Motif::Siege)
            told.motif = why.motif;
    }
    if (const auto pattern = cause ? patternOf(*cause) : std::nullopt;
        pattern && pattern->isPlainCapture() && !told.missed && evidence.intent == Intent::Sacrifice) {
        told.text = phrase("You get too little for this sacrifice.");
        told.motif = Motif::None;
    }
    if (!told.missed)
        told.remedy = remedyFor(evidence);
    told.queries = blame.queries();
    return told;
}

std::string remedyFor(const Evidence& evidence) {
    const std::vector<std::string> reasons = reasonsForBetterMove(evidence).clauses;
    const std::string better = localSanOf(evidence.before, evidence.best.line.front());
    return reasons.empty() ? phrase("Better was %1.", better)
                           : phrase("Better was %1, which %2.", better, listOf(reasons));
}

bool isSlip(const Evidence& evidence) {
    return !evidence.best.line.empty() && Blame(evidence).isSlip();
}

std::optional<Explanation> explainWin(const Position& position, const std::vector<Move>& line,
                                      std::optional<Square> lastCapture) {
    const auto proven = Prover(position, lastCapture).mateOrWin(line);
    return proven ? std::optional(tell(*proven, {position.sideToMove()})) : std::nullopt;
}

} // namespace sightline
