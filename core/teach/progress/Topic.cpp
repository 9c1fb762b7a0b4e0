#include "teach/progress/Topic.h"

#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"

namespace sightline {

std::vector<Topic> Topic::all() {
    std::vector<Topic> topics{{Kind::TimeTrouble}, {Kind::Haste}, {Kind::ThrownWins}, {Kind::MissedChances}};
    for (const Phase part : allPhases)
        topics.push_back(of(part));
    for (std::size_t index = 1; index < motifKeys.values.size(); ++index)
        topics.push_back(of(static_cast<Motif>(index)));
    return topics;
}

bool Topic::hasPeers() const {
    return kind != Kind::Cause || motif <= Motif::Siege || motif == Motif::Forcing;
}

Frequency Topic::frequencyIn(const SeasonGame& game) const {
    static const Swings unknown;
    const Swings& swings = game.report && game.report->swings ? *game.report->swings : unknown;
    Frequency found;
    switch (kind) {
    case Kind::TimeTrouble: return game.facts.clock.trouble;
    case Kind::Haste: return game.facts.clock.haste;
    case Kind::Phase: return swings.mistakes[phase];
    case Kind::MissedChances: return swings.missedChances;
    case Kind::ThrownWins:
        if (swings.wasWinning && game.result != Result::Unknown)
            found.add(game.result != winFor(game.side));
        break;
    case Kind::Cause:
        if (game.report)
            for (const OwnMistake& mistake : game.report->mistakes)
                if (mistake.costly)
                    found.add(mistake.motif == motif);
        break;
    }
    return found;
}

bool Topic::isShownBy(const OwnMistake& mistake, const SeasonGame& game) const {
    const auto ply = static_cast<std::size_t>(mistake.ply);
    switch (kind) {
    case Kind::TimeTrouble: return ply < ClockUse::pliesKept && game.facts.clock.madeInTrouble[ply];
    case Kind::Haste: return ply < ClockUse::pliesKept && game.facts.clock.madeInHaste[ply];
    case Kind::Phase: return mistake.phase == phase;
    case Kind::MissedChances: return mistake.missedChance;
    case Kind::ThrownWins: return mistake.whileWinning && frequencyIn(game).events > 0;
    case Kind::Cause: break;
    }
    return mistake.motif == motif;
}

QString Topic::key() const {
    constexpr ByPhase<const char*> phaseNames{{"in-opening", "in-middlegame", "in-endgame"}};
    switch (kind) {
    case Kind::TimeTrouble: return "time-trouble";
    case Kind::Haste: return "haste";
    case Kind::Phase: return phaseNames[phase];
    case Kind::MissedChances: return "missed-chances";
    case Kind::ThrownWins: return "thrown-wins";
    case Kind::Cause: break;
    }
    return qt(motifKeys[motif]);
}

std::string Topic::heading() const {
    switch (kind) {
    case Kind::TimeTrouble: return phrase("Time trouble");
    case Kind::Haste: return phrase("Moving too fast");
    case Kind::MissedChances: return phrase("Missed chances");
    case Kind::ThrownWins: return phrase("Won games not won");
    case Kind::Cause: return headingOf(motif);
    case Kind::Phase: break;
    }
    if (phase == Phase::Opening)
        return phrase("Mistakes in the opening");
    return phase == Phase::Middlegame ? phrase("Mistakes in the middlegame")
                                      : phrase("Mistakes in the endgame");
}

} // namespace sightline
