#pragma once

#include "chess/rules/Position.h"

namespace sightline {

/// The number of sequences of `depth` legal moves. No hash table is used.
std::uint64_t perft(const Position& position, int depth, int threads = 1);

} // namespace sightline
