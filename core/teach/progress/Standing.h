#pragma once

#include "teach/progress/Norm.h"

#include <span>

namespace sightline {

/// How a player stands in one topic, in their latest games: against people of their rating, and against
/// their own earlier games.
struct Standing {
    /// The latest so many that can show the topic.
    static constexpr int gamesCompared = 100;
    /// Fewer prove nothing.
    static constexpr int leastGames = 8;

    enum class Verdict : std::uint8_t {
        Unknown, ///< too few games, or no rating
        Alike,   ///< as far as can be told from chance
        Better,
        Worse,
    };

    Topic topic;
    Frequency own;
    /// The games that had an occasion, and the mistakes in them that show the topic.
    int games = 0;
    int mistakes = 0;
    /// The events that people of that rating would have had, at the same speeds. Only with a verdict.
    double usual = 0;
    /// How many standard deviations above that the player is.
    double excess = 0;
    Verdict amongPeers = Verdict::Unknown;
    /// The later half of those games against the earlier.
    Verdict lately = Verdict::Unknown;

    /// The games are the latest first.
    static Standing of(const Topic& topic, std::span<const SeasonGame> games) {
        return of(topic, games, Norm::of(topic));
    }
    static Standing of(const Topic& topic, std::span<const SeasonGame> games,
                       const std::optional<Norm>& norm);

    /// The figures, in a sentence or two.
    std::string evidence() const;
};

/// How often chance alone goes so many standard deviations to one given side.
double chanceOfDistance(double deviations);

/// One for each of Topic::all() that had an occasion.
std::vector<Standing> standingsIn(std::span<const SeasonGame> games);
/// Those that are worse than is usual, the surest first.
std::vector<Standing> weaknessesAmong(std::vector<Standing> standings);

} // namespace sightline
