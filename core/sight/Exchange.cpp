#include "sight/Exchange.h"

#include "notation/Names.h"
#include "notation/Phrase.h"

#include <algorithm>

namespace sightline {
namespace {

Move captureFrom(const Position& position, Square from, Square target) {
    if (position.at(from).is(PieceType::Pawn)) {
        if (from.rank() == target.rank())
            return {from, Square(target.index() + pawnStep(position.sideToMove())), Move::Kind::EnPassant};
        if (target.rank() == rankFrom(position.sideToMove(), 7))
            return {from, target, PieceType::Queen};
    }
    return {from, target};
}

/// What the side to move gains on `target` if each side takes with its cheapest piece, or declines.
Points gainByRecapturing(Position position, Square target) {
    std::array<Points, 32> gains{};
    std::size_t captures = 0;
    while (const Bitboard captors = legalCaptors(position, target)) {
        const auto* cheapest = std::find_if(allPieceTypes.begin(), allPieceTypes.end(),
                                            [&](PieceType type) { return captors & position.pieces(type); });
        const Move move = captureFrom(position, (captors & position.pieces(*cheapest)).first(), target);
        gains[captures++] = gainOf(position, move);
        position.play(move);
    }
    Points gain = 0;
    while (captures > 0)
        gain = std::max(0, gains[--captures] - gain);
    return gain;
}

} // namespace

Bitboard legalCaptors(const Position& position, Square target) {
    const Color us = position.sideToMove();
    Bitboard candidates = position.attackersOf(target, us);
    if (const auto passed = position.enPassant(); passed && passed->index() == target.index() + pawnStep(us))
        candidates |= pawnAttacks(!us, *passed) & position.pieces(us, PieceType::Pawn);
    Bitboard captors;
    for (const Square from : candidates)
        if (!position.forbidders(captureFrom(position, from, target)))
            captors |= from;
    return captors;
}

Points gainOf(const Position& position, Move move) {
    const Piece victim = position.captured(move);
    return (victim ? pointsOf(victim.type()) : 0) +
           (move.isPromotion() ? pointsOf(move.promotion()) - pointsOf(PieceType::Pawn) : 0);
}

std::optional<Capture> bestCapture(const Position& position, Square target) {
    std::optional<Capture> best;
    for (const Square from : legalCaptors(position, target)) {
        const Move move = captureFrom(position, from, target);
        const Points gain = gainOf(position, move) - gainByRecapturing(position.after(move), move.to());
        if (!best || gain > best->gain)
            best = {move, gain};
    }
    return best;
}

std::optional<Exchange> exchangeAfter(const Position& position, Move move) {
    const Position after = position.after(move);
    const auto capture = bestCapture(after, move.destination());
    if (!capture)
        return std::nullopt;
    return Exchange{legalCaptors(after, move.destination()), capture->move,
                    legalCaptors(after.after(capture->move), capture->move.to()),
                    gainOf(position, move) - capture->gain};
}

std::string pointsInWords(Points points) {
    return points == 1 ? phrase("1 point") : phrase("%1 points", std::to_string(points));
}

std::string describe(const Exchange& exchange, const Position& position, Move move) {
    const Position after = position.after(move);
    const std::string captors = thePiecesOn(after, exchange.captors);
    const std::string piece = nameOf(after.at(move.to()).type());
    const std::string capture = exchange.likeliestCapture.isEnPassant()
                                    ? phrase("%1 could take your pawn en passant", captors)
                                    : phrase("%1 could take your %2 on %3", captors, piece, move.to().name());
    const std::string answer = exchange.recaptors
                                   ? phrase("%1 could take back", thePiecesOn(after, exchange.recaptors))
                                   : phrase("nothing could take back");
    if (exchange.balance == 0)
        return capitalised(phrase("%1, and %2: an even trade.", capture, answer));
    if (exchange.balance > 0)
        return capitalised(
            phrase("%1, and %2: in all you win %3.", capture, answer, pointsInWords(exchange.balance)));
    return capitalised(phrase("%1, and %2: you lose %3.", capture, answer, pointsInWords(-exchange.balance)));
}

} // namespace sightline
