// Measures how often each topic of My progress comes up in people's games. docs/developers/progress.md has
// the method.
//
//   bench-norms fit GAMES.pgn REPORTS COUNT >norms.tsv
//   bench-norms check GAMES.pgn REPORTS COUNT
//
// COUNT games are reviewed for the causes of their mistakes, and their reports are kept in the folder
// REPORTS. `check` tells how often a season gets an alarm. It takes its games from the other end of the list.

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

Samples samplesIn(std::string_view text, const ReportStore& store, std::size_t toReview, bool fromTheEnd) {
    constexpr int bandWidth = 400;
    Samples samples;
    std::map<int, std::vector<GameRecord>> byBand;
    PgnReader reader(text);
    PgnVisitor nobody;
    while (const auto found = reader.next(nobody)) {
        const std::string_view gameText = text.substr(found->span.begin, found->span.end - found->span.begin);
        if (gameText.find("[%") == std::string_view::npos)
            continue;
        PgnReader single(gameText);
        const auto game = readRecord(single);
        const std::vector<Swings::Step> steps = stepsOf(game->record.tree);
        const bool hasClocks = ClockUse::of(game->record, Color::White).trouble.occasions > 0;
        if (game->source.error || (steps.empty() && !hasClocks))
            continue;
        for (const Color side : bothColors) {
            SeasonGame own = sideOf(game->record, side);
            own.report = GameReport{.swings = Swings::of(steps, side)};
            // Fast moves are held against a player only where they were mistakes.
            for (std::size_t ply = 0; ply < steps.size(); ++ply)
                if (steps[ply].cost.mover == side && steps[ply].cost.loss >= leastLoss[Grade::Mistake])
                    own.report->mistakes.push_back({.ply = static_cast<int>(ply)});
            if (hasClocks)
                samples.timed.push_back(own);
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
    for (auto& [band, games] : byBand) {
        std::ranges::shuffle(games, std::mt19937(1));
        if (fromTheEnd)
            std::ranges::reverse(games);
        std::cerr << games.size() << " games to choose from at " << band * bandWidth << " and up\n";
    }
    for (std::size_t index = 0; index < toReview / byBand.size(); ++index)
        for (const auto& band : byBand)
            if (index < band.second.size())
                addReviewed(band.second[index], reviewer, store, samples);
    return samples;
}

/// Logistic regression, one weight at a time. A weak pull towards no slope, and one event more than was seen,
/// keep a rare topic from being called impossible.
Norm normOf(const Topic& topic, const std::vector<SeasonGame>& games) {
    constexpr int rounds = 40;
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
            norm.errors[term] = 1 / std::sqrt(curvature);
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
    for (double& error : norm.errors)
        error *= std::sqrt(norm.spread);
    return norm;
}

void printNorms(const Samples& samples) {
    std::printf(
        "# Made by bench/run norms, from lichess's open database (CC0). docs/developers/progress.md has the method.\n"
        "# topic\tconstant\trating\tslowness\tthe error of each\t\t\tspread\tevents\toccasions\n");
    for (const Topic& topic : Topic::all()) {
        if (!topic.hasPeers())
            continue;
        const Norm norm = normOf(topic, samples.forTopic(topic));
        std::printf("%s", qPrintable(topic.key()));
        for (const Norm::Terms& terms : {norm.weights, norm.errors})
            std::printf("\t%.3f\t%.3f\t%.3f", terms[0], terms[1], terms[2]);
        std::printf("\t%.2f\t%d\t%d\n", norm.spread, norm.measured.events, norm.measured.occasions);
    }
}

/// Takes one season of real games near this rating out of the pool.
std::vector<SeasonGame> drawSeason(std::vector<SeasonGame>& pool, int rating, std::mt19937& random) {
    constexpr std::ptrdiff_t gamesInASeason = 30;
    constexpr int ratingsApart = 200;
    std::ranges::shuffle(pool, random);
    const auto others = std::stable_partition(pool.begin(), pool.end(), [rating](const SeasonGame& game) {
        return std::abs(game.rating - rating) <= ratingsApart;
    });
    const auto end = pool.begin() + std::min(gamesInASeason, others - pool.begin());
    std::vector<SeasonGame> season(pool.begin(), end);
    pool.erase(pool.begin(), end);
    return season;
}

/// What a season would be told. No norm has seen its games: the causes' are the built-in ones, and the
/// habits' are fitted again without them.
QStringList alarmsIn(Samples samples, int rating, std::mt19937& random) {
    const Samples season{drawSeason(samples.evaluated, rating, random),
                         drawSeason(samples.timed, rating, random),
                         drawSeason(samples.reviewed, rating, random)};
    QStringList alarms;
    for (const Topic& topic : Topic::all()) {
        const auto norm =
            topic.kind == Topic::Kind::Cause ? Norm::of(topic) : normOf(topic, samples.forTopic(topic));
        // A player's games are judged by our review, and most norms by lichess's.
        for (const auto* games : {&season.forTopic(topic), &season.reviewed}) {
            const Standing standing = Standing::of(topic, *games, norm);
            if (standing.amongPeers == Standing::Verdict::Worse)
                alarms << topic.key();
            if (standing.lately == Standing::Verdict::Worse)
                alarms << "rising-" + topic.key();
        }
    }
    if (!remarksOn(summaryOf({.games = season.evaluated})).empty())
        alarms << "results";
    alarms.removeDuplicates();
    return alarms;
}

void printAlarms(const Samples& samples) {
    constexpr int seasons = 100;
    std::cout << "Sides: " << samples.evaluated.size() << " with evaluations, " << samples.timed.size()
              << " with clocks, " << samples.reviewed.size() << " reviewed\n";
    std::mt19937 random(3);
    for (const int rating : {1000, 1400, 1800, 2200}) {
        QStringList alarmed;
        for (int count = 0; count < seasons; ++count)
            if (const QStringList alarms = alarmsIn(samples, rating, random); !alarms.empty())
                alarmed << alarms.join(u'+');
        std::cout << "rated " << rating << ": " << alarmed.size() << " of " << seasons
                  << " seasons get an alarm " << alarmed.join(u' ').toStdString() << '\n';
    }
    for (const Topic& topic : Topic::all()) {
        const auto norm = Norm::of(topic);
        if (!norm)
            continue;
        int found = 0;
        double usual = 0;
        for (const SeasonGame& game : samples.reviewed) {
            found += topic.frequencyIn(game).events;
            usual += topic.frequencyIn(game).occasions * norm->shareAt(Norm::termsOf(game));
        }
        std::cout << topic.key().toStdString() << ": our review finds " << found << " where the norm expects "
                  << std::lround(usual) << '\n';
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
    const bool checks = arguments.value(1) == "check";
    if (arguments.size() != 5 || !text || (!checks && arguments[1] != "fit")) {
        std::cerr << "usage: bench-norms fit|check GAMES.pgn REPORTS COUNT\n";
        return 2;
    }
    const Samples samples = samplesIn(*text, ReportStore(arguments[3]), arguments[4].toUInt(), !checks);
    if (checks)
        printAlarms(samples);
    else
        printNorms(samples);
}
