#pragma once

#include "chess/pgn/GameTree.h"

namespace sightline {

struct Replacement {
    NodeId move;
    /// The first later move of that line which is no longer legal.
    std::optional<NodeId> firstLost;
};

/// Puts a legal move in the place of another, and carries over the later moves that are still legal, with
/// their notes and variations. If any is not, the old line stays as a variation.
Replacement replaceMove(GameTree& tree, NodeId old, Move move);

} // namespace sightline
