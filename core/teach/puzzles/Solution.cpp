#include "teach/puzzles/Solution.h"

#include "chess/rules/MoveGen.h"
#include "chess/rules/Status.h"

#include <algorithm>

namespace sightline {
namespace {

constexpr int mostSolutionMoves = 6;
constexpr Points leastPrize = 2;

std::vector<Move> matesInOne(const Position& position) {
    std::vector<Move> mates;
    for (const Move move : legalMoves(position))
        if (isCheckmate(position.after(move)))
            mates.push_back(move);
    return mates;
}

std::optional<EngineLine> onlyWinningLine(const Position& position, const Analyst& analyst,
                                          std::uint64_t nodes) {
    const auto mates = static_cast<int>(matesInOne(position).size());
    const int rightMoves = std::max(mates, 1);
    const int choices = countLegalMoves(position);
    if (choices == 0)
        return std::nullopt;
    // A mate on the board needs no search, so the other moves get their usual share from half the nodes.
    const EngineLines lines = analyst(position, rightMoves + 1, mates > 0 ? nodes / 2 : nodes);
    if (std::ssize(lines) < std::min(choices, rightMoves + 1))
        return std::nullopt;

    const EngineLine& best = lines.front();
    if (chancesOf(best.score) < winningChances)
        return std::nullopt;
    if (mates > 0 && !isCheckmate(position.after(best.moves.front())))
        return std::nullopt;
    if (choices > rightMoves && chancesOf(best.score) - chancesOf(lines.back().score) < solutionMargin)
        return std::nullopt;
    return best;
}

struct Prize {
    /// Up to the solver's move that takes it.
    std::size_t plies = 0;
    Points lead = 0;
};

/// The first lead of at least `wanted` within three moves of the line that outlasts the next two plies.
std::optional<Prize> prizeIn(Position position, const std::vector<Move>& line, Points wanted) {
    const Color solver = position.sideToMove();
    std::vector<Points> leads;
    for (const Move move : line) {
        position.play(move);
        leads.push_back(materialLead(position, solver));
    }
    for (std::size_t ply = 0; ply < 5 && ply + 1 < leads.size(); ply += 2) {
        const Points kept =
            std::min({leads[ply], leads[ply + 1], leads[std::min(ply + 2, leads.size() - 1)]});
        if (kept >= wanted)
            return Prize{ply + 1, kept};
    }
    return std::nullopt;
}

/// Whether the score is about what the material says, so that there is nothing more to find.
bool materialExplains(EngineScore score, Points lead) {
    constexpr int centipawnsBeyondMaterial = 450;
    return score.value < 100 * lead + centipawnsBeyondMaterial;
}

} // namespace

Points materialLead(const Position& position, Color side) {
    return materialOf(position, side) - materialOf(position, !side);
}

std::optional<Solution> soleSolution(const Position& start, const Analyst& analyst, std::uint64_t nodes) {
    if (countLegalMoves(start) < 2)
        return std::nullopt;
    Points wanted = std::max(materialLead(start, start.sideToMove()) + leastPrize, 0);
    std::optional<Solution> found;
    std::vector<Move> played;
    Position position = start;
    for (int step = 0; step < mostSolutionMoves; ++step) {
        // Once a mate is under way, any mate finishes it, whatever else would win more slowly.
        if (const std::vector<Move> mates = matesInOne(position); step > 0 && !mates.empty()) {
            played.push_back(mates.front());
            return Solution{played, {}, {EngineScore::Unit::MovesToMate, 1}};
        }
        const auto line = onlyWinningLine(position, analyst, nodes);
        if (!line)
            break;
        played.push_back(line->moves.front());
        if (isCheckmate(position.after(played.back())))
            return Solution{played, {}, line->score};

        const auto prize = line->score.isMate() ? std::nullopt : prizeIn(position, line->moves, wanted);
        if (prize) {
            const auto moves = line->moves.begin();
            found =
                Solution{played, {moves + 1, moves + static_cast<std::ptrdiff_t>(prize->plies)}, line->score};
        }
        if (prize && prize->plies == 1) {
            if (materialExplains(line->score, prize->lead))
                break;
            wanted = prize->lead + leastPrize;
        }
        if (line->moves.size() < 2)
            break;
        position.play(line->moves[0]);
        played.push_back(line->moves[1]);
        position.play(played.back());
    }
    return found;
}

} // namespace sightline
