#pragma once

#include "engine/search/Request.h"

#include <span>

namespace sightline::people {

/// One fact that the network can be told, as the number of its row of weights.
using Row = std::uint16_t;

inline constexpr std::size_t rowsPerMove = 40;
using MoveRows = std::array<Row, rowsPerMove>;

/// The commonest positions of the first moves, by `openingKey` and ascending. Each has a row of its own.
inline constexpr std::size_t openingCount = 2048;
using Openings = std::array<std::uint32_t, openingCount>;
inline constexpr int lastOpeningMove = 12;
std::uint32_t openingKey(const Position& position);

struct Mover {
    int rating = 1500;
    /// In a bullet game. Training sets this, so that such games do not teach haste to the rest.
    bool hurried = false;
};

/// All that the network is told about a position. Any change to it needs new weights.
struct Inputs {
    /// What is true whichever move is played.
    std::vector<Row> shared;
    std::vector<Move> moves;
    /// For each of `moves`.
    std::vector<MoveRows> rows;
    /// How many rows there are to choose from. Set if there is a legal move.
    std::size_t rowCount = 0;
};

Inputs inputsOf(const engine::GameLine& game, Mover mover, const Openings& openings);

} // namespace sightline::people
