#pragma once

#include "chess/rules/Square.h"

namespace sightline {

enum class Wing : std::uint8_t { King, Queen };

/// A move in 16 bits. Castling is stored as the king taking its own rook, which also covers Chess960.
/// The default value is the null move: a pass.
class Move {
public:
    enum class Kind : std::uint8_t { Normal, Promotion, EnPassant, Castling };

    constexpr Move() = default;
    constexpr Move(Square from, Square to, Kind kind = Kind::Normal)
        : bits_(static_cast<std::uint16_t>(from.index() | to.index() << 6 | static_cast<int>(kind) << 12)) {}
    constexpr Move(Square from, Square to, PieceType promotion) : Move(from, to, Kind::Promotion) {
        bits_ |= static_cast<std::uint16_t>((static_cast<int>(promotion) - 1) << 14);
    }

    constexpr Square from() const { return Square(bits_ & 63); }
    constexpr Square to() const { return Square(bits_ >> 6 & 63); }
    constexpr Kind kind() const { return static_cast<Kind>(bits_ >> 12 & 3); }
    constexpr PieceType promotion() const { return static_cast<PieceType>((bits_ >> 14) + 1); }

    constexpr bool isNull() const { return bits_ == 0; }
    constexpr bool isPromotion() const { return kind() == Kind::Promotion; }
    constexpr bool isEnPassant() const { return kind() == Kind::EnPassant; }
    constexpr bool isCastling() const { return kind() == Kind::Castling; }

    constexpr Wing wing() const { return to() > from() ? Wing::King : Wing::Queen; }
    constexpr Square rookDestination() const { return {wing() == Wing::King ? 5 : 3, from().rank()}; }

    /// Where the moving piece ends up; when castling, that is the king.
    constexpr Square destination() const {
        return isCastling() ? Square(wing() == Wing::King ? 6 : 2, from().rank()) : to();
    }
    /// Where a piece that this move captures stands.
    constexpr Square captureSquare() const {
        return isEnPassant() ? Square(to().file(), from().rank()) : to();
    }

    constexpr bool operator==(const Move&) const = default;

private:
    std::uint16_t bits_ = 0;
};

} // namespace sightline
