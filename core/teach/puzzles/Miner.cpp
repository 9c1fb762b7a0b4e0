#include "teach/puzzles/Miner.h"

#include "chess/pgn/Sheet.h"
#include "chess/rules/MoveGen.h"
#include "teach/puzzles/Classifier.h"
#include "teach/puzzles/Difficulty.h"
#include "teach/puzzles/Scout.h"
#include "teach/puzzles/Solution.h"

namespace sightline {
namespace {

constexpr std::uint64_t draftNodes = 2500;

bool standsOut(const EngineLines& lines) {
    constexpr Chances benefitOfDoubt = 3;
    if (lines.size() < 2)
        return false;
    const Chances best = chancesOf(lines[0].score);
    const bool bothMateAtOnce = lines[1].score == EngineScore{EngineScore::Unit::MovesToMate, 1};
    return bothMateAtOnce ||
           (best >= winningChances && best - chancesOf(lines[1].score) >= solutionMargin - benefitOfDoubt);
}

bool onlyTakesBack(const Puzzle& puzzle) {
    const Piece lost = puzzle.before.captured(puzzle.leadIn);
    return lost && !lost.is(PieceType::Pawn) && puzzle.wholeLine().size() == 1 &&
           !isCheckmate(puzzle.start().after(puzzle.solution.front()));
}

/// "Mikhail Tal – Vasily Smyslov, 1959"; empty unless both players are named.
std::string sourceOf(const GameRecord& game) {
    if (game.playerName(Color::White).empty() || game.playerName(Color::Black).empty())
        return {};
    const std::string year(game.tags.value("Date").substr(0, 4));
    return playersOf(game) + (year.empty() || year.front() == '?' ? "" : ", " + year);
}

std::string idOf(PuzzleKey key) {
    constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    // One letter longer than lichess's ids, so that the two never meet.
    std::string id(6, '0');
    auto rest = static_cast<std::size_t>(key);
    for (char& digit : id) {
        digit = digits[rest % digits.size()];
        rest /= digits.size();
    }
    return id;
}

} // namespace

Miner::Miner(Analyst verifier, Options options)
    : verifier_(std::move(verifier)), options_(std::move(options)) {}

std::vector<Puzzle> Miner::puzzlesIn(const GameRecord& game) {
    std::vector<Move> moves;
    for (const NodeId node : game.tree.mainLine())
        moves.push_back(game.tree[node].move);
    const MoveLine line(game.tree.start(), moves);

    std::vector<Puzzle> puzzles;
    int firstFreePly = 0;
    for (const Prospect prospect : prospectsIn(line)) {
        if (prospect.ply < firstFreePly || line.move(prospect.ply - 1).isNull())
            continue;
        auto puzzle =
            puzzleAfter(line.position(prospect.ply - 1), line.move(prospect.ply - 1), prospect.depth);
        if (!puzzle)
            continue;
        // The tail of one puzzle is not another.
        firstFreePly = prospect.ply + static_cast<int>(puzzle->wholeLine().size()) + 1;
        puzzle->source = sourceOf(game);
        given_.insert(puzzle->key());
        puzzles.push_back(*std::move(puzzle));
    }
    return puzzles;
}

std::optional<Puzzle> Miner::puzzleAfter(const Position& before, Move leadIn, int depth) {
    Puzzle puzzle{.before = before, .leadIn = leadIn};
    const Position start = puzzle.start();
    if (given_.contains(puzzle.key()) || !standsOut(drafter_(start, 2, depth < 2 ? 500 : 1500)))
        return std::nullopt;
    const auto solveWith = [&](const Analyst& analyst, std::uint64_t nodes) {
        const auto solution = soleSolution(start, analyst, nodes);
        if (!solution)
            return false;
        puzzle.solution = solution->moves;
        puzzle.sequel = solution->sequel;
        puzzle.themes = themesOf(puzzle);
        return !onlyTakesBack(puzzle);
    };
    if (!solveWith(drafter_, draftNodes) || !options_.wants(puzzle))
        return std::nullopt;
    // A plain capture or a mate on the board is settled sooner.
    if (!solveWith(verifier_, puzzle.wholeLine().size() == 1 ? options_.nodes / 2 : options_.nodes))
        return std::nullopt;
    completePuzzle(puzzle);
    return puzzle;
}

void completePuzzle(Puzzle& puzzle) {
    if (puzzle.id.empty())
        puzzle.id = idOf(puzzle.key());
    if (puzzle.themes.empty())
        puzzle.themes = themesOf(puzzle);
    if (puzzle.rating == 0)
        puzzle.rating = difficultyOf(puzzle);
}

} // namespace sightline
