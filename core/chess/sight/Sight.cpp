#include "chess/sight/Sight.h"

#include "chess/notation/MoveWriter.h"
#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"
#include "chess/sight/Danger.h"

namespace sightline {
namespace {

void addLegalMove(Sight& sight, const Position& position, Move move, const std::optional<Danger>& danger) {
    using enum Danger::Shade;
    const Square to = move.destination();
    const bool isFirst = !sight.legal;
    const bool loses = danger && danger->shade == StrongRed;
    sight.legal |= to;
    sight.threatened -= to;
    (danger && danger->shade != Green ? sight.threatened : sight.safe) |= to;
    if (danger && danger->shade == Green && danger->loss > 0)
        sight.leastLoss |= to;
    if (loses)
        sight.losing |= to;
    if (loses && danger->mates())
        sight.allowsMate |= to;
    if (const Position after = position.after(move); countLegalMoves(after) == 0)
        (after.inCheck() ? sight.mates : sight.stalemates) |= to;

    const bool strikesElsewhere = loses && danger->reply().captureSquare() != to;
    const bool isCommon = strikesElsewhere && (isFirst || sight.commonReply == danger->reply());
    sight.commonReply = isCommon ? std::optional(danger->reply()) : std::nullopt;
}

} // namespace

Sight sightOf(const Position& position, Square from) {
    const Position turn = position.at(from).is(position.sideToMove()) ? position : position.after(Move());
    Dangers dangers(turn);
    Sight sight;
    for (const Move move : movesInReach(turn, from)) {
        const Square to = move.destination();
        // In Chess960 castling can share its square with a plain step; a legal one decides the colour.
        if ((move.isPromotion() && move.promotion() != PieceType::Queen) || sight.legal.has(to))
            continue;
        if (turn.captured(move))
            sight.captures |= to;
        if (turn.forbidders(move))
            sight.threatened |= to;
        else
            addLegalMove(sight, turn, move, dangers.of(move));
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
