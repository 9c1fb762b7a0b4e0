#pragma once

#include "chess/tactics/MoveLine.h"

namespace sightline {

/// A place in a game where a puzzle may be: the move before `ply` seems to have thrown much away.
struct Prospect {
    int ply = 0;
    /// How many forcing moves seem to come before the material falls. At 0 it is there for the taking.
    int depth = 0;
};

/// Where a mate or material could be won by force, whether or not the player noticed. It counts only
/// material and tries only forcing moves, so that a game takes a few milliseconds. In the game's order.
std::vector<Prospect> prospectsIn(const MoveLine& game);

} // namespace sightline
