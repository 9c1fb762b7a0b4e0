#pragma once

#include "chess/rules/Position.h"

#include <string>

namespace sightline {

/// For a screen reader: "e4, white pawn" or "e5, empty".
std::string squareInWords(const Placement& board, Square square);

/// ", threatened by the knight on f6", or nothing if the piece there is safe.
std::string threatsInWords(const Position& position, Square square);

} // namespace sightline
