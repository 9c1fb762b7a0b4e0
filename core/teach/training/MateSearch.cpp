#include "teach/training/MateSearch.h"

#include "chess/rules/MoveGen.h"

namespace sightline {

std::optional<Move> matingMove(const Position& position, int moves) {
    if (moves <= 0)
        return std::nullopt;
    const MoveList legal = legalMoves(position);
    for (const Move move : legal)
        if (isCheckmate(position.after(move)))
            return move;
    if (moves == 1)
        return std::nullopt;
    for (const Move move : legal) {
        const Position next = position.after(move);
        if (countLegalMoves(next) > 0 && !defenceAgainstMate(next, moves - 1))
            return move;
    }
    return std::nullopt;
}

std::optional<Move> defenceAgainstMate(const Position& position, int moves) {
    for (const Move move : legalMoves(position))
        if (!matingMove(position.after(move), moves))
            return move;
    return std::nullopt;
}

} // namespace sightline
