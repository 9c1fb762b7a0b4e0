#include "teach/progress/Standing.h"

#include "chess/notation/Phrase.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sightline {
namespace {

/// In how many typical seasons chance alone may mark any habit, any cause, or any change. With the remarks on
/// results they add up to one in twenty.
constexpr double riskOfHabits = 0.02;
constexpr double riskOfCauses = 0.01;
constexpr double riskOfChanges = 0.01;
/// A cause's share differs between samples of games by more than their counts explain, and another engine
/// names other causes. This is the standard deviation of that, in the log of the odds.
constexpr double errorOfCauses = 0.25;
/// With many moves a trifle can be sure, so the odds must also differ by this factor.
constexpr double leastOddsRatio = 1.35;
/// One wild game is no habit.
constexpr int leastGamesWithIt = 3;
/// Fast moves are no fault unless they go wrong.
constexpr int leastHastyMistakes = 3;

/// Counts, shrunk to as many as they are worth where events come in clusters.
struct Sample {
    double events = 0;
    double occasions = 0;

    static Sample of(Frequency seen, double spread) {
        return {seen.events / spread, seen.occasions / spread};
    }
    double share() const { return events / occasions; }
};

/// Twice the log of how much likelier the count is at its own share than at this one.
double devianceOf(Sample seen, double share) {
    const auto part = [&seen](double count, double expected) {
        return count <= 0 ? 0 : count * std::log(count / (expected * seen.occasions));
    };
    return std::max(0.0, 2 * (part(seen.events, share) + part(seen.occasions - seen.events, 1 - share)));
}

/// How many standard deviations apart the shares are, by the likelihood ratio. Counts are whole, so half an
/// event is given back: without that, a few events of a rare kind look surer than they are.
double distanceBetween(Sample one, Sample other) {
    const double pooled = (one.events + other.events) / (one.occasions + other.occasions);
    const double givenBack = std::clamp(one.events - pooled * one.occasions, -0.5, 0.5);
    one.events -= givenBack;
    other.events += givenBack;
    return std::sqrt(devianceOf(one, pooled) + devianceOf(other, pooled));
}

Standing::Verdict verdictOn(Sample one, Sample other, double risk) {
    if (chanceOfDistance(distanceBetween(one, other)) > risk)
        return Standing::Verdict::Alike;
    const double oneOnly = one.share() * (1 - other.share());
    const double otherOnly = other.share() * (1 - one.share());
    if (oneOnly >= leastOddsRatio * otherOnly)
        return Standing::Verdict::Worse;
    return otherOnly >= leastOddsRatio * oneOnly ? Standing::Verdict::Better : Standing::Verdict::Alike;
}

/// The topics of a family share its risk evenly.
double riskAmongPeers(const Topic& topic) {
    const auto isCause = [](const Topic& each) { return each.kind == Topic::Kind::Cause; };
    const auto isKin = [&](const Topic& each) { return each.hasPeers() && isCause(each) == isCause(topic); };
    const auto family = std::ranges::count_if(Topic::all(), isKin);
    return (isCause(topic) ? riskOfCauses : riskOfHabits) / static_cast<double>(family);
}

Frequency sumOf(std::span<const Frequency> counts) {
    Frequency sum;
    for (const Frequency count : counts)
        sum += count;
    return sum;
}

/// As Norm::spread, in the player's own games.
double spreadIn(std::span<const Frequency> counts) {
    const Frequency sum = sumOf(counts);
    if (sum.events == 0 || sum.events == sum.occasions)
        return 1;
    double squares = 0;
    for (const Frequency count : counts)
        squares += std::pow(count.events - count.occasions * sum.share(), 2);
    return std::max(1.0, squares / (sum.events * (1 - sum.share())));
}

Standing::Verdict changeIn(std::span<const Frequency> latestFirst, double usualSpread) {
    const std::size_t half = latestFirst.size() / 2;
    if (half < Standing::leastGames)
        return Standing::Verdict::Unknown;
    const auto sampleOf = [usualSpread](std::span<const Frequency> counts) {
        return Sample::of(sumOf(counts), std::max(usualSpread, spreadIn(counts)));
    };
    return verdictOn(sampleOf(latestFirst.first(half)), sampleOf(latestFirst.subspan(half)),
                     riskOfChanges / static_cast<double>(Topic::all().size()));
}

/// How much the errors of the norm's own weights widen the count that it expects of these games, as a
/// multiple of what chance does. It grows with their number, and away from the ratings that were measured.
double doubtAbout(const Norm& norm, const Topic& topic, std::span<const SeasonGame* const> games) {
    Norm::Terms slopes{};
    for (const SeasonGame* game : games) {
        const Norm::Terms terms = Norm::termsOf(*game);
        const double share = norm.shareAt(terms);
        for (std::size_t term = 0; term < terms.size(); ++term)
            slopes[term] += terms[term] * topic.frequencyIn(*game).occasions * share * (1 - share);
    }
    double variance = topic.kind == Topic::Kind::Cause ? std::pow(slopes.front() * errorOfCauses, 2) : 0;
    for (std::size_t term = 0; term < slopes.size(); ++term)
        variance += std::pow(slopes[term] * norm.errors[term], 2);
    return variance / slopes.front(); // the constant's slope is the variance by chance
}

/// The norm stands in as a sample of the size that would leave as much doubt.
void compareWithPeers(Standing& standing, double usualSpread, double doubt,
                      std::span<const Frequency> counts) {
    const Sample own = Sample::of(standing.own, std::max(usualSpread, spreadIn(counts)));
    const Sample peers{standing.usual / doubt, standing.own.occasions / doubt};
    standing.excess = std::copysign(distanceBetween(own, peers), own.share() - peers.share());
    standing.amongPeers = verdictOn(own, peers, riskAmongPeers(standing.topic));

    const auto gamesWithIt = std::ranges::count_if(counts, [](Frequency count) { return count.events > 0; });
    const bool isHarmless =
        standing.topic.kind == Topic::Kind::Haste && standing.mistakes < leastHastyMistakes;
    if (standing.amongPeers == Standing::Verdict::Worse && (gamesWithIt < leastGamesWithIt || isHarmless))
        standing.amongPeers = Standing::Verdict::Alike;
}

/// The latest that can show the topic.
std::vector<const SeasonGame*> gamesShowing(const Topic& topic, std::span<const SeasonGame> games,
                                            int leastRating) {
    std::vector<const SeasonGame*> found;
    for (auto game = games.begin(); game != games.end() && found.size() < Standing::gamesCompared; ++game)
        if (game->rating >= leastRating && topic.frequencyIn(*game).occasions > 0)
            found.push_back(&*game);
    return found;
}

} // namespace

