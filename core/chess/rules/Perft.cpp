#include "chess/rules/Perft.h"

#include "chess/rules/MoveGen.h"

#include <atomic>
#include <thread>
#include <vector>

namespace sightline {
namespace {

std::uint64_t countLeaves(const Position& position, int depth) {
    if (depth == 0)
        return 1;
    std::uint64_t leaves = 0;
    for (const Move move : legalMoves(position)) {
        const Position next = position.after(move);
        leaves +=
            depth == 2 ? static_cast<std::uint64_t>(countLegalMoves(next)) : countLeaves(next, depth - 1);
    }
    return leaves;
}

} // namespace

std::uint64_t perft(const Position& position, int depth, int threads) {
    if (threads <= 1 || depth == 0)
        return countLeaves(position, depth);
    const MoveList moves = legalMoves(position);
    std::atomic<std::size_t> nextMove = 0;
    std::atomic<std::uint64_t> leaves = 0;
    std::vector<std::jthread> workers(static_cast<std::size_t>(threads));
    for (std::jthread& worker : workers) {
        worker = std::jthread([&] {
            for (std::size_t index = nextMove++; index < moves.size(); index = nextMove++)
                leaves += countLeaves(position.after(moves[index]), depth - 1);
        });
    }
    workers.clear();
    return leaves;
}

} // namespace sightline
