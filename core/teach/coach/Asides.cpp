#include "teach/coach/Asides.h"

#include "chess/notation/MoveWriter.h"
#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/sight/ThreatMap.h"
#include "teach/coach/Ideas.h"
#include "teach/coach/Patterns.h"

#include <algorithm>
#include <cassert>

namespace sightline {

Explanation withOverlooked(const Evidence& evidence, Explanation told) {
    assert(!told.line.empty() && !told.missed);
    const Position& before = evidence.before;
    const Move strike = told.line.front();
    const bool sameVictim = strike.to() != evidence.played.destination();
    const std::vector<Threat> threats = threatMapOf(before).threats;
    const auto same = std::ranges::find(threats, strike, &Threat::move);
    if (sameVictim && same != threats.end() &&
        (told.motif != Motif::Mate || same->kind == Threat::Kind::Mate)) {
        told.text = phrase("You overlooked a threat.") + ' ' + told.text;
    } else if (dropsGuardAgainst(before, evidence.played, strike)) {
        const std::string guard = phrase("your %1", nameOf(before.at(evidence.played.from()).type()));
        told.text = capitalised(phrase("%1 no longer guards %2.", guard, strike.destination().name())) + ' ' +
                    told.text;
    }
    const Move better = evidence.best.line.front();
    const bool takesStriker = before.captured(better) && better.captureSquare() == strike.from();
    if (takesStriker || evidence.best.score == EngineScore{EngineScore::Unit::MovesToMate, 1})
        told.remedy = remedyFor(evidence);
    return told;
}

Explanation withRemedy(const Evidence& evidence, Explanation told) {
    if (!told.missed)
        told.remedy = remedyFor(evidence);
    return told;
}

Explanation asMissed(Explanation told) {
    told.text = phrase("You missed a chance.") + ' ' + told.text;
    told.missed = true;
    return told;
}

std::string remedyFor(const Evidence& evidence) {
    constexpr std::size_t mostReasons = 2;
    const Move better = evidence.best.line.front();
    const std::vector<Idea> shared = ideasOf(evidence.before, evidence.played, evidence.lastCapture);
    std::vector<std::string> reasons;
    // What the move played does as well is no reason.
    for (const Idea& idea : ideasOf(evidence.before, better, evidence.lastCapture))
        if (reasons.size() < mostReasons && std::ranges::count(shared, idea.clause, &Idea::clause) == 0)
            reasons.push_back(idea.clause);
    const std::string text = phrase("Better was %1.", localSanOf(evidence.before, better));
    return reasons.empty() ? text : text + ' ' + phrase("It %1.", listOf(reasons));
}

std::string outlookAfter(const Evidence& evidence) {
    const std::string opponent = nameOf(!evidence.before.sideToMove());
    const int worth = evidence.reply.score.worth();
    if (worth >= 300)
        return phrase("%1 now has a winning game.", opponent);
    if (worth >= 60)
        return phrase("%1 now has the better game.", opponent);
    return worth > -60 ? phrase("The game is now about level.") : phrase("You keep less of your advantage.");
}

} // namespace sightline
