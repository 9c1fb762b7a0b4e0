#pragma once

#include "chess/rules/Position.h"

namespace sightline {

enum class GameStart : std::uint8_t { Usual, Chess960, WithoutQueen, WithoutRook };

/// `giver` is the side that gives odds; the rook that it gives is the queen's. Chess960 is drawn at random.
Position startingPosition(GameStart start, Color giver);

} // namespace sightline
