#include "chess/sight/Verdict.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"
#include "chess/sight/KingSafety.h"
#include "chess/sight/OutOfReach.h"
#include "chess/sight/Sight.h"

#include <cstdlib>

namespace sightline {
namespace {

std::optional<Verdict> finishedGame(const Position& position) {
    if (countLegalMoves(position) > 0)
        return std::nullopt;
    return Verdict{Reason::GameOver, position.inCheck() ? phrase("The game is over: it is checkmate.")
                                                        : phrase("The game is over: it is stalemate.")};
}

/// Of the pieces that a pattern could mean, the one that comes closest to making the move.
Square likeliestMover(const Position& position, Bitboard candidates, Square to) {
    const auto remoteness = [&](Square from) {
        if (moveInReach(position, from, to))
            return 0;
        const int distance = std::abs(from.file() - to.file()) + std::abs(from.rank() - to.rank());
        return attacksOf(position.at(from), from, {}).has(to) ? distance : distance + 16;
    };
    Square best = candidates.first();
    for (const Square from : candidates)
        if (remoteness(from) < remoteness(best))
            best = from;
    return best;
}

Verdict judgeCastling(const Position& position, Wing wing, const CastlingPast& past) {
    for (const Move move : movesInReach(position, position.king(position.sideToMove())))
        if (move.isCastling() && move.wing() == wing)
            return judgeKingSafety(position, move);
    return finishedGame(position).value_or(explainCastling(position, wing, past));
}

Verdict judgeIllegalStep(const Position& position, const MovePattern& pattern, const CastlingPast& past) {
    const Color us = position.sideToMove();
    const Bitboard prey = pattern.to & position.pieces(!us);
    const Square to = (prey ? prey : pattern.to).first();
    if (!pattern.piece)
        return judge(position, pattern.from.first(), to, past);
    const Bitboard candidates = pattern.from & position.pieces(us, *pattern.piece);
    if (!candidates && position.pieces(us, *pattern.piece)) {
        return finishedGame(position).value_or(
            Verdict{Reason::NoPiece,
                    phrase("%1 has no %2 on that file or rank.", nameOf(us), nameOf(*pattern.piece))});
    }
    if (!candidates) {
        return finishedGame(position).value_or(
            Verdict{Reason::NoPiece, phrase("%1 has no %2 that could move to %3.", nameOf(us),
                                            nameOf(*pattern.piece), to.name())});
    }
    return judge(position, likeliestMover(position, candidates, to), to, past);
}

bool bishopIsMeant(const Position& position, const MovePattern& pattern) {
    const Color us = position.sideToMove();
    const auto reaches = [&](Bitboard pieces) {
        return pieces && moveInReach(position, likeliestMover(position, pieces, pattern.to.first()),
                                     pattern.to.first());
    };
    return pattern.mayBeBishop && !reaches(pattern.from & position.pieces(us, PieceType::Pawn)) &&
           (pattern.to.first().file() > 2 || reaches(position.pieces(us, PieceType::Bishop)));
}

} // namespace

std::string_view idOf(Reason reason) {
    constexpr Table<Reason, std::string_view, 20> ids{{"legal",
                                                       "castling-attacked",
                                                       "attacked-square",
                                                       "still-in-check",
                                                       "exposes-king",
                                                       "game-over",
                                                       "no-piece",
                                                       "wrong-turn",
                                                       "own-piece",
                                                       "captures-king",
                                                       "blocked",
                                                       "not-how-it-moves",
                                                       "pawn-blocked",
                                                       "pawn-backwards",
                                                       "pawn-double-step",
                                                       "pawn-nothing-to-capture",
                                                       "en-passant-expired",
                                                       "cannot-promote",
                                                       "castling-right-lost",
                                                       "castling-blocked"}};
    return ids[reason];
}

void CastlingPast::record(const Position& before, Move move) {
    using enum CastlingLoss::Kind;
    if (move.isNull())
        return;
    for (const Square rook : before.castlingRooks()) {
        const Color side = before.at(rook).color();
        CastlingLoss& loss = losses[side][Move(before.king(side), rook).wing()];
        if (move.from() == before.king(side))
            loss = {move.isCastling() ? Castled : KingMoved, move.from()};
        else if (move.from() == rook || move.to() == rook)
            loss = {move.from() == rook ? RookMoved : RookCaptured, rook};
    }
}

Verdict judge(const Position& position, Square from, Square to, const CastlingPast& past) {
    if (const auto move = moveInReach(position, from, to))
        return judgeKingSafety(position, *move);
    return finishedGame(position).value_or(explainOutOfReach(position, from, to, past));
}

Expected<Verdict, MoveError> judge(const Position& position, std::string_view text,
                                   const CastlingPast& past) {
    const auto move = readMove(position, text);
    if (move)
        return judgeKingSafety(position, *move);
    if (move.error() != MoveError::Illegal)
        return move.error();
    const MovePattern pattern = parseTypedMove(text).value();
    if (pattern.kind == MovePattern::Kind::Castling)
        return judgeCastling(position, pattern.wing, past);
    const Verdict verdict =
        judgeIllegalStep(position, bishopIsMeant(position, pattern) ? pattern.asBishop() : pattern, past);
    if (!verdict.legal())
        return verdict;
    // The squares are right, so the text is wrong in some other way.
    if (pattern.promotion)
        return Verdict{Reason::CannotPromote, phrase("Only a pawn that reaches the last rank is promoted.")};
    return MoveError::Illegal;
}

} // namespace sightline
