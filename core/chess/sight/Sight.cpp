#include "chess/sight/Sight.h"

#include "chess/notation/MoveWriter.h"
#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"
#include "chess/sight/Exchange.h"

namespace sightline {

Sight sightOf(const Position& position, Square from) {
    const Position turn = position.at(from).is(position.sideToMove()) ? position : position.after(Move());
    Sight sight;
    for (const Move move : movesInReach(turn, from)) {
        const Square to = move.destination();
        const bool legal = !turn.forbidders(move);
        // In Chess960 castling can share its square with a plain step; a legal one decides the colour.
        if ((move.isPromotion() && move.promotion() != PieceType::Queen) || sight.legal.has(to))
            continue;
        const auto exchange = legal ? exchangeAfter(turn, move) : std::nullopt;
        sight.threatened -= to;
        (legal && !exchange ? sight.safe : sight.threatened) |= to;
        if (legal)
            sight.legal |= to;
        if (exchange && exchange->balance < 0)
            sight.losing |= to;
        if (turn.captured(move))
            sight.captures |= to;
        if (const Position after = turn.after(move); legal && countLegalMoves(after) == 0)
            (after.inCheck() ? sight.mates : sight.stalemates) |= to;
    }
    return sight;
}

std::string describeEnding(const Position& position, Move move) {
    const Position after = position.after(move);
    if (countLegalMoves(after) > 0)
        return {};
    const std::string san = localSanOf(position, move);
    if (after.inCheck())
        return phrase("%1 is checkmate: it wins the game.", san);
    return phrase("%1 is stalemate: your opponent would have no move, and the game would be a draw.", san);
}

std::optional<Move> moveInReach(const Position& position, Square from, Square to, PieceType promotion) {
    std::optional<Move> found;
    for (const Move move : movesInReach(position, from)) {
        const bool fits = (move.to() == to || (move.destination() == to && to != from)) &&
                          (!move.isPromotion() || move.promotion() == promotion);
        if (fits && (!found || position.forbidders(*found)))
            found = move;
    }
    return found;
}

} // namespace sightline
