#include "teach/progress/SeasonSummary.h"

#include "chess/notation/Phrase.h"
#include "data/text/Counts.h"
#include "data/text/QtText.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <map>

namespace sightline {
namespace {

constexpr std::size_t mostOpenings = 10;
constexpr int leastGamesToTell = 3;
constexpr int leastGamesOfAColour = 5;
/// In percent of the points, or of accuracy.
constexpr int clearGapInScore = 15;
constexpr int clearGapInAccuracy = 3;
constexpr int poorScore = 40;
/// Losses, less wins.
constexpr int leastDeficit = 2;

void addGame(Form& form, const SeasonGame& game) {
    form.results.won += game.result == winFor(game.side) ? 1 : 0;
    form.results.drawn += game.result == Result::Draw ? 1 : 0;
    form.results.lost += game.result == winFor(!game.side) ? 1 : 0;
    if (game.report)
        form.accuracy.add(game.report->accuracy);
}

void addMistakes(SeasonSummary& summary, ByMotif<Recurrence>& byMotif, const SeasonGame& game) {
    for (const Phase phase : allPhases)
        summary.byPhase[phase].accuracy.add(game.report->accuracyIn[phase]);
    for (const OwnMistake& mistake : game.report->mistakes) {
        ++summary.byPhase[phaseOf(mistake.card.position)].mistakes;
        Recurrence& kind = byMotif[mistake.card.motif];
        kind.motif = mistake.card.motif;
        kind.games += kind.instances.empty() || kind.instances.back().game != &game ? 1 : 0;
        kind.instances.push_back({&game, &mistake});
    }
}

std::string percentOf(int value) {
    return phrase("%1%", std::to_string(value));
}

std::string remarkOnMistakes(const std::vector<Recurrence>& mistakes) {
    if (mistakes.empty() || mistakes.front().motif == Motif::None || mistakes.front().games < 2)
        return {};
    return phrase("What you overlook most often is %1. It happened in %2.", nameOf(mistakes.front().motif),
                  gamesInWords(mistakes.front().games).toStdString());
}

std::string remarkOnPhases(const ByPhase<PhaseForm>& byPhase) {
    std::vector<std::pair<int, Phase>> ranked;
    for (const Phase phase : allPhases)
        if (byPhase[phase].accuracy.games() >= leastGamesToTell)
            ranked.emplace_back(*byPhase[phase].accuracy.percent(), phase);
    std::ranges::sort(ranked);
    if (ranked.size() < 2 || ranked[1].first - ranked[0].first < clearGapInAccuracy)
        return {};
    switch (ranked.front().second) {
    case Phase::Opening: return phrase("You are least accurate in the opening. A repertoire would help.");
    case Phase::Middlegame:
        return phrase("You are least accurate in the middlegame. Puzzles train that best.");
    case Phase::Endgame: break;
    }
    return phrase("You are least accurate in the endgame. There are endgames to practise under Puzzles.");
}

std::string remarkOnColours(const ByColor<Form>& bySide) {
    if (std::min(bySide[Color::White].finished(), bySide[Color::Black].finished()) < leastGamesOfAColour)
        return {};
    const int white = bySide[Color::White].score();
    const int black = bySide[Color::Black].score();
    if (std::abs(white - black) < clearGapInScore)
        return phrase("You do about as well with either colour.");
    return white > black ? phrase("You score better with White (%1) than with Black (%2).", percentOf(white),
                                  percentOf(black))
                         : phrase("You score better with Black (%1) than with White (%2).", percentOf(black),
                                  percentOf(white));
}

/// The opening in which most points were dropped.
std::string remarkOnOpenings(const std::vector<OpeningForm>& openings) {
    const auto deficit = [](const OpeningForm& each) {
        const bool poor = each.form.finished() >= leastGamesToTell && each.form.score() <= poorScore;
        return poor ? each.form.results.lost - each.form.results.won : 0;
    };
    const auto worst = std::ranges::max_element(openings, {}, deficit);
    if (worst == openings.end() || deficit(*worst) < leastDeficit)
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
        if (!game.opening.isEmpty())
            addGame(byOpening[{game.side, game.opening}], game);
        if (game.report)
            addMistakes(summary, byMotif, game);
    }
    for (const auto& [key, form] : byOpening)
        summary.openings.push_back({key.first, key.second, form});
    std::ranges::stable_sort(summary.openings, std::greater(),
                             [](const OpeningForm& each) { return each.form.finished(); });
    summary.openings.resize(std::min(summary.openings.size(), mostOpenings));
    for (const SeasonGame& game : season.games) {
        const auto isIts = [&game](const OpeningForm& each) {
            return each.side == game.side && each.name == game.opening;
        };
        if (std::ranges::none_of(summary.openings, isIts))
            addGame(summary.otherOpenings, game);
    }
    for (Recurrence& kind : byMotif.values)
        if (!kind.instances.empty())
            summary.mistakes.push_back(std::move(kind));
    std::ranges::stable_sort(summary.mistakes, std::greater(), [](const Recurrence& kind) {
        return std::pair(kind.motif != Motif::None, kind.instances.size());
    });
    return summary;
}

QStringList remarksOn(const SeasonSummary& summary) {
    QStringList remarks{qt(remarkOnMistakes(summary.mistakes)), qt(remarkOnPhases(summary.byPhase)),
                        qt(remarkOnColours(summary.bySide)), qt(remarkOnOpenings(summary.openings))};
    remarks.removeAll(QString());
    return remarks;
}

} // namespace sightline
