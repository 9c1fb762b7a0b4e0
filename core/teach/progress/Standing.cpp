#include "teach/progress/Standing.h"

#include "chess/notation/Phrase.h"

#include <algorithm>
#include <cmath>

namespace sightline {
namespace {

/// In standard deviations. Over forty topics are tried, and chance may raise an alarm in 3% of seasons.
constexpr double sureExcess = 3.2;
constexpr double sureChange = 2.8;
/// With many moves a trifle can be sure, so the odds must also differ by this factor.
constexpr double leastOddsRatio = 1.35;
/// One wild game is no habit.
constexpr int leastGamesWithIt = 3;
/// Fast moves are no fault unless they go wrong.
constexpr int leastHastyMistakes = 3;

/// Twice the log of how much likelier the count is at its own share than at this one.
double devianceOf(Frequency seen, double share) {
    const auto part = [&seen](int count, double expected) {
        return count == 0 ? 0 : count * std::log(count / (expected * seen.occasions));
    };
    return std::max(0.0, 2 * (part(seen.events, share) + part(seen.occasions - seen.events, 1 - share)));
}

Standing::Verdict verdictOn(double share, double other, bool isSure) {
    if (isSure && share * (1 - other) >= leastOddsRatio * other * (1 - share))
        return Standing::Verdict::Worse;
    if (isSure && other * (1 - share) >= leastOddsRatio * share * (1 - other))
        return Standing::Verdict::Better;
    return Standing::Verdict::Alike;
}

Standing::Verdict changeIn(std::span<const Frequency> latestFirst, double spread) {
    const std::size_t half = latestFirst.size() / 2;
    if (half < Standing::leastGames)
        return Standing::Verdict::Unknown;
    Frequency later;
    Frequency earlier;
    for (std::size_t index = 0; index < latestFirst.size(); ++index)
        (index < half ? later : earlier) += latestFirst[index];
    Frequency both = later;
    both += earlier;
    const double deviance = devianceOf(later, both.share()) + devianceOf(earlier, both.share());
    return verdictOn(later.share(), earlier.share(), std::sqrt(deviance / spread) >= sureChange);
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
    double variance = 0;
    for (std::size_t term = 0; term < slopes.size(); ++term)
        variance += std::pow(slopes[term] * norm.errors[term], 2);
    return variance / slopes.front(); // the constant's slope is the variance by chance
}

void compareWithPeers(Standing& standing, double spread, std::span<const Frequency> counts) {
    const double usualShare = standing.usual / standing.own.occasions;
    const double distance = std::sqrt(devianceOf(standing.own, usualShare) / spread);
    standing.excess = standing.own.events > standing.usual ? distance : -distance;
    standing.amongPeers = verdictOn(standing.own.share(), usualShare, distance >= sureExcess);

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
        compareWithPeers(standing, norm->spread + doubtAbout(*norm, topic, rated), counts);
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
        text = phrase("%1 of your last %2 moves there were mistakes.", events, occasions);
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
