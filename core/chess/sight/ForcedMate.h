#pragma once

#include "chess/rules/Position.h"

namespace sightline {

/// Whether the side to move can force mate by up to ten checks, after at most one quiet move. The search is
/// cut off after a few milliseconds' worth of moves, so it may miss a mate, but one that it finds is certain.
bool canForceMate(const Position& position);

} // namespace sightline
