// Measures how often each topic of My progress comes up in people's games. docs/developers/progress.md has
// the method.
//
//   bench-norms fit GAMES.pgn REPORTS COUNT      prints resources/progress/norms.tsv
//   bench-norms alarms GAMES.pgn REPORTS COUNT   how often a season of such games is said to have a weakness
//
// COUNT games are reviewed for the causes of their mistakes. Their reports are kept in the folder REPORTS.

#include "chess/notation/Text.h"
#include "chess/pgn/Comment.h"
#include "chess/pgn/RecordBuilder.h"
#include "engine/hosting/EngineCatalog.h"
#include "teach/coach/Reviewer.h"
#include "teach/progress/Norm.h"
#include "teach/progress/SeasonSummary.h"

#include <QCoreApplication>
#include <QEventLoop>

#include <cmath>
#include <iostream>
#include <random>

namespace sightline {
namespace {

/// Both sides of the games that have evaluations, of those that have clocks, and of those that we reviewed.
struct Samples {
    std::vector<SeasonGame> evaluated, timed, reviewed;

    const std::vector<SeasonGame>& forTopic(const Topic& topic) const {
        if (topic.kind == Topic::Kind::Cause)
            return reviewed;
        return topic.kind == Topic::Kind::TimeTrouble || topic.kind == Topic::Kind::Haste ? timed : evaluated;
    }
};

SeasonGame sideOf(const GameRecord& record, Color side) {
    const auto rating = integerOf(record.tags.value(side == Color::White ? "WhiteElo" : "BlackElo"));
    return {.side = side,
            .result = record.result,
            .rating = rating.value_or(0),
            .facts = GameFacts::of(record, side)};
}

/// As far as the moves have evaluations.
std::vector<Swings::Step> stepsOf(const GameTree& tree) {
    std::vector<Swings::Step> steps;
    Chances before = 50;
    for (const NodeId id : tree.mainLine()) {
        const QString eval = QString::fromStdString(commandIn(tree[id].annotation.comment, "eval"));
        const bool isMate = tree.statusAt(id) == Status::Checkmate;
        if (eval.isEmpty() && !isMate)
            break;
        const Position& position = tree.positionBefore(id);
        const bool white = position.sideToMove() == Color::White;
        Chances after = white ? 100 : 0;
        if (!isMate)
            after = chancesOf(eval.startsWith(u'#')
                                  ? EngineScore{EngineScore::Unit::MovesToMate, eval.mid(1).toInt()}
                                  : EngineScore{.value = qRound(100 * eval.toDouble())});
        steps.push_back(
            {phaseOf(position),
             {position.sideToMove(), std::max(0.0, white ? before - after : after - before), after}});
        before = after;
    }
    return steps;
}

void addReviewed(const GameRecord& record, Reviewer& reviewer, const ReportStore& store, Samples& samples) {
    for (const Color side : bothColors) {
        SeasonGame game = sideOf(record, side);
        if (!store.report(game.facts.id)) {
            QEventLoop loop;
            QObject::connect(&reviewer, &Reviewer::finished, &loop, &QEventLoop::quit);
            reviewer.start(Review::ofSide(record.tree, side), Reviewer::Depth::Mistakes);
            loop.exec();
            if (const auto problem = store.keep(game.facts.id, FullReport::of(reviewer.verdicts(), side)))
                qFatal("%s", qPrintable(*problem));
        }
        game.report = store.report(game.facts.id)->report;
        samples.reviewed.push_back(game);
    }
}

Samples samplesIn(std::string_view text, const ReportStore& store, std::size_t toReview) {
    constexpr int bandWidth = 400;
    Samples samples;
    std::map<int, std::vector<GameRecord>> byBand;
    PgnReader reader(text);
    while (const auto game = readRecord(reader)) {
        const TextSpan span = game->source.span;
        if (text.substr(span.begin, span.end - span.begin).find("[%") == std::string_view::npos)
            continue;
        const std::vector<Swings::Step> steps = stepsOf(game->record.tree);
        const bool hasClocks = ClockUse::of(game->record, Color::White).trouble.occasions > 0;
        if (game->source.error || (steps.empty() && !hasClocks))
            continue;
        for (const Color side : bothColors) {
            SeasonGame own = sideOf(game->record, side);
            if (hasClocks)
                samples.timed.push_back(own);
            own.report = GameReport{.swings = Swings::of(steps, side)};
            if (!steps.empty())
                samples.evaluated.push_back(own);
        }
        if (!steps.empty() && steps.size() == game->record.tree.mainLine().size())
            byBand[std::clamp(samples.evaluated.back().rating, 800, 2399) / bandWidth].push_back(
                game->record);
    }

    EngineCatalog engines({.builtInFolder = QCoreApplication::applicationDirPath()});
    Reviewer reviewer(engines.analyst()->runnable());
    QObject::connect(&reviewer, &Reviewer::failed,
                     [](const QString& message) { qFatal("%s", qPrintable(message)); });
    for (auto& band : byBand)
        std::ranges::shuffle(band.second, std::mt19937(1));
    for (std::size_t index = 0; index < toReview / byBand.size(); ++index)
        for (const auto& band : byBand)
            if (index < band.second.size())
                addReviewed(band.second[index], reviewer, store, samples);
    return samples;
}

/// Logistic regression, one weight at a time. A weak pull towards no slope, and one event more than was seen,
/// keep a rare topic from being called impossible.
Norm normOf(const Topic& topic, const std::vector<SeasonGame>& games) {
    constexpr int rounds = 200;
    constexpr double pull = 10;
    std::vector<std::pair<Norm::Terms, Frequency>> rows;
    Norm norm;
    for (const SeasonGame& game : games) {
        if (const Frequency seen = topic.frequencyIn(game); seen.occasions > 0 && game.rating > 0) {
            rows.emplace_back(Norm::termsOf(game), seen);
            norm.measured += seen;
        }
    }
    rows.push_back({{1, 0, 0}, {1, 2}});
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t term = 0; term < norm.weights.size(); ++term) {
            double curvature = term == 0 ? 0 : pull;
            double slope = -curvature * norm.weights[term];
            for (const auto& [terms, seen] : rows) {
                const double share = norm.shareAt(terms);
                slope += terms[term] * (seen.events - seen.occasions * share);
                curvature += terms[term] * terms[term] * seen.occasions * share * (1 - share);
            }
            norm.weights[term] += std::clamp(slope / curvature, -1.0, 1.0);
        }
    }
    rows.pop_back();
    double squares = 0;
    double variance = 0;
    for (const auto& [terms, seen] : rows) {
        const double share = norm.shareAt(terms);
        squares += std::pow(seen.events - seen.occasions * share, 2);
        variance += seen.occasions * share * (1 - share);
    }
    norm.spread = std::max(1.0, squares / variance);
    return norm;
}

