#pragma once

#include "chess/rules/Square.h"

namespace sightline {

/// One step on the board, as White sees it.
struct Direction {
    int files = 0;
    int ranks = 0;

    constexpr std::optional<Square> from(Square square) const {
        return Square::ifOnBoard(square.file() + files, square.rank() + ranks);
    }
    constexpr Direction reversed() const { return {-files, -ranks}; }
    constexpr bool isDiagonal() const { return files != 0 && ranks != 0; }
    constexpr bool operator==(const Direction&) const = default;
};

inline constexpr std::array<Direction, 8> rayDirections{
    {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}};
inline constexpr std::array<Direction, 8> leapDirections{
    {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};

constexpr std::array<Direction, 2> pawnCaptureDirections(Color side) {
    const int forward = side == Color::White ? 1 : -1;
    return {{{-1, forward}, {1, forward}}};
}

} // namespace sightline
