#pragma once

#include "chess/rules/Square.h"

#include <bit>
#include <cassert>

namespace sightline {

/// A set of squares.
class Bitboard {
public:
    class Iterator {
    public:
        constexpr explicit Iterator(std::uint64_t bits) : bits_(bits) {}
        constexpr Square operator*() const { return Square(std::countr_zero(bits_)); }
        constexpr void operator++() { bits_ &= bits_ - 1; }
        constexpr bool operator==(const Iterator&) const = default;

    private:
        std::uint64_t bits_;
    };

    constexpr Bitboard() = default;
    constexpr explicit Bitboard(std::uint64_t bits) : bits_(bits) {}
    constexpr Bitboard(Square square) : bits_(std::uint64_t{1} << square.index()) {}

    static constexpr Bitboard all() { return ~Bitboard(); }
    static constexpr Bitboard ofFile(int file) { return Bitboard(0x0101010101010101ULL << file); }
    static constexpr Bitboard ofRank(int rank) { return Bitboard(0xFFULL << 8 * rank); }
    static constexpr Bitboard lightSquares() { return Bitboard(0x55AA55AA55AA55AAULL); }

    constexpr std::uint64_t bits() const { return bits_; }
    constexpr explicit operator bool() const { return bits_ != 0; }
    constexpr bool has(Square square) const { return (bits_ >> square.index() & 1) != 0; }
    constexpr bool several() const { return (bits_ & (bits_ - 1)) != 0; }
    constexpr int count() const { return std::popcount(bits_); }
    constexpr Square first() const {
        assert(bits_ != 0);
        return Square(std::countr_zero(bits_));
    }
    constexpr Square last() const {
        assert(bits_ != 0);
        return Square(63 - std::countl_zero(bits_));
    }

    /// Adds `step` to every square's index. The caller first removes what would wrap round the edge.
    constexpr Bitboard shifted(int step) const { return Bitboard(step > 0 ? bits_ << step : bits_ >> -step); }

    constexpr Iterator begin() const { return Iterator(bits_); }
    static constexpr Iterator end() { return Iterator(0); }

    constexpr Bitboard operator~() const { return Bitboard(~bits_); }
    constexpr Bitboard operator&(Bitboard other) const { return Bitboard(bits_ & other.bits_); }
    constexpr Bitboard operator|(Bitboard other) const { return Bitboard(bits_ | other.bits_); }
    constexpr Bitboard operator^(Bitboard other) const { return Bitboard(bits_ ^ other.bits_); }
    constexpr Bitboard operator-(Bitboard other) const { return Bitboard(bits_ & ~other.bits_); }
    constexpr Bitboard& operator&=(Bitboard other) { return *this = *this & other; }
    constexpr Bitboard& operator|=(Bitboard other) { return *this = *this | other; }
    constexpr Bitboard& operator^=(Bitboard other) { return *this = *this ^ other; }
    constexpr Bitboard& operator-=(Bitboard other) { return *this = *this - other; }
    constexpr bool operator==(const Bitboard&) const = default;

private:
    std::uint64_t bits_ = 0;
};

} // namespace sightline
