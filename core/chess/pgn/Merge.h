#pragma once

#include "chess/pgn/GameTree.h"

namespace sightline {

enum class MainLineMay : std::uint8_t {
    Grow,
    /// A line that goes on past its end becomes a variation of its last move.
    NotGrow,
};

/// Adds all that follows `source` in `from` after `target`, which has the same position. A move or a note
/// that both have stands once, so merging again changes nothing. Where both have a clock or a score, the
/// target's stays. Returns the node at which the source's own main line ends.
NodeId mergeInto(GameTree& into, NodeId target, const GameTree& from, NodeId source, MainLineMay mainLine);

/// The node nearest to the start that has this position, in any line.
std::optional<NodeId> nodeWith(const GameTree& tree, PositionKey key);

/// The comment with each paragraph, arrow and command of `other` that it lacks.
std::string mergedComment(std::string_view comment, std::string_view other);

} // namespace sightline
