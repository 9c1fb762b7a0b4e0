#include "play/game/SideLines.h"

#include "chess/pgn/Comment.h"

namespace sightline {

std::optional<NodeId> outermostVariation(const GameTree& tree, NodeId node) {
    std::optional<NodeId> outermost;
    for (auto start = tree.variationStart(node); start; start = tree.variationStart(tree[*start].parent))
        outermost = start;
    return outermost;
}

bool isAbandonedTry(const GameTree& tree, NodeId firstMove) {
    const Annotation& notes = tree[firstMove].annotation;
    return notes.nags.empty() && notes.before.empty() && withCommand(notes.comment, "clk", "").empty();
}

} // namespace sightline
