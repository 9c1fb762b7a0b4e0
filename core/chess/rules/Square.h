#pragma once

#include "chess/rules/Piece.h"

#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace sightline {

/// Files and ranks count from 0: a1 is (0, 0) and has index 0, h8 is (7, 7) and has index 63.
class Square {
public:
    constexpr Square() = default;
    constexpr explicit Square(int index) : index_(static_cast<std::uint8_t>(index)) {}
    constexpr Square(int file, int rank) : Square(rank * 8 + file) {}

    static constexpr std::optional<Square> ifOnBoard(int file, int rank) {
        if (file < 0 || file > 7 || rank < 0 || rank > 7)
            return std::nullopt;
        return Square(file, rank);
    }
    static constexpr std::optional<Square> named(std::string_view name) {
        return name.size() == 2 ? ifOnBoard(name[0] - 'a', name[1] - '1') : std::nullopt;
    }

    constexpr int index() const { return index_; }
    constexpr int file() const { return index_ & 7; }
    constexpr int rank() const { return index_ >> 3; }
    constexpr bool isLight() const { return (file() + rank()) % 2 != 0; }
    constexpr char fileLetter() const { return static_cast<char>('a' + file()); }
    constexpr char rankDigit() const { return static_cast<char>('1' + rank()); }
    std::string name() const { return {fileLetter(), rankDigit()}; }

    constexpr explicit operator std::size_t() const { return index_; }
    constexpr auto operator<=>(const Square&) const = default; // NOLINT(modernize-use-nullptr): a false alarm

private:
    std::uint8_t index_ = 0;
};

template <class Value>
using BySquare = Table<Square, Value, 64>;
using Placement = BySquare<Piece>;

constexpr Square operator""_sq(const char* name, std::size_t size) {
    return Square::named({name, size}).value();
}

/// The rank that is `steps` away from this side's home rank.
constexpr int rankFrom(Color side, int steps) {
    return side == Color::White ? steps : 7 - steps;
}

/// The change in a square's index when this side's pawn steps forward.
constexpr int pawnStep(Color side) {
    return side == Color::White ? 8 : -8;
}

} // namespace sightline
