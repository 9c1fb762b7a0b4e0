#pragma once

#include "engine/search/people/Inputs.h"

#include <algorithm>

namespace sightline::people {

/// One of `count` cases. A value out of range counts as the nearest case.
struct Digit {
    constexpr Digit(int unclamped, int cases) : value(std::clamp(unclamped, 0, cases - 1)), count(cases) {}
    constexpr Digit(bool holds) : Digit(holds, 2) {}
    constexpr Digit(PieceType type) : Digit(static_cast<int>(type), 6) {}
    /// The piece's type, or none.
    constexpr Digit(Piece piece) : Digit(piece ? static_cast<int>(piece.type()) + 1 : 0, 7) {}

    int value, count;
};

/// How many of the ascending `steps` the amount reaches.
template <std::size_t Size>
constexpr Digit graded(int amount, const std::array<int, Size>& steps) {
    int reached = 0;
    for (const int step : steps)
        reached += amount >= step;
    return {reached, Size + 1};
}

/// Numbers facts. Each call of `note` takes the next block of rows, one for each combination of its digits,
/// so the same calls must be made in the same order for every position and every move.
template <class Output>
class RowWriter {
public:
    RowWriter(Output output, int firstRow) : output_(output), nextBlock_(firstRow) {}

    template <class... Digits>
    void note(Digits... digits) {
        int index = 0;
        int size = 1;
        for (const Digit digit : {Digit(digits)...}) {
            index = index * digit.count + digit.value;
            size *= digit.count;
        }
        *output_++ = static_cast<Row>(nextBlock_ + index);
        nextBlock_ += size;
    }

    /// Takes a block of 64 rows, of which any number hold.
    void noteEach(Bitboard members) {
        for (const Square member : members)
            *output_++ = static_cast<Row>(nextBlock_ + member.index());
        nextBlock_ += 64;
    }

    Output output() const { return output_; }
    int rowsTaken() const { return nextBlock_; }

private:
    Output output_;
    int nextBlock_;
};

} // namespace sightline::people
