#include "play/match/RatedResult.h"

#include "chess/rules/Chess960.h"

#include <QJsonArray>

#include <cmath>

namespace sightline {

QJsonObject RatedResult::toJson() const {
    return {{"id", id},
            {"day", day.toString(Qt::ISODate)},
            {"opponent", opponent.value},
            {"deviation", opponent.deviation},
            {"score", score}};
}

std::optional<RatedResult> RatedResult::fromJson(const QJsonObject& json) {
    constexpr double beyondAnyRating = 10'000;
    const RatedResult result{json["id"].toString(),
                             QDate::fromString(json["day"].toString(), Qt::ISODate),
                             {json["opponent"].toDouble(beyondAnyRating), json["deviation"].toDouble()},
                             json["score"].toDouble(-1)};
    const bool isSound = result.day.isValid() && result.score >= 0 && result.score <= 1 &&
                         std::abs(result.opponent.value) < beyondAnyRating && result.opponent.deviation > 0 &&
                         result.opponent.deviation <= Rating::mostDeviation;
    return isSound ? std::optional(result) : std::nullopt;
}

std::optional<RatedGames> RatedGames::fromJson(const QJsonObject& json) {
    RatedGames games;
    for (const auto& entry : json["games"].toArray()) {
        const auto result = RatedResult::fromJson(entry.toObject());
        if (!result)
            return std::nullopt;
        games.results.push_back(*result);
    }
    return games;
}

QJsonObject RatedGames::toJson() const {
    QJsonArray games;
    for (const RatedResult& result : results)
        games.append(result.toJson());
    return {{"games", games}};
}

std::vector<Rating> ratingsAfter(const std::vector<RatedResult>& results, Experience experience) {
    std::vector<Rating> ratings;
    Rating rating = firstRating(experience);
    QDate lastDay;
    for (const RatedResult& result : results) {
        rating = rating.afterIdleDays(static_cast<double>(lastDay.daysTo(result.day)));
        rating = rating.after(result.opponent, result.score);
        ratings.push_back(rating);
        lastDay = result.day;
    }
    return ratings;
}

bool isRatable(const Match& match, Color side) {
    const Match::State& state = match.state();
    const GameTree& tree = match.game().tree();
    return state.mode == Match::Mode::Play && !state.machines[side] && tree[state.head].ply >= 2 &&
           chess960Number(tree.start().placement()) && state.aids.isUnaided(side) &&
           state.aids.isUnaided(!side);
}

} // namespace sightline
