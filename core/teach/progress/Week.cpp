#include "teach/progress/Week.h"

#include "chess/notation/Phrase.h"

#include <numeric>
#include <set>

namespace sightline {

int Week::total(Deed::Kind kind) const {
    return std::accumulate(done[kind].begin(), done[kind].end(), 0);
}

std::vector<Deed::Kind> Week::kindsDone() const {
    std::vector<Deed::Kind> kinds;
    for (std::size_t index = 0; index < Deed::kinds; ++index)
        if (const auto kind = static_cast<Deed::Kind>(index); total(kind) > 0)
            kinds.push_back(kind);
    return kinds;
}

Expected<Week, QString> Week::read(const QString& playerFolder, QDate lastDay) {
    Week week{lastDay.addDays(1 - length)};
    const auto deeds = readDeeds(playerFolder, week.first, lastDay);
    if (!deeds)
        return deeds.error();
    // A game can end again after a takeback, or be fetched on two computers, and a reader can go back a move.
    std::set<QString> games;
    for (const Deed& deed : *deeds) {
        if ((deed.kind == Deed::Kind::Game || deed.kind == Deed::Kind::Read) &&
            !games.insert(deed.what).second)
            continue;
        const auto day = static_cast<std::size_t>(week.first.daysTo(deed.when.date()));
        week.done[deed.kind].at(day) += deed.kind == Deed::Kind::Time ? deed.seconds : 1;
    }
    for (int& time : week.done[Deed::Kind::Time])
        time = (time + 30) / 60;
    return week;
}

std::string headingOf(Deed::Kind kind) {
    switch (kind) {
    case Deed::Kind::Time: return phrase("Minutes");
    case Deed::Kind::Game: return phrase("Games");
    case Deed::Kind::Lesson: return phrase("Lessons");
    case Deed::Kind::Puzzle: return phrase("Puzzles");
    case Deed::Kind::Endgame: return phrase("Endgames");
    case Deed::Kind::Practice: return phrase("Positions practised");
    case Deed::Kind::Homework: return phrase("Homework exercises");
    case Deed::Kind::Read: return phrase("Famous games read");
    case Deed::Kind::Guessed: break;
    }
    return phrase("Games guessed");
}

} // namespace sightline
