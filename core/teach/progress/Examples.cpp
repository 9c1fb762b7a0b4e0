#include "teach/progress/Examples.h"

#include "chess/notation/MoveWriter.h"
#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"

#include <algorithm>
#include <map>

namespace sightline {
namespace {

constexpr std::size_t mostExamples = 20;
constexpr qsizetype longestOpponent = 40;

PlayedMove playedIn(const Season& season, const SeasonGame& game, int ply) {
    return {season.sources.at(game.source).path, game.number, ply, game.side};
}

MistakeExample exampleOf(const Season& season, const SeasonGame& game, const OwnMistake& mistake,
                         const Card& card) {
    const std::string label = moveNumberOf(card.position) + ' ' + localSanOf(card.position, card.played) +
                              signOf(glyphOf(mistake.grade));
    const std::string opponent = game.opponent.left(longestOpponent).simplified().toStdString();
    return {playedIn(season, game, mistake.ply),
            qt(opponent.empty() ? label : phrase("%1 against %2", label, opponent)), qt(textOf(game.date)),
            card.explanation(), card};
}

} // namespace

std::vector<MistakeExample> examplesOf(const std::vector<Topic>& topics, const Season& season,
                                       const ReportStore& reports, const Progress& progress) {
    std::vector<MistakeExample> examples;
    for (const SeasonGame& game : season.games) {
        const auto isWanted = [&](const OwnMistake& mistake) {
            return std::ranges::any_of(topics,
                                       [&](const Topic& topic) { return topic.isShownBy(mistake, game); });
        };
        if (progress.cancelled() || examples.size() == mostExamples)
            break;
        if (!game.report || std::ranges::none_of(game.report->mistakes, isWanted))
            continue;
        const FullReport full = reports.report(game.facts.id).value_or(FullReport());
        for (std::size_t index = 0; index < full.cards.size() && examples.size() < mostExamples; ++index)
            if (const OwnMistake& mistake = full.report.mistakes[index]; isWanted(mistake))
                examples.push_back(exampleOf(season, game, mistake, full.cards[index]));
    }
    return examples;
}

RepertoireUse RepertoireUse::of(const Season& season, const Repertoires& repertoires) {
    RepertoireUse use;
    std::map<std::pair<Color, PositionKey>, std::size_t> places;
    for (const SeasonGame& game : season.games) {
        const auto& repertoire = repertoires[game.side];
        if (!repertoire)
            continue;
        const auto record = season.recordOf(game);
        const auto departure = record ? repertoire->departureOf(record->tree) : std::nullopt;
        use.games += departure ? 1 : 0;
        if (!departure || !departure->by)
            continue;
        const Node& node = record->tree[departure->node];
        const bool isOwn = departure->by == game.side;
        use.forgotten[game.side] += isOwn ? 1 : 0;
        const auto [place, isNew] = places.try_emplace({game.side, node.position.key()}, use.exits.size());
        if (isNew)
            use.exits.push_back({playedIn(season, game, node.ply - 1), isOwn,
                                 qt(repertoire->describe(record->tree, *departure))});
        ++use.exits[place->second].games;
    }
    std::ranges::stable_sort(use.exits, std::greater(),
                             [](const Exit& way) { return std::pair(way.games, way.isOwn); });
    return use;
}

} // namespace sightline
