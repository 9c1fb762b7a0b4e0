#include "teach/puzzles/Difficulty.h"

#include "chess/rules/MoveGen.h"
#include "chess/rules/Status.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/MoveLine.h"
#include "engine/search/StaticExchange.h"
#include "engine/search/people/MoveModel.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sightline {
namespace {

int flag(bool holds) {
    return holds ? 1 : 0;
}

int kingSteps(Square from, Square to) {
    return std::max(std::abs(from.file() - to.file()), std::abs(from.rank() - to.rank()));
}

/// What the exchange on the move's square comes to, in steps from losing a queen to winning one.
int exchangeGrade(const Position& position, Move move) {
    constexpr std::array steps{-600, -350, -150, 0, 50, 150, 350, 600};
    const auto yields = [&](int step) { return engine::exchangeYields(position, move, step); };
    return static_cast<int>(std::ranges::partition_point(steps, yields) - steps.begin());
}

/// The moves that catch the eye, and so compete with the solution.
void addChoices(const Position& position, Move solution, Traits& traits) {
    int checks = 0;
    int safeChecks = 0;
    int captures = 0;
    int bestOtherGrade = 0;
    int othersToSameSquare = 0;
    const MoveList moves = legalMoves(position);
    for (const Move move : moves) {
        if (move == solution)
            continue;
        const bool checking = position.after(move).inCheck();
        const bool capturing = gainOf(position, move) > 0;
        const int grade = checking || capturing ? exchangeGrade(position, move) : 0;
        checks += flag(checking);
        safeChecks += flag(checking && grade >= 4);
        captures += flag(capturing);
        bestOtherGrade = std::max(bestOtherGrade, grade);
        othersToSameSquare += flag(move.to() == solution.to());
    }
    traits.insert(traits.end(), {static_cast<int>(moves.size()), checks, safeChecks, captures, bestOtherGrade,
                                 othersToSameSquare});
}

/// `previous` is the opponent's move just before.
Traits stepTraits(const Position& before, Move move, Move previous) {
    const Position after = before.after(move);
    const Color us = before.sideToMove();
    const Square landing = move.destination();
    const Piece mover = after.at(landing);
    int targets = 0;
    for (const Square target : attacksOf(mover, landing, after.occupied()) & after.pieces(!us))
        targets += flag(pointsOf(after.at(target).type()) > pointsOf(mover.type()) ||
                        !after.attackersOf(target, !us));
    Traits traits{static_cast<int>(before.at(move.from()).type()),
                  flag(after.inCheck()) + 2 * flag(static_cast<bool>(after.checkers() - landing)),
                  gainOf(before, move),
                  exchangeGrade(before, move),
                  rankFrom(us, landing.rank()) - rankFrom(us, move.from().rank()),
                  rankFrom(us, landing.rank()),
                  kingSteps(move.from(), landing),
                  flag(landing.file() != move.from().file()) + flag(landing.rank() != move.from().rank()),
                  kingSteps(landing, after.king(!us)),
                  previous.isNull() ? 0 : kingSteps(landing, previous.destination()),
                  after.attackersOf(landing, !us).count(),
                  after.attackersOf(landing, us).count(),
                  before.attackersOf(move.from(), !us).count(),
                  targets,
                  countLegalMoves(after),
                  flag(before.inCheck())};
    addChoices(before, move, traits);
    return traits;
}

/// In tenths of a bit.
int surpriseOf(double chance) {
    return static_cast<int>(std::lround(-10 * std::log2(std::max(chance, 1e-6))));
}

/// How unlikely people of this rating are to play the solution in a game: its first move, its least likely
/// one, and all of them; and the place of the first among their choices.
Traits surpriseTraits(const Puzzle& puzzle, const MoveLine& line, int rating) {
    engine::GameLine game(puzzle.before);
    if (!puzzle.leadIn.isNull())
        game.play(puzzle.leadIn);
    std::vector<int> surprises;
    int place = 0;
    for (int ply = 0; ply < line.size(); ++ply) {
        if (ply % 2 == 0) {
            const std::vector<people::MoveChance> chances = people::chancesOf(game, rating);
            const auto played = std::ranges::find(chances, line.move(ply), &people::MoveChance::move);
            surprises.push_back(surpriseOf(played->chance));
            place = ply == 0 ? static_cast<int>(played - chances.begin()) : place;
        }
        game.play(line.move(ply));
    }
    return {surprises.front(), std::ranges::max(surprises), std::reduce(surprises.begin(), surprises.end()),
            place};
}

} // namespace

Traits traitsOf(const Puzzle& puzzle) {
    // A tactic whose prize falls in the sequel has to be seen that far, although less is asked for.
    const MoveLine line(puzzle.start(), puzzle.wholeLine());
    const Position& start = line.position(0);
    const Position& end = line.position(line.size());
    const Color us = start.sideToMove();

    std::vector<Traits> steps;
    int quietMoves = 0;
    int checks = 0;
    int changesOfPiece = 0;
    int replies = 0;
    Points deepestDebt = 0;
    for (int ply = 0; ply < line.size(); ply += 2) {
        const Position& before = line.position(ply);
        steps.push_back(stepTraits(before, line.move(ply), ply == 0 ? puzzle.leadIn : line.move(ply - 1)));
        quietMoves += flag(!line.checks(ply) && gainOf(before, line.move(ply)) == 0);
        checks += flag(line.checks(ply));
        changesOfPiece += flag(ply > 0 && line.move(ply).from() != line.move(ply - 2).to());
        replies += ply > 0 ? countLegalMoves(line.position(ply - 1)) : 0;
        deepestDebt = std::max(deepestDebt, materialLead(start, us) - materialLead(before, us));
    }

    const auto movesToSee = static_cast<int>(steps.size());
    Traits traits{movesToSee,
                  flag(line.endsInMate()),
                  quietMoves,
                  checks,
                  movesToSee - checks,
                  changesOfPiece,
                  replies,
                  deepestDebt,
                  materialLead(start, us),
                  materialLead(end, us),
                  materialLead(end, us) - materialLead(start, us),
                  materialOf(start, us),
                  start.occupied().count(),
                  (start.occupied() - start.pieces(PieceType::Pawn)).count(),
                  start.pieces(PieceType::Queen).count(),
                  rankFrom(!us, end.king(!us).rank()),
                  (kingAttacks(end.king(!us)) - end.pieces(!us)).count(),
                  puzzle.lastCapture() ? pointsOf(puzzle.before.captured(puzzle.leadIn).type()) : 0};
    const Traits none(steps.front().size(), -1);
    const auto append = [&](const Traits& more) { traits.insert(traits.end(), more.begin(), more.end()); };
    append(steps.front());
    append(steps.size() > 1 ? steps[1] : none);
    append(steps.back());
    for (const int rating : {1000, 2000})
        append(surpriseTraits(puzzle, line, rating));
    return traits;
}

} // namespace sightline
