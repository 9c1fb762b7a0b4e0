#include "teach/progress/SeasonSummary.h"

#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <map>

namespace sightline {
namespace {

constexpr std::size_t mostOpenings = 10;
/// In how many typical seasons chance alone may mark either colour, and in how many any opening.
constexpr double riskOfARemark = 0.005;

void addResult(Tally& results, const SeasonGame& game) {
    results.won += game.result == winFor(game.side) ? 1 : 0;
    results.drawn += game.result == Result::Draw ? 1 : 0;
    results.lost += game.result == winFor(!game.side) ? 1 : 0;
}

void addGame(Form& form, const SeasonGame& game) {
    addResult(form.results, game);
    if (game.report)
        form.accuracy.add(game.report->accuracy);
}

void addMistakes(SeasonSummary& summary, ByMotif<Recurrence>& byMotif, const GameReport& report) {
    for (const Phase phase : allPhases)
        summary.byPhase[phase].accuracy.add(report.accuracyIn[phase]);
    ByMotif<bool> seen;
    for (const OwnMistake& mistake : report.mistakes) {
        ++summary.byPhase[mistake.phase].mistakes;
        Recurrence& kind = byMotif[mistake.motif];
        kind.motif = mistake.motif;
        ++kind.mistakes;
        kind.games += std::exchange(seen[mistake.motif], true) ? 0 : 1;
    }
}

/// How many standard deviations some games score below the whole of which they are part.
double shortfallOf(const Form& part, const Form& whole) {
    const int rest = whole.finished() - part.finished();
    if (std::min(part.finished(), rest) < Standing::leastGames)
        return 0;
    const double mean = (whole.results.won + 0.5 * whole.results.drawn) / whole.finished();
    const double variance = (whole.results.won + 0.25 * whole.results.drawn) / whole.finished() - mean * mean;
    const double missing = mean * part.finished() - (part.results.won + 0.5 * part.results.drawn);
    return variance > 0 ? missing / std::sqrt(variance * part.finished() * rest / whole.finished()) : 0;
}

std::string percentOf(int value) {
    return phrase("%1%", std::to_string(value));
}

std::string remarkOnColours(const SeasonSummary& summary) {
    if (chanceOfDistance(std::abs(shortfallOf(summary.bySide[Color::White], summary.whole))) >
        riskOfARemark / 2)
        return {};
    const int white = summary.bySide[Color::White].score();
    const int black = summary.bySide[Color::Black].score();
    return white > black ? phrase("You score better with White (%1) than with Black (%2).", percentOf(white),
                                  percentOf(black))
                         : phrase("You score better with Black (%1) than with White (%2).", percentOf(black),
                                  percentOf(white));
}

std::string remarkOnOpenings(const SeasonSummary& summary) {
    const auto shortfall = [&summary](const OpeningForm& each) {
        return shortfallOf(each.form, summary.bySide[each.side]);
    };
    const auto worst = std::ranges::max_element(summary.openings, {}, shortfall);
    if (worst == summary.openings.end() || chanceOfDistance(shortfall(*worst)) > riskOfARemark / mostOpenings)
        return {};
    const std::string name = worst->name.toStdString();
    const std::string score = percentOf(worst->form.score());
    return worst->side == Color::White
               ? phrase("With White, this opening needs work: %1. You score %2 in it.", name, score)
               : phrase("With Black, this opening needs work: %1. You score %2 in it.", name, score);
}

} // namespace

void MeanAccuracy::add(std::optional<double> accuracy) {
    if (!accuracy)
        return;
    sum_ += *accuracy;
    ++games_;
}

std::optional<int> MeanAccuracy::percent() const {
    return games_ == 0 ? std::nullopt : std::optional(static_cast<int>(std::lround(sum_ / games_)));
}

int Form::score() const {
    assert(finished() > 0);
    return static_cast<int>(std::lround(50.0 * (2 * results.won + results.drawn) / finished()));
}

SeasonSummary summaryOf(const Season& season) {
    SeasonSummary summary;
    std::map<std::pair<Color, QString>, Form> byOpening;
    ByMotif<Recurrence> byMotif;
    for (const SeasonGame& game : season.games) {
        addGame(summary.whole, game);
        addGame(summary.bySide[game.side], game);
        if (!game.facts.opening.isEmpty())
            addGame(byOpening[{game.side, game.facts.opening}], game);
        if (game.report)
            addMistakes(summary, byMotif, *game.report);
        if (game.facts.level > 0 && game.result != Result::Unknown)
            addResult(summary.byLevel[game.facts.level], game);
    }
    for (const auto& [key, form] : byOpening)
        if (form.finished() > 1)
            summary.openings.push_back({key.first, key.second, form});
    std::ranges::stable_sort(summary.openings, std::greater(),
                             [](const OpeningForm& each) { return each.form.finished(); });
    summary.openings.resize(std::min(summary.openings.size(), mostOpenings));
    for (const SeasonGame& game : season.games) {
        const auto isIts = [&game](const OpeningForm& each) {
            return each.side == game.side && each.name == game.facts.opening;
        };
        if (std::ranges::none_of(summary.openings, isIts))
            addGame(summary.otherOpenings, game);
    }
    for (const Recurrence& kind : byMotif.values)
        if (kind.mistakes > 0)
            summary.mistakes.push_back(kind);
    std::ranges::stable_sort(summary.mistakes, std::greater(), [](const Recurrence& kind) {
        return std::pair(kind.motif != Motif::None, kind.mistakes);
    });
    summary.standings = standingsIn(season.games);
    return summary;
}

QStringList remarksOn(const SeasonSummary& summary) {
    QStringList remarks{qt(remarkOnColours(summary)), qt(remarkOnOpenings(summary))};
    remarks.removeAll(QString());
    return remarks;
}

} // namespace sightline
