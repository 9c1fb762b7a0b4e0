#pragma once

#include "chess/rules/Position.h"

#include <string_view>

namespace sightline {

namespace plain_san {

/// What a character between the piece and the destination says. They come in the order of `place`.
struct Narrowing {
    Bitboard origins;
    int place = 0;
};

inline constexpr auto narrowings = [] {
    std::array<Narrowing, 256> table{};
    for (std::size_t index = 0; index < 8; ++index) {
        table['a' + index] = {Bitboard::ofFile(static_cast<int>(index)), 1};
        table['1' + index] = {Bitboard::ofRank(static_cast<int>(index)), 2};
    }
    table['x'] = {Bitboard::all(), 3};
    return table;
}();

inline constexpr auto movers = [] {
    std::array<PieceType, 256> table{};
    for (const PieceType type : allPieceTypes)
        table[static_cast<unsigned char>("PNBRQK"[static_cast<std::size_t>(type)])] = type;
    return table;
}();

/// Looking for every kind of piece costs less than guessing wrongly which kind is next.
inline Bitboard pieceOrigins(const Position& position, Square to, std::string_view middle) {
    Bitboard origins = position.attackersOf(to, position.sideToMove());
    int place = 0;
    for (const char c : middle) {
        const Narrowing& narrowing = narrowings[static_cast<unsigned char>(c)];
        if (narrowing.place <= place)
            return {};
        place = narrowing.place;
        origins &= narrowing.origins;
    }
    return origins;
}

inline Bitboard pawnOrigins(const Position& position, Square to, std::string_view front) {
    const Color us = position.sideToMove();
    if (to.rank() == 0 || to.rank() == 7 || front.empty() == position.occupied().has(to))
        return {};
    if (front.empty()) {
        const Bitboard behind = Square(to.index() - pawnStep(us));
        return behind |
               ((behind - position.occupied()) & Bitboard::ofRank(rankFrom(us, 2))).shifted(-pawnStep(us));
    }
    const Narrowing& file = narrowings[static_cast<unsigned char>(front.front())];
    return front.size() == 2 && file.place == 1 && front.back() == 'x' ? pawnAttacks(!us, to) & file.origins
                                                                       : Bitboard();
}

} // namespace plain_san

/// A short cut through parseMove and resolveMove for nearly every move that a program wrote, such as "Nbd7"
/// or "exd5+". Where it gives a move, they give the same one. Everything else is left to them.
inline std::optional<Move> plainMove(const Position& position, std::string_view word) {
    if (word.size() > 2)
        word.remove_suffix(static_cast<std::size_t>(word.back() == '+'));
    if (word.size() < 2)
        return std::nullopt;
    const auto to = Square::named(word.substr(word.size() - 2));
    const Color us = position.sideToMove();
    if (!to || position.pieces(us).has(*to))
        return std::nullopt;
    const PieceType type = plain_san::movers[static_cast<unsigned char>(word.front())];
    word.remove_suffix(2);
    const Bitboard origins =
        position.pieces(us, type) &
        (type == PieceType::Pawn ? plain_san::pawnOrigins(position, *to, word)
                                 : plain_san::pieceOrigins(position, *to, word.substr(1)));
    if (!origins || origins.several())
        return std::nullopt;
    const Square king = type == PieceType::King ? *to : position.king(us);
    if (position.attackersOf(king, !us, (position.occupied() - origins) | *to) - *to)
        return std::nullopt;
    return Move(origins.first(), *to);
}

} // namespace sightline
