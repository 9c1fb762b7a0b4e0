#include "sight/Sight.h"

#include "rules/MoveGen.h"
#include "sight/Exchange.h"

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
    }
    return sight;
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
