#include "play/match/Ratings.h"

#include "play/match/Opponents.h"

#include <QUuid>

namespace sightline {
namespace {

/// A level's rating is an estimate.
constexpr double deviationOfLevel = 100;

Experience experienceOf(const Players& players, PlayerId id) {
    return players.find(id).value_or(Player()).experience;
}

} // namespace

Ratings::Ratings(const Players& players, QObject* parent) : QObject(parent), players_(players) {}

Rating Ratings::of(PlayerId player) {
    const Results& results = resultsOf(player);
    if (results.empty())
        return firstRating(experienceOf(players_, player));
    const auto idleDays = results.back().day.daysTo(QDate::currentDate());
    return ratingsAfter(results, experienceOf(players_, player))
        .back()
        .afterIdleDays(static_cast<double>(idleDays));
}

std::vector<std::pair<QDate, int>> Ratings::history(PlayerId player) {
    const Results& results = resultsOf(player);
    const std::vector<Rating> ratings = ratingsAfter(results, experienceOf(players_, player));
    std::map<QDate, int> byDay;
    for (std::size_t i = 0; i < results.size(); ++i)
        byDay[results[i].day] = ratings[i].rounded();
    return {byDay.begin(), byDay.end()};
}

void Ratings::watch(Match& match) {
    std::erase(watched_, nullptr);
    if (std::ranges::find(watched_, &match, &QPointer<Match>::data) != watched_.end())
        return;
    watched_.emplace_back(&match);

    struct Watched {
        Entries entries;
        /// A game that was over when it was opened has been rated already, if it was to be.
        bool cameFinished = false;
    };
    const auto watched = std::make_shared<Watched>();
    connect(&match.game(), &Game::loaded, this, [watched] { *watched = {}; });
    connect(&match, &Match::finished, this, [this, &match, watched](Outcome outcome) {
        if (!watched->cameFinished)
            watched->entries = rate(match, outcome.result);
    });
    connect(&match, &Match::reopened, this, [this, watched] {
        watched->cameFinished = watched->entries.empty();
        for (const auto& [player, id] : std::exchange(watched->entries, {}))
            storeOf(player).change([id = id](RatedGames& games) {
                std::erase_if(games.results, [&id](const RatedResult& result) { return result.id == id; });
            });
    });
}

Ratings::Entries Ratings::rate(const Match& match, Result result) {
    const ByColor<std::optional<Rating>> before{
        {ratingOfSide(match, Color::White), ratingOfSide(match, Color::Black)}};
    const auto& seated = match.state().lineup.players;
    Entries entries;
    for (const Color side : bothColors) {
        const auto& player = seated[side];
        const auto& opponent = before[!side];
        if (!player || !opponent || player == seated[!side] || result == Result::Unknown ||
            !isRatable(match, side))
            continue;
        const RatedResult entry{QUuid::createUuid().toString(QUuid::Id128), QDate::currentDate(), *opponent,
                                halfPointsOf(result, side) / 2.0};
        storeOf(*player).change([entry](RatedGames& games) { games.results.push_back(entry); });
        entries.emplace_back(*player, entry.id);
    }
    return entries;
}

/// A guest has none, and another engine's levels are not on our scale.
std::optional<Rating> Ratings::ratingOfSide(const Match& match, Color side) {
    if (const auto& machine = match.state().machines[side]) {
        const Rating rating{static_cast<double>(ratingOf(*machine)), deviationOfLevel};
        return machine->engine.empty() ? std::optional(rating) : std::nullopt;
    }
    const auto& player = match.state().lineup.players[side];
    return player ? std::optional(of(*player)) : std::nullopt;
}

Stored<RatedGames>& Ratings::storeOf(PlayerId player) {
    const auto [found, isNew] = stores_.try_emplace(player, players_.folderOf(player));
    if (isNew)
        connect(&found->second, &Store::changed, this, &Ratings::changed);
    return found->second;
}

} // namespace sightline