double chanceOfDistance(double deviations) {
    return std::erfc(deviations / std::numbers::sqrt2) / 2;
}

Standing Standing::of(const Topic& topic, std::span<const SeasonGame> games,
                      const std::optional<Norm>& norm) {
    const std::vector<const SeasonGame*> rated = gamesShowing(topic, games, Norm::leastRating);
    const bool hasPeers = norm && rated.size() >= leastGames;
    Standing standing{topic};
    std::vector<Frequency> counts;
    for (const SeasonGame* game : hasPeers ? rated : gamesShowing(topic, games, 0)) {
        counts.push_back(topic.frequencyIn(*game));
        ++standing.games;
        standing.own += counts.back();
        standing.usual += hasPeers ? counts.back().occasions * norm->shareAt(Norm::termsOf(*game)) : 0;
        if (game->report)
            for (const OwnMistake& mistake : game->report->mistakes)
                standing.mistakes += topic.isShownBy(mistake, *game) ? 1 : 0;
    }
    if (hasPeers)
        compareWithPeers(standing, norm->spread, doubtAbout(*norm, topic, rated), counts);
    standing.lately = changeIn(counts, norm ? norm->spread : 1);
    return standing;
}

std::string Standing::evidence() const {
    const std::string events = std::to_string(own.events);
    const std::string occasions = std::to_string(own.occasions);
    std::string text;
    switch (topic.kind) {
    case Topic::Kind::Cause:
        text = phrase("%1 of your last %2 costly mistakes were of this kind.", events, occasions);
        break;
    case Topic::Kind::Phase:
        text = phrase("%1 of your last %2 moves there were costly.", events, occasions);
        break;
    case Topic::Kind::TimeTrouble:
        text = phrase("You ran short of time in %1 of %2 games.", events, occasions);
        break;
    case Topic::Kind::Haste:
        text = phrase("With time to spare, you made %1 of %2 moves at once.", events, occasions);
        break;
    case Topic::Kind::ThrownWins:
        text = phrase("You did not win %1 of the %2 games in which you were winning.", events, occasions);
        break;
    case Topic::Kind::MissedChances:
        text = phrase("You let %1 of your opponents' %2 blunders pass.", events, occasions);
        break;
    }
    if (amongPeers == Verdict::Unknown)
        return text;
    return text + ' ' +
           phrase("At your rating, about %1 would be usual.", std::to_string(std::lround(usual)));
}

std::vector<Standing> standingsIn(std::span<const SeasonGame> games) {
    // Older ones say nothing of how someone plays now.
    constexpr std::size_t mostGamesSearched = 1000;
    const auto latest = games.first(std::min(games.size(), mostGamesSearched));
    std::vector<Standing> standings;
    for (const Topic& topic : Topic::all())
        if (const Standing standing = Standing::of(topic, latest); standing.games > 0)
            standings.push_back(standing);
    return standings;
}

std::vector<Standing> weaknessesAmong(std::vector<Standing> standings) {
    std::erase_if(standings,
                  [](const Standing& each) { return each.amongPeers != Standing::Verdict::Worse; });
    std::ranges::stable_sort(standings, std::greater(), &Standing::excess);
    return standings;
}

} // namespace sightline
