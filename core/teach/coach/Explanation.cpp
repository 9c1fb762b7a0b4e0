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
    case Outpost: return Motif::WeakSquare;
    default: return Motif::None;
    }
}

/// Why a move of the engine's is good, in up to two clauses.
struct Reasons {
    std::vector<std::string> clauses;
    Motif motif = Motif::None;
};

/// What is taken must be kept, and what is attacked must move or fall. One more guard, or an open file, is
/// seldom the point.
bool isBorneOut(const Idea& idea, const MoveLine& line) {
    using enum Idea::Kind;
    const Color side = line.position(0).sideToMove();
    if (idea.kind == Takes)
        return materialLead(line.position(line.restAfter(1)), side) > materialLead(line.position(0), side);
    if (idea.kind != Attacks && idea.kind != Presses)
        return idea.kind != Supports && idea.kind != OpensFile;
    return std::ranges::any_of(idea.marks, [&line](const Mark& mark) {
        return (line.size() > 1 && line.move(1).from() == mark.to) || line.fallOf(mark.to, 1, 5);
    });
}

/// What the first move of the line does and the move played does not, and what it stops or prepares. That a
/// move takes or checks can be seen, and is no reason.
Reasons reasonsFor(const MoveLine& line, const std::vector<Idea>& shared, std::optional<Square> lastCapture,
                   std::optional<std::string> stops = {}) {
    using enum Idea::Kind;
    const auto defends = [](const Idea& idea) { return idea.kind == Rescues || idea.kind == Defends; };
    std::vector<Idea> ideas = ideasOf(line.position(0), line.move(0), lastCapture);
    std::erase_if(ideas, [&](const Idea& idea) {
        return std::ranges::count(shared, idea.clause, &Idea::clause) > 0 || !isBorneOut(idea, line) ||
               idea.kind == Checks || idea.kind == AnswersCheck ||
               (defends(idea) && std::ranges::any_of(shared, defends));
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
        const bool isQuiet =
            !allowed.captured(reply) && exchangeGain(allowed, reply) == 0 && !better.captures(0);
        const bool guards =
            move.to() == reply.to() ||
            attacksOf(after.at(move.destination()), move.destination(), after.occupied()).has(reply.to());
        const bool comesLater = better.size() > 3 && better.move(3) == reply;
        if (isQuiet && guards && !comesLater &&
            (!isLegalOrNull(after, reply) || exchangeGain(after, reply) < 0) &&
            after.at(reply.from()) == allowed.at(reply.from()) && !reply.isCastling())
            stops =
                move.to() == reply.to()
                    ? phrase("gets there before your opponent does")
                    : phrase("keeps %1 from %2",
                             Narrator(better, 1, evidence.before.sideToMove()).kindOfPiece(reply.from(), 1),
                             reply.to().name());
    }
    std::vector<Idea> shared = ideasOf(evidence.before, evidence.played, evidence.lastCapture);
    if (evidence.played.from() == move.from() || evidence.before.captured(evidence.played))
        shared.push_back({Idea::Kind::Rescues});
    // Development or an open file explains only a slight fall.
    if (fallOf(evidence) >= leastFairFall)
        for (const Idea& idea : ideasOf(evidence.before, move, evidence.lastCapture))
            if (idea.kind >= Idea::Kind::Develops)
                shared.push_back(idea);
    return reasonsFor(better, shared, evidence.lastCapture, stops);
}

/// With no cause proved, the lesson is what the better move does.
Explanation purposeInstead(const Evidence& evidence) {
    const Color mover = evidence.before.sideToMove();
    const Reasons better = reasonsForBetterMove(evidence);
    const MoveLine line(evidence.before, evidence.best.line);
    return {.motif = better.motif,
            .text = remedyFor(evidence),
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
    if (cause && remarks == Remarks::IfProved && !blame.isPlainToSee(*cause))
        cause.reset();
    if (remarks == Remarks::Always && !(cause && blame.isBeyondDoubt(*cause)))
        blame.lookAgain();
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
        told = purposeInstead(evidence);
    if (const auto point = cause ? blame.pointBehind(*cause) : std::nullopt) {
        const Explanation why = tell(*point, listenerTo(*point));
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
