#include "chess/sight/Exchange.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"
#include "chess/tactics/MateSearch.h"

#include <algorithm>
#include <iterator>

namespace sightline {
namespace {

std::string threatOfCapture(const Position& position, Bitboard captors, Move capture) {
    const std::string names = thePiecesOn(position, captors);
    if (capture.isEnPassant())
        return phrase("%1 could take your pawn en passant", names);
    return phrase("%1 could take your %2 on %3", names, nameOf(position.captured(capture).type()),
                  capture.to().name());
}

/// One clause for each capture and promotion that the balance counts.
std::vector<std::string> clausesOf(const Exchange& exchange, const Position& start, Move move) {
    std::vector<std::string> clauses;
    if (start.captured(move))
        clauses.push_back(phrase("you take %1", thePieceOn(start, move.captureSquare())));
    if (move.isPromotion())
        clauses.push_back(phrase("your pawn is promoted"));
    Position position = start.after(move);
    const std::vector<Move> captures = capturesCounted(exchange, start, move);
    for (const Move capture : captures) {
        const std::string captor = thePieceOn(position, capture.from());
        std::string clause;
        if (capture == exchange.likeliestCapture)
            clause = threatOfCapture(position, capture.from(), capture);
        else if (position.sideToMove() == start.sideToMove())
            clause = phrase("%1 could take back", captor);
        else
            clause = phrase("%1 could then take your %2", captor, nameOf(position.captured(capture).type()));
        clauses.push_back(capture.isPromotion() ? phrase("%1 (with promotion)", clause) : clause);
        position.play(capture);
    }
    if (captures.size() == 1)
        clauses.push_back(exchange.recaptors ? phrase("taking back would cost you more")
                                             : phrase("nothing could take back"));
    return clauses;
}

bool everyCaptureAllowsMate(const Position& position, Bitboard captors, Square target) {
    for (const Square from : captors)
        if (!MateSearch(5000).mate(position.after(captureFrom(position, from, target)), {10, 0}) &&
            !MateSearch(5000).mate(position.after(captureFrom(position, from, target)), {10, 1}))
            return false;
    return true;
}

} // namespace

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
    return counted("%1 point", "%1 points", points);
}

std::vector<Move> capturesCounted(const Exchange& exchange, const Position& position, Move move) {
    const Move first = exchange.likeliestCapture;
    std::vector<Move> captures = capturesAfter(position.after(move), first);
    captures.insert(captures.begin(), first);
    return captures;
}

std::string describe(const Exchange& exchange, const Position& position, Move move, MoveAim aim) {
    const Position after = position.after(move);
    const Move capture = exchange.likeliestCapture;
    if (isCheckmate(after.after(capture)))
        return capitalised(
            phrase("%1, and that would be checkmate.", threatOfCapture(after, capture.from(), capture)));
    if (exchange.balance < 0) {
        const std::string threat = threatOfCapture(after, exchange.captors, capture);
        if (everyCaptureAllowsMate(after, exchange.captors, move.destination()))
            return capitalised(phrase("%1, but then you could force checkmate.", threat));
        if (aim == MoveAim::Sacrifice)
            return capitalised(phrase("%1, but here that is a sacrifice: see what follows.", threat));
    }

    const std::vector<std::string> clauses = clausesOf(exchange, position, move);
    std::string start = clauses.front();
    for (std::size_t index = 1; index + 1 < clauses.size(); ++index)
        start += ", " + clauses[index];
    const std::string& last = clauses.back();
    if (exchange.balance == 0)
        return capitalised(phrase("%1, and %2: an even trade.", start, last));
    if (exchange.balance > 0)
        return capitalised(
            phrase("%1, and %2: in all you win %3.", start, last, pointsInWords(exchange.balance)));
    return capitalised(phrase("%1, and %2: you lose %3.", start, last, pointsInWords(-exchange.balance)));
}

} // namespace sightline
