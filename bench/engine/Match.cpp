#include "Match.h"

#include "Samples.h"
#include "chess/notation/MoveReader.h"
#include "chess/notation/MoveWriter.h"
#include "engine/search/people/Survey.h"

#include <cmath>
#include <iomanip>
#include <iostream>
#include <map>
#include <numeric>

namespace sightline::bench {
namespace {

using engine::GameLine;
using engine::Score;

/// Ends a game on which both players have agreed for some moves.
class Adjudicator {
public:
    std::optional<Result> hear(const Position& position, std::optional<Score> score) {
        const Score forWhite = score.value_or(0) * (position.sideToMove() == Color::White ? 1 : -1);
        const auto count = [&score](int& plies, bool holds) {
            return plies = score && holds ? plies + 1 : 0;
        };
        if (count(whiteWinning_, forWhite >= winning) >= pliesToWin)
            return Result::WhiteWins;
        if (count(blackWinning_, forWhite <= -winning) >= pliesToWin)
            return Result::BlackWins;
        if (count(level_, position.moveNumber() > 40 && std::abs(forWhite) <= 10) >= pliesToDraw)
            return Result::Draw;
        return std::nullopt;
    }

private:
    static constexpr Score winning = 500;
    static constexpr int pliesToWin = 6;
    static constexpr int pliesToDraw = 16;
    int whiteWinning_ = 0, blackWinning_ = 0, level_ = 0;
};

struct Ending {
    Result result;
    std::string_view cause;
};

Ending playGame(GameLine& game, const ByColor<std::unique_ptr<Player>>& players, Clocks& clocks) {
    using Clock = std::chrono::steady_clock;
    for (Adjudicator adjudicator;;) {
        const Position position = game.position();
        const Color side = position.sideToMove();
        const Status status = statusOf(position, game.occurrences());
        if (status == Status::Checkmate)
            return {winFor(!side), "mate"};
        if (endsGame(status) || allowsDrawClaim(status))
            return {Result::Draw, "drawn by rule"};

        const auto start = Clock::now();
        const Reply reply = players[side]->reply(game, clocks);
        clocks.remaining[side] -= std::chrono::round<engine::Milliseconds>(Clock::now() - start);
        const auto move = readMove(position, reply.move);
        if (!move)
            return {winFor(!side), reply.move.empty() ? "no answer" : "illegal move"};
        if (clocks.remaining[side].count() < 0)
            return {winFor(!side), "time"};
        clocks.remaining[side] += clocks.increment;
        game.play(*move);
        if (const auto result = adjudicator.hear(position, reply.score))
            return {*result, "adjudicated"};
    }
}

std::string movesOf(const GameLine& game) {
    std::string text;
    for (int ply = 0; ply < game.plies(); ++ply)
        text += " " + sanOf(game.steps()[ply].reached, game.steps()[ply + 1].move);
    return text;
}

/// Whether `side` lost a piece or more, which it could have kept and got nothing for.
bool gavePieceAway(const GameLine& game, Color side) {
    const auto& steps = game.steps();
    for (std::size_t ply = 0; ply + 2 < steps.size(); ++ply) {
        const Position& before = steps[ply].reached;
        const Piece victim = steps[ply + 1].reached.captured(steps[ply + 2].move);
        if (before.sideToMove() != side || !victim || victim.is(PieceType::Pawn))
            continue;
        const Points had = std::min(people::balanceAfterCaptures(before),
                                    materialOf(before, side) - materialOf(before, !side));
        if (people::balanceAfterCaptures(steps[ply + 2].reached) <= had - pointsOf(PieceType::Knight))
            return true;
    }
    return false;
}

/// Wilson's 95% interval, which stays honest near 100%. Draws make the true interval narrower.
std::pair<double, double> confidenceInterval(double share, double games) {
    constexpr double z = 1.96;
    const double centre = share + z * z / (2 * games);
    const double margin = z * std::sqrt(share * (1 - share) / games + z * z / (4 * games * games));
    return {(centre - margin) / (1 + z * z / games), (centre + margin) / (1 + z * z / games)};
}

void printScore(const MatchPlan& plan, const std::vector<double>& points,
                const std::map<std::string_view, int>& causes) {
    const auto games = static_cast<double>(points.size());
    const double share = std::accumulate(points.begin(), points.end(), 0.0) / games;
    const auto [low, high] = confidenceInterval(share, games);
    const auto count = [&points](double value) { return std::count(points.begin(), points.end(), value); };
    std::cout << std::fixed << std::setprecision(1) << plan.first << " against " << plan.second << ": +"
              << count(1) << " =" << count(0.5) << " -" << count(0) << ", " << 100 * share << "% ("
              << 100 * low << " to " << 100 * high << ")";
    for (const auto& [cause, number] : causes)
        std::cout << "; " << cause << ' ' << number;
    std::cout << '\n' << std::flush;
}

} // namespace

std::vector<GameLine> openingsFrom(const std::string& pgnPath, int count) {
    constexpr int plies = 8;
    std::map<PositionKey, GameLine> byKey; // which also shuffles them
    forEachGame(pgnPath, [&byKey](const PlayedGame& game) {
        GameLine line = game.line;
        while (line.plies() > plies)
            line.takeBack();
        if (line.plies() == plies && line.steps().front().reached == Position::initial())
            byKey.emplace(line.position().key(), line);
    });
    std::vector<GameLine> openings;
    engine::Engine judge;
    for (const auto& [key, line] : byKey) {
        const engine::Report report = judge.think({line, {.depth = 6}});
        if (!report.lines.empty() && std::abs(report.lines.front().score) < 80)
            openings.push_back(line);
        if (std::ssize(openings) == count)
            return openings;
    }
    throw std::runtime_error("too few openings in " + pgnPath);
}

void playMatch(const MatchPlan& plan) {
    std::vector<double> points;
    std::map<std::string_view, int> causes;
    int seed = 0;
    for (const GameLine& opening : plan.openings) {
        for (const Color first : bothColors) {
            ByColor<std::unique_ptr<Player>> players;
            players[first] = makePlayer(plan.first, plan.clocks, ++seed);
            players[!first] = makePlayer(plan.second, plan.clocks, ++seed);
            GameLine game = opening;
            Clocks clocks = plan.clocks;
            const auto [result, cause] = playGame(game, players, clocks);
            points.push_back(first == Color::White ? pointsForWhite(result) : 1 - pointsForWhite(result));
            ++causes[cause];
            causes["the first gave a piece away"] += gavePieceAway(game, first);
            causes["the second gave a piece away"] += gavePieceAway(game, !first);
            std::cerr << "game " << points.size() << ": " << points.back() << " as "
                      << (first == Color::White ? "White" : "Black") << " (" << cause << "; "
                      << clocks.remaining[first].count() << " and " << clocks.remaining[!first].count()
                      << " ms left)" << movesOf(game) << '\n';
        }
    }
    printScore(plan, points, causes);
}

} // namespace sightline::bench
