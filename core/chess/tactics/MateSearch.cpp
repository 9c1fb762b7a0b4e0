#include "chess/tactics/MateSearch.h"

#include "chess/rules/MoveGen.h"
#include "chess/tactics/Geometry.h"

#include <span>

namespace sightline {
namespace {

MateAim afterOneMove(MateAim aim) {
    return {aim.moves - 1, aim.freeMoves - 1};
}

} // namespace

std::optional<Move> matingMove(const Position& position) {
    return matingMove(position, legalMoves(position));
}

std::optional<Move> matingMove(const Position& position, const MoveList& moves) {
    const CheckTest checks(position);
    for (const Move move : moves)
        if (checks(move) && countLegalMoves(position.after(move)) == 0)
            return move;
    return std::nullopt;
}

std::optional<Move> threatenedMate(const Position& position) {
    return position.inCheck() ? std::nullopt : matingMove(position.after(Move()));
}

std::optional<std::vector<Move>> MateSearch::mate(const Position& position, MateAim aim) {
    for (int moves = 1; moves <= aim.moves && !ranOut(); ++moves)
        if (const auto move = winningMove(position, {moves, aim.freeMoves}))
            return lineFrom(position, *move, {moves, aim.freeMoves});
    return std::nullopt;
}

std::optional<std::vector<Move>> MateSearch::mateBy(const Position& position, Move move, MateAim aim) {
    for (int moves = 1; moves <= aim.moves && !ranOut(); ++moves)
        if (everyReplyLoses(position.after(move), afterOneMove({moves, aim.freeMoves})))
            return lineFrom(position, move, {moves, aim.freeMoves});
    return std::nullopt;
}

std::optional<Move> MateSearch::defence(const Position& position, MateAim aim) {
    for (const Move move : legalMoves(position))
        if (!winningMove(position.after(move), aim))
            return ranOut() ? std::nullopt : std::optional(move);
    return std::nullopt;
}

std::optional<Move> MateSearch::winningMove(const Position& position, MateAim aim) {
    if (aim.moves <= 0 || !budget_.spend())
        return std::nullopt;
    MoveList moves = legalMoves(position);
    if (const auto mate = matingMove(position, moves); mate || aim.moves == 1)
        return mate;
    const CheckTest checks(position);
    Move* const quiet = std::partition(moves.begin(), moves.end(), checks);
    Move* const end = aim.freeMoves > 0 ? moves.end() : quiet;
    if (Move* const known = std::find(moves.begin(), end, lastWinner_); known != end)
        std::iter_swap(moves.begin(), known);
    for (const Move move : std::span(moves.begin(), end))
        if (everyReplyLoses(position.after(move), afterOneMove(aim)))
            return lastWinner_ = move;
    return std::nullopt;
}

bool MateSearch::everyReplyLoses(const Position& position, MateAim aim) {
    const MoveList replies = legalMoves(position);
    if (replies.empty())
        return position.inCheck();
    return std::ranges::all_of(
        replies, [&](Move reply) { return winningMove(position.after(reply), aim).has_value(); });
}

/// The move mates in exactly the aim's moves, so some reply holds out that long.
std::optional<std::vector<Move>> MateSearch::lineFrom(const Position& position, Move move, MateAim aim) {
    std::vector<Move> line{move};
    Position now = position.after(move);
    for (aim = afterOneMove(aim); aim.moves > 0; aim = afterOneMove(aim)) {
        const auto stubborn = defence(now, {aim.moves - 1, aim.freeMoves});
        const auto next = stubborn ? winningMove(now.after(*stubborn), aim) : std::nullopt;
        if (!next)
            return std::nullopt; // the budget ran out
        line.insert(line.end(), {*stubborn, *next});
        now = now.after(*stubborn).after(*next);
    }
    return line;
}

} // namespace sightline
