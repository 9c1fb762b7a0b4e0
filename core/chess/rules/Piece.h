#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace sightline {

enum class Color : std::uint8_t { White, Black };
inline constexpr std::array bothColors{Color::White, Color::Black};

constexpr Color operator!(Color color) {
    return static_cast<Color>(static_cast<int>(color) ^ 1);
}

enum class PieceType : std::uint8_t { Pawn, Knight, Bishop, Rook, Queen, King };
inline constexpr std::array allPieceTypes{PieceType::Pawn, PieceType::Knight, PieceType::Bishop,
                                          PieceType::Rook, PieceType::Queen,  PieceType::King};
inline constexpr std::array promotionTypes{PieceType::Queen, PieceType::Knight, PieceType::Rook,
                                           PieceType::Bishop};

/// An array that only `Key` can index.
template <class Key, class Value, std::size_t Size>
struct Table {
    std::array<Value, Size> values{};

    constexpr Value& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Key key) const { return values[static_cast<std::size_t>(key)]; }
    bool operator==(const Table& other) const { return values == other.values; }
};

template <class Value>
using ByColor = Table<Color, Value, 2>;
template <class Value>
using ByPieceType = Table<PieceType, Value, 6>;

/// What stands on a square. The default is nothing.
class Piece {
public:
    constexpr Piece() = default;
    constexpr Piece(Color color, PieceType type)
        : code_(static_cast<std::uint8_t>(present | static_cast<int>(color) << 3 | static_cast<int>(type))) {}

    constexpr explicit operator bool() const { return code_ != 0; }
    constexpr Color color() const { return static_cast<Color>(code_ >> 3 & 1); }
    constexpr PieceType type() const { return static_cast<PieceType>(code_ & 7); }
    constexpr bool is(PieceType wanted) const { return code_ != 0 && type() == wanted; }
    constexpr bool is(Color wanted) const { return code_ != 0 && color() == wanted; }
    constexpr bool operator==(const Piece&) const = default;

private:
    static constexpr int present = 16;
    std::uint8_t code_ = 0;
};

/// Material, counted in pawns.
using Points = int;

/// The values that beginners are taught. A king is never captured, so it counts for nothing.
constexpr Points pointsOf(PieceType type) {
    constexpr ByPieceType<Points> points{{1, 3, 3, 5, 9, 0}};
    return points[type];
}

constexpr bool isSlider(PieceType type) {
    return type == PieceType::Bishop || type == PieceType::Rook || type == PieceType::Queen;
}

} // namespace sightline
