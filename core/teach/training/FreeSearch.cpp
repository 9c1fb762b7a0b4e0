#include "teach/training/FreeSearch.h"

#include <algorithm>
#include <cassert>
#include <queue>
#include <string>
#include <unordered_set>

namespace sightline {
namespace {

constexpr int raceWon = 10'000;

std::string keyOf(const StarTask& task) {
    std::string key;
    for (const Square square : Bitboard::all()) {
        const Piece piece = task.board.placement[square];
        const int man = piece ? 1 + static_cast<int>(piece.type()) + (piece.is(Color::Black) ? 6 : 0) : 0;
        key += static_cast<char>(man + (task.stars.has(square) ? 16 : 0));
    }
    return key;
}

Points pointsTaken(const FreeBoard& board, Move move) {
    const Piece victim = board.placement[move.captureSquare()];
    return victim ? pointsOf(victim.type()) : 0;
}

bool hasCapture(const FreeBoard& board) {
    return std::ranges::any_of(board.moves(), [&](Move move) { return pointsTaken(board, move) > 0; });
}

/// What a capture wins if both sides go on taking on its square for as long as it pays.
Points exchangeGain(const FreeBoard& board, Move capture) {
    const FreeBoard next = board.after(capture);
    Points answer = 0;
    for (const Move move : next.moves())
        if (move.captureSquare() == capture.to())
            answer = std::max(answer, exchangeGain(next, move));
    return pointsTaken(board, capture) - answer;
}

/// For the side to move. A pawn grows in worth as it nears the far side.
int raceWorth(const FreeBoard& board) {
    int worth = 0;
    for (const Square square : board.occupied()) {
        const Piece piece = board.placement[square];
        const int steps = rankFrom(piece.color(), square.rank());
        const int own = 100 * pointsOf(piece.type()) + (piece.is(PieceType::Pawn) ? 2 * steps * steps : 0);
        worth += piece.is(board.sideToMove) ? own : -own;
    }
    return worth;
}

int searchRace(const FreeBoard& board, Move last, int depth, int alpha, int beta) {
    if (last.isPromotion() || !board.pieces(board.sideToMove))
        return -raceWon - depth;
    MoveList moves = board.moves();
    if (moves.empty())
        return 0;
    if (depth == 0)
        return raceWorth(board);
    std::partition(moves.begin(), moves.end(),
                   [&](Move move) { return move.isPromotion() || pointsTaken(board, move) > 0; });
    for (const Move move : moves) {
        alpha = std::max(alpha, -searchRace(board.after(move), move, depth - 1, -beta, -alpha));
        if (alpha >= beta)
            break;
    }
    return alpha;
}

} // namespace

// A*: a move visits at most one wanted square, so their number never overestimates the moves left.
std::optional<std::vector<Move>> shortestWay(const StarTask& task) {
    struct Visit {
        StarTask task;
        std::vector<Move> way;
        int left = 0;

        std::pair<int, int> cost() const { return {static_cast<int>(way.size()) + left, left}; }
    };
    const auto costlier = [](const Visit& a, const Visit& b) { return a.cost() > b.cost(); };
    std::priority_queue<Visit, std::vector<Visit>, decltype(costlier)> open(costlier);
    std::unordered_set<std::string> closed;
    open.push({task, {}, task.wanted().count()});
    while (!open.empty()) {
        const Visit visit = open.top();
        open.pop();
        if (visit.left == 0)
            return visit.way;
        if (!closed.insert(keyOf(visit.task)).second)
            continue;
        for (const Move move : visit.task.board.moves()) {
            const FreeBoard blacksTurn = visit.task.board.after(move);
            if (task.guarded && hasCapture(blacksTurn))
                continue;
            Visit next = visit;
            next.task.board = blacksTurn.after(Move());
            next.task.stars -= move.to();
            next.way.push_back(move);
            next.left = next.task.wanted().count();
            open.push(std::move(next));
        }
    }
    return std::nullopt;
}

std::optional<Move> winningCapture(const FreeBoard& board) {
    std::optional<Move> best;
    Points most = 0;
    for (const Move move : board.moves()) {
        const Points gain = pointsTaken(board, move) > 0 ? exchangeGain(board, move) : 0;
        if (gain > most) {
            most = gain;
            best = move;
        }
    }
    return best;
}

Points netGain(const FreeBoard& board, Move move) {
    const FreeBoard next = board.after(move);
    const auto answer = winningCapture(next);
    return pointsTaken(board, move) - (answer ? exchangeGain(next, *answer) : 0);
}

RaceState raceState(const FreeBoard& board, Move last) {
    if (last.isPromotion())
        return RaceState::Arrived;
    if (!board.pieces(board.sideToMove))
        return RaceState::AllTaken;
    return board.moves().empty() ? RaceState::Stuck : RaceState::Running;
}

Move bestRaceMove(const FreeBoard& board, int depth, std::mt19937& random) {
    MoveList moves = board.moves();
    assert(!moves.empty() && depth > 0);
    std::shuffle(moves.begin(), moves.end(), random);
    Move best = moves[0];
    int alpha = -2 * raceWon;
    for (const Move move : moves) {
        const int worth = -searchRace(board.after(move), move, depth - 1, -2 * raceWon, -alpha);
        if (worth > alpha) {
            alpha = worth;
            best = move;
        }
    }
    return best;
}

} // namespace sightline
