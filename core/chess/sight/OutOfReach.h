#pragma once

#include "chess/sight/Verdict.h"

namespace sightline {

/// Why the piece on `from` cannot get to `to` at all.
Verdict explainOutOfReach(const Position& position, Square from, Square to, const CastlingPast& past);

/// Why castling on this wing is not within reach.
Verdict explainCastling(const Position& position, Wing wing, const CastlingPast& past);

} // namespace sightline
