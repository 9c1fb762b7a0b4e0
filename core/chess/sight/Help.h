#pragma once

#include <cstdint>

namespace sightline {

/// How much of a piece's sight the board shows, from the most to the least.
enum class Help : std::uint8_t { Full, KingSafety, LegalMoves, Off };

} // namespace sightline
