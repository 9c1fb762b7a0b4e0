#pragma once

#include "chess/rules/Bitboard.h"
#include "chess/rules/Direction.h"

namespace sightline {

/// One of the sixteen links that a square has: eight steps, then eight knight's leaps.
enum class Link : std::uint8_t {};
inline constexpr std::size_t linkCount = rayDirections.size() + leapDirections.size();

constexpr Direction directionOf(Link link) {
    const auto index = static_cast<std::size_t>(link);
    return index < rayDirections.size() ? rayDirections[index] : leapDirections[index - rayDirections.size()];
}

constexpr Link linkFor(Direction direction) {
    std::uint8_t index = 0;
    while (directionOf(Link{index}) != direction)
        ++index;
    return Link{index};
}

/// The board as a network: each square knows its neighbour along each link, or that it has none.
inline constexpr auto neighbours = [] {
    BySquare<Table<Link, std::optional<Square>, linkCount>> network;
    for (const Square square : Bitboard::all())
        for (std::uint8_t index = 0; index < linkCount; ++index)
            network[square][Link{index}] = directionOf(Link{index}).from(square);
    return network;
}();

} // namespace sightline
