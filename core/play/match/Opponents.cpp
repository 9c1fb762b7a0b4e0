#include "play/match/Opponents.h"

#include "chess/notation/Phrase.h"
#include "engine/search/Levels.h"
#include "engine/search/people/Person.h"

#include <QJsonObject>

#include <cstdlib>

namespace sightline {

int ratingOf(const Machine& machine) {
    return machine.rating.value_or(levelNumbered(machine.level).rating);
}

Machine opponentFor(int rating) {
    constexpr int step = 10;
    const auto distance = [rating](const Level& level) { return std::abs(level.rating - rating); };
    const int nearest = static_cast<int>(std::ranges::min_element(levels, {}, distance) - levels.begin()) + 1;
    if (nearest > lastHumanLevel)
        return {{}, nearest};
    const int playable = std::clamp(rating, people::leastRating, people::mostRating);
    return {{}, nearest, (playable + step / 2) / step * step};
}

std::optional<Machine> nextLevel(const Machine& machine) {
    for (int level = machine.level; level <= levelCount; ++level)
        if (levelNumbered(level).rating > ratingOf(machine))
            return Machine{machine.engine, level};
    return std::nullopt;
}

QJsonObject jsonOf(const Machine& machine) {
    QJsonObject json{{"engine", QString::fromStdString(machine.engine)}, {"level", machine.level}};
    if (machine.rating)
        json["rating"] = *machine.rating;
    return json;
}

Machine machineIn(const QJsonObject& json) {
    Machine machine{json["engine"].toString().toStdString(),
                    std::clamp(json["level"].toInt(1), 1, levelCount)};
    if (json["rating"].isDouble())
        machine.rating = std::clamp(json["rating"].toInt(), people::leastRating, people::mostRating);
    return machine;
}

std::string whatToExpect(int level) {
    switch (level) {
    case 1:
        return phrase("Has just learnt the moves. Leaves pieces for you to take, and often misses yours.");
    case 2: return phrase("Likes to attack with the queen, and forgets to guard its pieces.");
    case 3: return phrase("Takes what you leave unguarded, but misses many of your threats.");
    case 4: return phrase("Brings out its pieces and castles. Falls for forks and pins.");
    case 5: return phrase("Sees simple tactics, and still makes a big mistake or two in a game.");
    case 6: return phrase("Seldom gives a piece away. You will need a combination or a plan.");
    case 7: return phrase("Knows the usual openings, and punishes most slips.");
    case 8: return phrase("Plays soundly, and sees short combinations. Make small advantages count.");
    case 9: return phrase("Calculates like a computer, a few moves deep.");
    case 10: return phrase("Calculates deeply, and hardly ever slips.");
    case 11: return phrase("Too strong for nearly everyone.");
    default: return phrase("Holds nothing back.");
    }
}

Handicap handicapFor(const Machine& machine, const EngineOptions& offered) {
    const int rating = ratingOf(machine);
    if (machine.engine.empty()) {
        return {{{"Level", QString::number(machine.level)},
                 {"UCI_LimitStrength", machine.rating ? "true" : "false"},
                 {"UCI_Elo", QString::number(std::clamp(rating, people::leastRating, people::mostRating))}}};
    }
    if (machine.level >= levelCount)
        return {};
    const EngineOption* elo = findOption(offered, "UCI_Elo");
    if (elo == nullptr || elo->type != EngineOption::Type::Spin)
        return {{}, machine.level};
    return {{{"UCI_LimitStrength", "true"},
             {"UCI_Elo", QString::number(std::clamp(rating, elo->minimum, elo->maximum))}},
            rating < elo->minimum ? std::optional(machine.level) : std::nullopt};
}

double hesitationOf(const Machine& machine, const GameTree& tree, NodeId node) {
    constexpr double quickest = 0.6;
    constexpr double movesFromMemory = 8;
    if (!machine.engine.empty() || machine.level > lastHumanLevel)
        return 1;
    engine::GameLine game(tree.start());
    for (const NodeId id : tree.pathTo(node))
        game.play(tree[id].move);
    const double novelty = std::min(1.0, game.position().moveNumber() / movesFromMemory);
    return quickest + novelty * people::doubtIn(game, ratingOf(machine));
}

} // namespace sightline
