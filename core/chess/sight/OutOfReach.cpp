#include "chess/sight/OutOfReach.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/rules/Generator.h"

#include <cstdlib>

namespace sightline {
namespace {

Verdict stoppedBy(Reason reason, std::string text, Square from, Square blocker) {
    return {reason, std::move(text), blocker, {{from, blocker}}};
}

Square nearestOf(Bitboard squares, Square from) {
    return squares.first() > from ? squares.first() : squares.last();
}

std::string howItMoves(PieceType type, Square from, Square to) {
    const std::string start = from.name();
    const std::string end = to.name();
    switch (type) {
    case PieceType::Pawn:
        return phrase(
            "A pawn moves straight ahead and captures one square diagonally, so it cannot go from %1 to %2.",
            start, end);
    case PieceType::Knight:
        return phrase(
            "A knight moves in an L, two squares one way and one across, so it cannot go from %1 to %2.",
            start, end);
    case PieceType::Bishop:
        return phrase("A bishop moves only along diagonals, so it cannot go from %1 to %2.", start, end);
    case PieceType::Rook:
        return phrase("A rook moves only along ranks and files, so it cannot go from %1 to %2.", start, end);
    case PieceType::Queen:
        return phrase(
            "A queen moves only in straight lines and along diagonals, so it cannot go from %1 to %2.", start,
            end);
    case PieceType::King: break;
    }
    return phrase("A king moves one square at a time, so it cannot go from %1 to %2.", start, end);
}

std::optional<Verdict> explainPawn(const Position& position, Square from, Square to) {
    const Color us = position.sideToMove();
    const int forward = rankFrom(us, to.rank()) - rankFrom(us, from.rank());
    if (forward <= 0)
        return Verdict{Reason::PawnBackwards,
                       phrase("Your pawn on %1 can only go forwards, never back or sideways.", from.name())};
    if (to.file() == from.file()) {
        if (forward > 2 || (forward == 2 && from.rank() != rankFrom(us, 1)))
            return Verdict{
                Reason::PawnDoubleStep,
                phrase(
                    "Your pawn on %1 cannot go as far as %2: a pawn moves one square, or two on its first move.",
                    from.name(), to.name())};
        const Square blocker = nearestOf((between(from, to) | to) & position.occupied(), from);
        const std::string piece = thePieceOn(position, blocker);
        return stoppedBy(
            Reason::PawnBlocked,
            blocker == to && position.at(to).is(!us)
                ? phrase("Your pawn is blocked by %1: pawns capture diagonally, never straight ahead.", piece)
                : phrase("Your pawn is blocked by %1.", piece),
            from, blocker);
    }
    if (!pawnAttacks(us, from).has(to) || position.at(to))
        return std::nullopt;
    const Square beside(to.file(), from.rank());
    if (from.rank() == rankFrom(us, 4) && position.at(beside) == Piece(!us, PieceType::Pawn))
        return Verdict{
            Reason::EnPassantExpired,
            phrase("You could take the pawn on %1 en passant only straight after it had moved two squares.",
                   beside.name()),
            beside};
    return Verdict{Reason::PawnNothingToCapture,
                   phrase("A pawn moves diagonally only to capture, and there is nothing on %1.", to.name())};
}

bool meansCastling(const Position& position, Square from, Square to) {
    const Color us = position.sideToMove();
    if (from != position.king(us) || from.rank() != rankFrom(us, 0) || to.rank() != from.rank())
        return false;
    const int distance = std::abs(to.file() - from.file());
    if (position.at(to) == Piece(us, PieceType::Rook))
        return distance > 1 || position.castlingRooks().has(to);
    const bool atHome = from.file() == 4 || position.variant() == Variant::Chess960;
    return atHome && distance > 1 && (to.file() == 2 || to.file() == 6);
}

/// The most that the position alone says about a lost right.
CastlingLoss inferLoss(const Position& position, Wing wing) {
    using enum CastlingLoss::Kind;
    const Color us = position.sideToMove();
    const Square corner(wing == Wing::King ? 7 : 0, rankFrom(us, 0));
    if (position.variant() == Variant::Chess960)
        return {};
    if (position.king(us) != Square(4, rankFrom(us, 0)))
        return {KingMoved, position.king(us)};
    if (position.at(corner) != Piece(us, PieceType::Rook))
        return {RookCaptured, corner};
    return {position.castlingRooks() & position.pieces(us) ? RookMoved : Unknown, corner};
}

Verdict lostRight(const Position& position, Wing wing, CastlingLoss loss) {
    using enum CastlingLoss::Kind;
    const Square king = position.king(position.sideToMove());
    const bool recorded = loss.kind != Unknown;
    if (!recorded)
        loss = inferLoss(position, wing);
    const std::string square = loss.square.name();
    const auto because = [](std::string text, Bitboard culprits) {
        return Verdict{Reason::CastlingRightLost, std::move(text), culprits};
    };
    switch (loss.kind) {
    case Castled: return because(phrase("You have already castled, and you may do so only once."), king);
    case KingMoved: return because(phrase("You cannot castle: your king has already moved."), king);
    case RookMoved:
        return because(phrase("You cannot castle on that side: your rook has already moved from %1.", square),
                       loss.square);
    case RookCaptured:
        return because(recorded
                           ? phrase("You cannot castle on that side: your rook on %1 was captured.", square)
                           : phrase("You cannot castle on that side: you have no rook on %1.", square),
                       loss.square);
    case Unknown: break;
    }
    return because(phrase("You cannot castle on that side: your king or that rook has already moved."), king);
}

} // namespace

Verdict explainCastling(const Position& position, Wing wing, const CastlingPast& past) {
    const Color us = position.sideToMove();
    const auto rook = position.castlingRook(us, wing);
    if (!rook)
        return lostRight(position, wing, past.losses[us][wing]);
    const Square king = position.king(us);
    const Bitboard blockers = castlingPath({king, *rook, Move::Kind::Castling}) & position.occupied();
    return {Reason::CastlingBlocked,
            phrase("You cannot castle yet: the way is blocked by %1.", thePiecesOn(position, blockers)),
            blockers,
            {{king, nearestOf(blockers, king)}}};
}

Verdict explainOutOfReach(const Position& position, Square from, Square to, const CastlingPast& past) {
    const Color us = position.sideToMove();
    const Piece piece = position.at(from);
    if (!piece)
        return {Reason::NoPiece, phrase("There is no piece on %1.", from.name())};
    if (piece.color() != us)
        return {
            Reason::WrongTurn,
            phrase("It is %1's turn, and %2 is %3's.", nameOf(us), thePieceOn(position, from), nameOf(!us)),
            from};
    if (from == to)
        return {Reason::NotHowItMoves,
                capitalised(phrase("%1 is already there.", thePieceOn(position, from)))};
    if (meansCastling(position, from, to))
        return explainCastling(position, Move(from, to).wing(), past);
    if (const auto verdict = piece.is(PieceType::Pawn) ? explainPawn(position, from, to) : std::nullopt)
        return *verdict;
    if (!attacksOf(piece, from, {}).has(to))
        return {Reason::NotHowItMoves, howItMoves(piece.type(), from, to)};
    if (const Bitboard blockers = between(from, to) & position.occupied()) {
        const Square blocker = nearestOf(blockers, from);
        return stoppedBy(Reason::Blocked,
                         phrase("Your %1 cannot jump over %2 to reach %3.", nameOf(piece.type()),
                                thePieceOn(position, blocker), to.name()),
                         from, blocker);
    }
    if (position.at(to).is(us))
        return stoppedBy(Reason::OwnPiece,
                         phrase("Your own %1 stands on %2.", nameOf(position.at(to).type()), to.name()), from,
                         to);
    return {Reason::CapturesKing, phrase("A king is never captured."), to};
}

} // namespace sightline
