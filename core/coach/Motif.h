#pragma once

#include "rules/Piece.h"

#include <string_view>

namespace sightline {

/// The cause of a mistake, whether the move allowed it or missed it.
enum class Motif : std::uint8_t {
    None,
    Mate,
    Stalemate,
    Hanging,
    Fork,
    Pin,
    Skewer,
    Discovery,
    Trap,
    RemovedDefender,
    MateThreat,
    Promotion,
};

template <class Value>
using ByMotif = Table<Motif, Value, 12>;

/// As files store them.
inline constexpr ByMotif<std::string_view> motifKeys{{"none", "mate", "stalemate", "hanging", "fork", "pin",
                                                      "skewer", "discovery", "trap", "defender",
                                                      "mate-threat", "promotion"}};

} // namespace sightline
