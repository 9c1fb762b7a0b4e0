#include "teach/coach/Explanation.h"

#include "chess/notation/MoveWriter.h"
#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"
#include "chess/tactics/Captures.h"
#include "teach/coach/Blame.h"
#include "teach/coach/Ideas.h"
#include "teach/coach/Narrator.h"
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

/// With no cause to name, the better move is all that can be said.
Explanation betterMoveAlone(const Evidence& evidence) {
    const std::vector<Move>& line = evidence.best.line;
    const Move better = line.front();
    const bool comesNext = line.size() > 2 && line[2] == evidence.played;
    const std::string fault =
        comesNext ? phrase("The idea is right, but it comes one move too soon.") + ' ' : "";
    return {.text = fault + remedyFor(evidence),
            .marks = {arrowOf(better, Ink::Green)},
            .steps = stepsOf(evidence.before, {better}, evidence.before.sideToMove()),
            .missed = true};
}

/// What the better move does, and the move played does not. The weightiest come first.
std::vector<Idea> ideasOnlyOfBetterMove(const Evidence& evidence) {
    const std::vector<Idea> shared = ideasOf(evidence.before, evidence.played, evidence.lastCapture);
    std::vector<Idea> ideas = ideasOf(evidence.before, evidence.best.line.front(), evidence.lastCapture);
    const auto defends = [](const Idea& idea) {
        return idea.kind == Idea::Kind::Rescues || idea.kind == Idea::Kind::Defends;
    };
    std::erase_if(ideas, [&](const Idea& idea) {
        return std::ranges::count(shared, idea.clause, &Idea::clause) > 0 ||
               (defends(idea) && std::ranges::any_of(shared, defends));
    });
    return ideas;
}

/// The reply that the better move stops, or the next move of its line that it makes possible.
std::optional<std::string> planOfBetterMove(const Evidence& evidence) {
    const MoveLine better(evidence.before, evidence.best.line);
    const Move move = better.move(0);
    const Position& after = better.position(1);
    if (!evidence.reply.line.empty() && !after.inCheck()) {
        const Position allowed = evidence.before.after(evidence.played);
        const Move reply = evidence.reply.line.front();
        const bool isQuiet = !allowed.captured(reply) && exchangeGain(allowed, reply) == 0;
        const bool guards =
            attacksOf(after.at(move.destination()), move.destination(), after.occupied()).has(reply.to());
        if (isQuiet && guards && isLegalOrNull(after, reply) && exchangeGain(after, reply) < 0)
            return phrase("keeps %1 from %2",
                          Narrator(better, 1, evidence.before.sideToMove()).kindOfPiece(reply.from(), 1),
                          reply.to().name());
    }
    for (int ply = 2; ply < std::min(better.size(), 5) && !better.captures(0); ply += 2) {
        const Move next = better.move(ply);
        const Bitboard reach =
            attacksOf(after.at(move.destination()), move.destination(), after.occupied() - next.from());
        const bool isHelped = better.position(ply).at(next.from()).is(PieceType::Pawn) ||
                              (ply == 2 && next.from() == move.to());
        if (isHelped && !better.captures(ply) && !better.position(ply).inCheck() && reach.has(next.to()) &&
            exchangeGain(better.position(ply), next) >= 0)
            return phrase("prepares %1", localSanOf(better.position(ply), next));
    }
    return std::nullopt;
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
        told = betterMoveAlone(evidence);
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
    // The slight ideas are seldom the point, so what the engine's lines show comes before them.
    using enum Idea::Kind;
    const std::vector<Idea> ideas = ideasOnlyOfBetterMove(evidence);
    std::vector<std::string> reasons;
    for (const Idea& idea : ideas)
        if (reasons.size() < 2 && idea.kind < GivesAir)
            reasons.push_back(idea.clause);
    if (const auto plan = planOfBetterMove(evidence); plan && reasons.size() < 2)
        reasons.push_back(*plan);
    for (const Idea& idea : ideas)
        if (reasons.empty() && idea.kind != GivesAir && idea.kind != Supports && idea.kind != GainsSpace)
            reasons.push_back(idea.clause);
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
