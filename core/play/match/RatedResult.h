#pragma once

#include "data/players/Experience.h"
#include "play/match/Match.h"
#include "play/match/Rating.h"

#include <QDate>
#include <QJsonObject>

namespace sightline {

/// One game, as it counts towards a player's rating. The rating itself is never stored: it is worked out
/// from these, so that a result can be withdrawn, and two windows can each add theirs.
struct RatedResult {
    /// Drawn at random.
    QString id;
    QDate day;
    Rating opponent;
    double score = 0;

    QJsonObject toJson() const;
    static std::optional<RatedResult> fromJson(const QJsonObject& json);
};

/// One player's, in the order played.
struct RatedGames {
    static constexpr auto fileName = "rating.json";
    static constexpr int version = 1;

    static std::optional<RatedGames> fromJson(const QJsonObject& json);
    QJsonObject toJson() const;

    std::vector<RatedResult> results;
};

constexpr Rating firstRating(Experience experience) {
    return {static_cast<double>(beginningFor(experience).rating)};
}

/// The rating after each of these results, which are in the order played.
std::vector<Rating> ratingsAfter(const std::vector<RatedResult>& results, Experience experience);

/// Whether the match says something about the strength of whoever plays `side`: a game from the usual start
/// or Chess960's, in which both have moved, and in which nobody had a takeback or a hint.
bool isRatable(const Match& match, Color side);

} // namespace sightline
