#include "teach/puzzles/Solution.h"

#include "chess/rules/MoveGen.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/MateSearch.h"
#include "chess/tactics/MoveLine.h"

#include <algorithm>

namespace sightline {
namespace {

constexpr int mostSolutionMoves = 6;
constexpr Points leastPrize = 2;

std::optional<EngineLine> onlyWinningLine(const Position& position, const Analyst& analyst,
                                          std::uint64_t nodes) {
    const auto mates = static_cast<int>(std::ranges::count_if(
        legalMoves(position), [&](Move move) { return isCheckmate(position.after(move)); }));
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

/// A lead of at least `wanted` that is taken within three moves of the line, and outlasts the next two plies.
std::optional<Prize> prizeIn(const Position& position, const std::vector<Move>& line, Points wanted) {
    const Color solver = position.sideToMove();
    const Points lead = materialLead(position, solver);
    const auto gain = MoveLine(position, line).firstGain(solver, wanted - lead, 0, 2);
    if (!gain || gain->ply > 4)
        return std::nullopt;
    return Prize{static_cast<std::size_t>(gain->ply) + 1, lead + gain->points};
}

/// Whether the score is about what the material says, so that there is nothing more to find.
bool materialExplains(EngineScore score, Points lead) {
    constexpr int centipawnsBeyondMaterial = 450;
    return score.value < 100 * lead + centipawnsBeyondMaterial;
}

} // namespace

std::optional<Solution> soleSolution(const Position& start, const Analyst& analyst, std::uint64_t nodes) {
    if (countLegalMoves(start) < 2)
        return std::nullopt;
    Points wanted = std::max(materialLead(start, start.sideToMove()) + leastPrize, 0);
    std::optional<Solution> found;
    std::vector<Move> played;
    Position position = start;
    for (int step = 0; step < mostSolutionMoves; ++step) {
        // Once a mate is under way, any mate finishes it, whatever else would win more slowly.
        if (const auto mate = matingMove(position); mate && step > 0) {
            played.push_back(*mate);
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
