#include "chess/notation/MoveReader.h"

#include "chess/notation/MoveWriter.h"
#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/notation/Text.h"
#include "chess/rules/MoveGen.h"

#include <cstdlib>

namespace sightline {
namespace {

Expected<Move, MoveError> resolveCastling(const Position& position, Wing wing) {
    const Color us = position.sideToMove();
    for (const Move move : movesInReach(position, position.king(us)))
        if (move.isCastling() && move.wing() == wing && !position.forbidders(move))
            return move;
    return MoveError::Illegal;
}

Bitboard pawnOrigins(const Position& position, Square to) {
    const Color us = position.sideToMove();
    if (position.at(to) || position.enPassant() == to)
        return pawnAttacks(!us, to);
    const Bitboard behind = Bitboard(to).shifted(-pawnStep(us));
    const bool doubleStep = to.rank() == rankFrom(us, 3) && !(behind & position.occupied());
    return doubleStep ? behind.shifted(-pawnStep(us)) : behind;
}

/// Calls `found` with each legal move of a piece of this type that fits. Looking back from the destination
/// is much cheaper than listing every move of the position.
template <class Found>
void forEachMatch(const Position& position, const MovePattern& pattern, PieceType type, Found found) {
    const Color us = position.sideToMove();
    const bool pawn = type == PieceType::Pawn;
    for (const Square to : pattern.to - position.pieces(us)) {
        const bool promotes = pawn && to.rank() == rankFrom(us, 7);
        if (pattern.promotion && !promotes)
            continue;
        const Bitboard origins =
            pawn ? pawnOrigins(position, to) : attacksOf({us, type}, to, position.occupied());
        for (const Square from : origins& pattern.from& position.pieces(us, type)) {
            const auto kind = pawn && position.enPassant() == to ? Move::Kind::EnPassant : Move::Kind::Normal;
            const Move move = promotes ? Move(from, to, pattern.promotion.value_or(PieceType::Queen))
                                       : Move(from, to, kind);
            if (!position.forbidders(move))
                found(move);
        }
    }
}

/// The king moved two squares, or onto its rook: "e1g1", "Ke1-g1", "e1h1".
Expected<Move, MoveError> resolveKingCastling(const Position& position, const MovePattern& pattern) {
    const Square king = position.king(position.sideToMove());
    if (pattern.from != king || pattern.promotion)
        return MoveError::Illegal;
    const auto move = resolveCastling(position, Move(king, pattern.to.first()).wing());
    if (move && (pattern.to == move->to() || (pattern.to == move->destination() && pattern.to != king)))
        return move;
    return MoveError::Illegal;
}

PieceType movingType(const Position& position, const MovePattern& pattern) {
    return pattern.piece ? *pattern.piece : position.at(pattern.from.first()).type();
}

Expected<Move, MoveError> resolveStep(const Position& position, const MovePattern& pattern) {
    const PieceType type = movingType(position, pattern);
    Move match;
    int matches = 0;
    forEachMatch(position, pattern, type, [&](Move move) {
        match = move;
        ++matches;
    });
    if (matches == 0)
        return type == PieceType::King ? resolveKingCastling(position, pattern) : MoveError::Illegal;
    if (matches > 1)
        return MoveError::Ambiguous;
    if (match.isPromotion() && !pattern.promotion)
        return MoveError::PromotionMissing;
    return match;
}

std::string choicesFor(const Position& position, std::string_view text) {
    std::string choices;
    const auto add = [&](Move move) {
        const std::string san = localSanOf(position, move);
        choices = choices.empty() ? san : phrase("%1 or %2", choices, san);
    };
    if (const auto pattern = parseTypedMove(text)) {
        forEachMatch(position, *pattern, movingType(position, *pattern), add);
        if (pattern->mayBeBishop)
            forEachMatch(position, pattern->asBishop(), PieceType::Bishop, add);
    }
    return choices;
}

} // namespace

Expected<Move, MoveError> resolveMove(const Position& position, const MovePattern& pattern) {
    switch (pattern.kind) {
    case MovePattern::Kind::Castling: return resolveCastling(position, pattern.wing);
    case MovePattern::Kind::Null:
        if (position.inCheck())
            return MoveError::Illegal;
        return Move();
    case MovePattern::Kind::Step: break;
    }
    const auto move = resolveStep(position, pattern);
    if (!move && move.error() == MoveError::Illegal && pattern.mayBeBishop)
        return resolveStep(position, pattern.asBishop());
    return move;
}

std::optional<MovePattern> parseTypedMove(std::string_view text) {
    std::string plain = plainSpelling(text);
    std::erase_if(plain, [](char c) { return isSpace(c) || c == '!' || c == '?'; });
    std::string_view move = plain;
    if (const std::size_t dot = move.find_first_not_of("0123456789"); dot < move.size() && move[dot] == '.')
        move.remove_prefix(std::min(move.size(), move.find_first_not_of('.', dot)));
    return parseMove(move);
}

Expected<Move, MoveError> readMove(const Position& position, std::string_view text) {
    const auto pattern = parseTypedMove(text);
    if (!pattern || pattern->kind == MovePattern::Kind::Null)
        return MoveError::Unreadable;
    return resolveMove(position, *pattern);
}

std::string describe(MoveError error, const Position& position, std::string_view text) {
    const std::string token = inQuotes(text);
    switch (error) {
    case MoveError::Illegal:
        return phrase("illegal move %1 for %2 at move %3", token, nameOf(position.sideToMove()),
                      std::to_string(position.moveNumber()));
    case MoveError::Ambiguous:
        return phrase("ambiguous move %1: it could be %2", token, choicesFor(position, text));
    case MoveError::PromotionMissing:
        return phrase("ambiguous move %1: the promotion piece is missing, as in e8=Q", token);
    case MoveError::Unreadable: break;
    }
    return phrase("%1 is not a move in algebraic notation with the piece letters K, Q, R, B and N", token);
}

} // namespace sightline
