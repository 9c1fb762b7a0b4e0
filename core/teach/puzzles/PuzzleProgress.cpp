#include "teach/puzzles/PuzzleProgress.h"

#include "data/text/QtText.h"
#include "teach/puzzles/PuzzleTable.h"

#include <QJsonArray>

#include <algorithm>

namespace sightline {
namespace {

/// About the error of our estimates. Lichess's own ratings are surer, but on another crowd of solvers.
constexpr double puzzleDeviation = 200;

QJsonArray jsonOfTally(PuzzleProgress::Tally tally) {
    return {tally.tried, tally.solved};
}

PuzzleProgress::Tally tallyIn(const QJsonValue& json) {
    constexpr int most = 100'000'000;
    const int tried = std::clamp(json[0].toInt(), 0, most);
    return {tried, std::clamp(json[1].toInt(), 0, tried)};
}

} // namespace

void PuzzleProgress::record(const Puzzle& puzzle, bool solved, QDate today) {
    const PuzzleKey key = puzzle.key();
    std::erase_if(missed, [key](const Puzzle& old) { return old.key() == key; });
    if (!solved)
        missed.push_back(puzzle);
    if (missed.size() > mostMissedKept)
        missed.erase(missed.begin());
    if (!tried.insert(key).second)
        return;

    if (!history.empty() && history.rbegin()->first < today)
        rating = rating.afterIdleDays(static_cast<double>(history.rbegin()->first.daysTo(today)));
    rating = rating.after({.value = static_cast<double>(puzzle.rating), .deviation = puzzleDeviation},
                          solved ? 1 : 0);
    // Below the easiest puzzles a number would only discourage.
    rating.value = std::clamp(rating.value, 300.0, double{highestPuzzleRating});
    history[today] = rating.rounded();

    const auto count = [solved](Tally& tally) {
        ++tally.tried;
        tally.solved += solved ? 1 : 0;
    };
    count(total);
    for (const Theme theme : puzzle.themes.list())
        count(byTheme[theme]);
}

QJsonObject PuzzleProgress::toJson() const {
    QJsonObject days;
    for (const auto& [day, value] : history)
        days[day.toString(Qt::ISODate)] = value;
    QJsonObject themes;
    for (const auto& [theme, tally] : byTheme)
        themes[qt(keyOf(theme))] = jsonOfTally(tally);
    std::vector<PuzzleKey> sorted(tried.begin(), tried.end());
    std::ranges::sort(sorted);
    QJsonArray keys;
    for (const PuzzleKey key : sorted)
        keys.append(static_cast<qint64>(key));
    QJsonArray rows;
    for (const Puzzle& puzzle : missed)
        rows.append(qt(PuzzleTable::wholeRowOf(puzzle)));
    QJsonObject endgames;
    for (const auto& [id, stars] : endgameStars)
        endgames[id] = stars;
    return {{"rating", rating.value},
            {"deviation", rating.deviation},
            {"volatility", rating.volatility},
            {"history", days},
            {"total", jsonOfTally(total)},
            {"themes", themes},
            {"tried", keys},
            {"missed", rows},
            {"bestStreak", bestStreak},
            {"endgames", endgames}};
}

std::optional<PuzzleProgress> PuzzleProgress::fromJson(const QJsonObject& json) {
    PuzzleProgress progress;
    Rating& rating = progress.rating;
    rating = {json["rating"].toDouble(), json["deviation"].toDouble(), json["volatility"].toDouble()};
    const auto within = [](double value, double most) { return value > 0 && value <= most; };
    if (!within(rating.value, highestPuzzleRating) || !within(rating.deviation, Rating::mostDeviation) ||
        !within(rating.volatility, 1) || !json["tried"].isArray())
        return std::nullopt;

    const QJsonObject days = json["history"].toObject();
    for (auto entry = days.begin(); entry != days.end(); ++entry) {
        const QDate day = QDate::fromString(entry.key(), Qt::ISODate);
        if (!day.isValid())
            return std::nullopt;
        progress.history[day] = entry.value().toInt();
    }
    progress.total = tallyIn(json["total"]);
    const QJsonObject themes = json["themes"].toObject();
    for (auto entry = themes.begin(); entry != themes.end(); ++entry)
        if (const auto theme = themeWithKey(entry.key().toStdString()))
            progress.byTheme[*theme] = tallyIn(entry.value());
    for (const auto key : json["tried"].toArray())
        progress.tried.insert(static_cast<PuzzleKey>(key.toInteger()));
    for (const auto row : json["missed"].toArray()) {
        const auto puzzle = PuzzleTable().read(row.toString().toStdString());
        if (!puzzle)
            return std::nullopt;
        progress.missed.push_back(*puzzle);
    }
    progress.bestStreak = json["bestStreak"].toInt();
    const QJsonObject endgames = json["endgames"].toObject();
    for (auto entry = endgames.begin(); entry != endgames.end(); ++entry)
        progress.endgameStars[entry.key()] = std::clamp(entry.value().toInt(), 0, 3);
    return progress;
}

} // namespace sightline
