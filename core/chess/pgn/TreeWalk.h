#pragma once

#include "chess/pgn/GameTree.h"

namespace sightline {

/// Visits the moves in the order that PGN and the move sheet show them: a move, its variations, then the
/// rest of its line. The walker has move(NodeId), beginVariation() and endVariation().
template <class Walker>
void walkInReadingOrder(const GameTree& tree, Walker& walker) {
    struct Fork {
        NodeId parent;
        std::size_t nextChild;
    };
    std::vector<Fork> forks{{NodeId::Root, 0}};
    for (;;) {
        Fork& fork = forks.back();
        const std::vector<NodeId>& children = tree[fork.parent].children;
        if (children.empty()) {
            forks.pop_back();
            if (forks.empty())
                return;
            walker.endVariation();
        } else if (fork.nextChild == children.size()) {
            fork = {children.front(), 0};
        } else if (const std::size_t index = fork.nextChild++; index == 0) {
            walker.move(children.front());
        } else {
            walker.beginVariation();
            walker.move(children[index]);
            forks.push_back({children[index], 0});
        }
    }
}

} // namespace sightline