void printNorms(const Samples& samples) {
    std::printf(
        "# Made by bench/run norms, from lichess's open database (CC0). docs/developers/progress.md has the method.\n"
        "# topic\tconstant\trating\tslowness\tspread\tevents\toccasions\n");
    for (const Topic& topic : Topic::all()) {
        const Norm norm = normOf(topic, samples.forTopic(topic));
        std::printf("%s\t%.3f\t%.3f\t%.3f\t%.2f\t%d\t%d\n", qPrintable(topic.key()), norm.weights[0],
                    norm.weights[1], norm.weights[2], norm.spread, norm.measured.events,
                    norm.measured.occasions);
    }
}

/// A season has games that we reviewed, as a player's would, and as many again that have only clocks.
void printAlarms(const Samples& samples) {
    constexpr int seasons = 200;
    constexpr std::size_t gamesInASeason = 30;
    constexpr int ratingsApart = 200;
    std::printf("%zu sides with evaluations, %zu with clocks, %zu reviewed\n", samples.evaluated.size(),
                samples.timed.size(), samples.reviewed.size());
    std::mt19937 random(1);
    for (const int rating : {1000, 1400, 1800, 2200}) {
        int alarms = 0;
        std::map<QString, int> byTopic;
        for (int count = 0; count < seasons; ++count) {
            Season season;
            for (std::vector<SeasonGame> pool : {samples.reviewed, samples.timed}) {
                std::erase_if(pool, [rating](const SeasonGame& game) {
                    return std::abs(game.rating - rating) > ratingsApart;
                });
                std::ranges::sample(pool, std::back_inserter(season.games), gamesInASeason, random);
            }
            const SeasonSummary summary = summaryOf(season);
            const std::vector<Standing> weaknesses = weaknessesAmong(summary.standings);
            alarms += weaknesses.empty() && remarksOn(summary).empty() ? 0 : 1;
            for (const Standing& weakness : weaknesses)
                ++byTopic[weakness.topic.key()];
        }
        std::printf("rated %d: %d of %d seasons get an alarm", rating, alarms, seasons);
        for (const auto& [key, count] : byTopic)
            std::printf(", %s %d", qPrintable(key), count);
        std::printf("\n");
    }
    for (const Topic& topic : Topic::all()) {
        Frequency seen;
        double usual = 0;
        for (const SeasonGame& game : samples.reviewed) {
            seen += topic.frequencyIn(game);
            usual += topic.frequencyIn(game).occasions * Norm::of(topic)->shareAt(Norm::termsOf(game));
        }
        if (&samples.forTopic(topic) == &samples.evaluated)
            std::printf("%s: our review finds %d where the norm expects %.0f\n", qPrintable(topic.key()),
                        seen.events, usual);
    }
}

} // namespace
} // namespace sightline

int main(int argc, char** argv) {
    using namespace sightline;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    Progress unwatched;
    const auto text = readFile(arguments.value(2), unwatched);
    if (arguments.size() != 5 || !text) {
        std::cerr << "usage: bench-norms fit|alarms GAMES.pgn REPORTS COUNT\n";
        return 2;
    }
    const Samples samples = samplesIn(*text, ReportStore(arguments[3]), arguments[4].toUInt());
    if (arguments[1] == "fit")
        printNorms(samples);
    else
        printAlarms(samples);
}
