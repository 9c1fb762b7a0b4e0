#include "chess/tactics/Captures.h"

#include "chess/rules/Status.h"

#include <algorithm>

namespace sightline {
namespace {

struct Recaptures {
    std::array<Move, 32> moves;
    std::size_t count = 0;
    /// For the side that is first to take.
    Points gain = 0;
};

Square cheapestOf(const Position& position, Bitboard pieces) {
    for (const PieceType type : allPieceTypes)
        if (const Bitboard ofType = pieces & position.pieces(type))
            return ofType.first();
    return pieces.first();
}

Recaptures recapturesOn(Position position, Square target) {
    Recaptures line;
    std::array<Points, 32> gains{};
    while (const Bitboard captors = legalCaptors(position, target)) {
        const Move move = captureFrom(position, cheapestOf(position, captors), target);
        line.moves[line.count] = move;
        gains[line.count] = gainOf(position, move);
        ++line.count;
        position.play(move);
        target = move.to();
    }
    // From the last capture back to the first: whoever would lose by taking stops there.
    for (std::size_t made = line.count; made > 0; --made) {
        line.gain = gains[made - 1] - line.gain;
        if (line.gain < 0) {
            line.gain = 0;
            line.count = made - 1;
        }
    }
    return line;
}

} // namespace

Points materialLead(const Position& position, Color side) {
    return materialOf(position, side) - materialOf(position, !side);
}

Move captureFrom(const Position& position, Square captor, Square target) {
    if (position.at(captor).is(PieceType::Pawn)) {
        if (captor.rank() == target.rank())
            return {captor, Square(target.index() + pawnStep(position.sideToMove())), Move::Kind::EnPassant};
        if (target.rank() == rankFrom(position.sideToMove(), 7))
            return {captor, target, PieceType::Queen};
    }
    return {captor, target};
}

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

Points exchangeGain(const Position& position, Move move) {
    return gainOf(position, move) - recapturesOn(position.after(move), move.destination()).gain;
}

std::vector<Move> capturesAfter(const Position& position, Move move) {
    const Recaptures line = recapturesOn(position.after(move), move.destination());
    return {line.moves.begin(), line.moves.begin() + static_cast<std::ptrdiff_t>(line.count)};
}

std::optional<Capture> bestCapture(const Position& position, Square target) {
    std::optional<Capture> best;
    for (const Square from : legalCaptors(position, target)) {
        const Move move = captureFrom(position, from, target);
        const Points gain = exchangeGain(position, move);
        if (!best || gain > best->gain)
            best = {move, gain};
    }
    return best;
}

Points winningsOn(const Position& position, Square square) {
    const Piece prey = position.at(square);
    if (!prey.is(!position.sideToMove()) || prey.is(PieceType::King))
        return 0;
    return std::max(0, bestCapture(position, square).value_or(Capture()).gain);
}

std::vector<Capture> winningCaptures(const Position& position) {
    std::vector<Capture> captures;
    const Color prey = !position.sideToMove();
    for (const Square target : position.pieces(prey) - position.king(prey))
        if (const auto capture = bestCapture(position, target); capture && capture->gain > 0)
            captures.insert(std::ranges::upper_bound(captures, capture->gain, std::greater(), &Capture::gain),
                            *capture);
    return captures;
}

std::optional<Capture> richestCapture(const Position& position) {
    const std::vector<Capture> captures = winningCaptures(position);
    return captures.empty() ? std::nullopt : std::optional(captures.front());
}

} // namespace sightline
