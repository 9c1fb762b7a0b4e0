#pragma once

#include "chess/rules/Square.h"

namespace sightline {

/// Equal for positions that count as the same for repetition.
enum class PositionKey : std::uint64_t {};

namespace zobrist {

struct Keys {
    ByColor<ByPieceType<BySquare<std::uint64_t>>> piece;
    BySquare<std::uint64_t> castlingRook;
    BySquare<std::uint64_t> enPassant;
    std::uint64_t blackToMove = 0;
};

inline constexpr Keys keys = [] {
    auto splitMix = [state = std::uint64_t{0}]() mutable {
        std::uint64_t value = state += 0x9E3779B97F4A7C15ULL;
        value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9ULL;
        value = (value ^ value >> 27) * 0x94D049BB133111EBULL;
        return value ^ value >> 31;
    };
    Keys made;
    const auto fill = [&](BySquare<std::uint64_t>& table) {
        for (std::uint64_t& key : table.values)
            key = splitMix();
    };
    for (const Color color : bothColors)
        for (const PieceType type : allPieceTypes)
            fill(made.piece[color][type]);
    fill(made.castlingRook);
    fill(made.enPassant);
    made.blackToMove = splitMix();
    return made;
}();

} // namespace zobrist
} // namespace sightline
