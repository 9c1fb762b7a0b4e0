#pragma once

#include "engine/search/people/Inputs.h"

namespace sightline::people {

/// The network sums a row of `width` weights for each fact about a move, and passes the sum through two
/// rectified layers to one score. A softmax over the legal moves turns the scores into chances.
inline constexpr std::size_t width = 96;
inline constexpr std::size_t headWidth = 32;
/// At least `Inputs::rowCount`.
inline constexpr std::size_t rowCapacity = 11'000;

using Sum = std::array<float, width>;
using HeadSum = std::array<float, headWidth>;

/// The layers after the sum. The trainer and the engine share them, so that the two cannot drift apart.
struct Head {
    std::array<HeadSum, width> weights;
    HeadSum bias;
    HeadSum output;

    HeadSum hidden(const Sum& sum) const {
        HeadSum result = bias;
        for (std::size_t i = 0; i < width; ++i) {
            const float active = std::max(sum[i], 0.0F);
            for (std::size_t j = 0; j < headWidth; ++j)
                result[j] += active * weights[i][j];
        }
        return result;
    }

    float score(const HeadSum& hidden) const {
        float total = 0;
        for (std::size_t j = 0; j < headWidth; ++j)
            total += std::max(hidden[j], 0.0F) * output[j];
        return total;
    }
};

/// The file weights.bin is this structure's bytes, little-endian, and is used where it lies.
struct Network {
    struct PackedRow {
        float scale;
        std::array<std::int8_t, width> steps;
    };

    /// The `Inputs::rowCount` that it was trained with.
    std::uint32_t rowCount;
    Openings openings;
    Head head;
    std::array<PackedRow, rowCapacity> rows;
};

/// The weights that are compiled in.
const Network& trainedNetwork();

} // namespace sightline::people
