#pragma once

#include "chess/pgn/GameTree.h"

namespace sightline {

/// The first move of the variation that leaves the main line on the way to `node`; none on the main line.
std::optional<NodeId> outermostVariation(const GameTree& tree, NodeId node);

/// In a game that is being played, whether this variation is only moves that were taken back. One that the
/// user or the coach has written about is more than that.
bool isAbandonedTry(const GameTree& tree, NodeId firstMove);

} // namespace sightline
