#include "teach/coach/Explanation.h"

#include "chess/notation/MoveWriter.h"
#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/Geometry.h"
#include "teach/coach/Blame.h"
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
        return cause.as<Baits>() == nullptr;
    const auto& pattern = wins->pattern;
    return wins->isForced || (pattern && pattern->ply == cause.first() && !pattern->isPlainCapture());
}

/// With no cause to name, the better move is all that can be said.
Explanation betterMoveAlone(const Evidence& evidence) {
    const Move better = evidence.best.line.front();
    return {.text = remedyFor(evidence),
            .marks = {arrowOf(better, Ink::Green)},
            .steps = stepsOf(evidence.before, {better}, evidence.before.sideToMove()),
            .missed = true};
}

constexpr int mostWordsOfTwoSentences = 28;

/// The engine's reply and its first point, unless it is played after the better move as well.
std::string allowedBy(const Evidence& evidence) {
    const Position after = evidence.before.after(evidence.played);
    const Move reply = evidence.reply.line.front();
    const std::vector<Idea> ideas = ideasOf(after, reply);
    const bool comesAnyway = evidence.best.line.size() > 1 && evidence.best.line[1] == reply;
    if (comesAnyway || ideas.empty() || ideas.front().kind >= Idea::Kind::Supports ||
        ideas.front().kind == Idea::Kind::Wins || ideas.front().kind == Idea::Kind::Trades)
        return {};
    return phrase("This allows %1, which %2.", localSanOf(after, reply), ideas.front().clause);
}

/// The engine has shown that the move is bad, and the board what kind of move it is.
Explanation withFaultOfMove(const Evidence& evidence, Explanation told) {
    const Position& before = evidence.before;
    const Move played = evidence.played;
    const Move better = evidence.best.line.front();
    if (evidence.reply.line.empty())
        return told;
    const bool isRetaken = evidence.reply.line.front().to() == played.to();
    std::string fault;
    if (!before.captured(played)) {
        fault = allowedBy(evidence);
    } else if (better.to() == played.to() && better.from() != played.from()) {
        fault = phrase("That is the wrong piece to take with.");
        told.motif = Motif::Recapture;
    } else if (isRetaken && better.to() != evidence.lastCapture &&
               worthOf(before.at(played.from())) == gainOf(before, played)) {
        fault = phrase("This trade helps your opponent.");
        told.motif = Motif::Trade;
    } else if (!isRetaken && evidence.lastCapture != played.to() && !before.captured(better)) {
        fault = phrase("It was not the moment to take %1.", thePieceOn(before, played.captureSquare()));
        told.motif = Motif::Tempo;
    }
    const std::string both = fault + ' ' + told.text;
    if (!fault.empty() && std::ranges::count(both, ' ') < mostWordsOfTwoSentences)
        told.text = both;
    return told;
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

    Explanation told;
    if (cause)
        told = tell(*cause, {evidence.before.sideToMove(),
                             cause->first() == 0 ? Listener::Chance::Missed : Listener::Chance::Open});
    else if (remarks == Remarks::Always)
        told = betterMoveAlone(evidence);
    if (const auto bait = cause ? blame.baitBehind(*cause) : std::nullopt) {
        const Explanation why = tell(*bait, {evidence.before.sideToMove()});
        told.text = why.text;
        told.motif = why.motif == Motif::Forcing ? told.motif : why.motif;
    }
    if (const auto pattern = cause ? patternOf(*cause) : std::nullopt;
        pattern && pattern->isPlainCapture() && !told.missed && evidence.intent == Intent::Sacrifice) {
        told.text = phrase("You get too little for this sacrifice.");
        told.motif = Motif::None;
    }
    const bool onlyNamesBetterMove = cause ? cause->first() == 0 && namesDeeds(*cause) : told.missed;
    if (onlyNamesBetterMove)
        told = withFaultOfMove(evidence, told);
    if (!told.missed)
        told.remedy = remedyFor(evidence);
    told.queries = blame.queries();
    return told;
}

std::string remedyFor(const Evidence& evidence) {
    constexpr std::size_t mostReasons = 2;
    std::vector<std::string> reasons;
    for (const Idea& idea : ideasOnlyOfBetterMove(evidence))
        if (reasons.size() < mostReasons)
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
