#include "play/game/Replacement.h"

#include "chess/notation/MoveReader.h"
#include "chess/notation/MoveWriter.h"

#include <cassert>

namespace sightline {
namespace {

/// The move as a score sheet has it, or else the same piece between the same squares.
std::optional<Move> sameMoveIn(const Position& now, const Position& before, Move move) {
    if (const auto written = readMove(now, notate(before, move, Notation::San)))
        return *written;
    const auto bySquares = readMove(now, uciOf(move, now.variant()));
    if (bySquares && now.at(move.from()) == before.at(move.from()))
        return *bySquares;
    return std::nullopt;
}

} // namespace

Replacement replaceMove(GameTree& tree, NodeId old, Move move) {
    assert(old != NodeId::Root);
    if (tree[old].move == move)
        return {old, std::nullopt};
    const NodeId oldEnd = tree.endOfLine(old);
    Replacement made{tree.add(tree[old].parent, move), std::nullopt};
    tree.annotation(made.move) = tree[old].annotation;
    bool whole = true;
    std::vector<std::pair<NodeId, NodeId>> pending{{old, made.move}};
    while (!pending.empty()) {
        const auto [source, copy] = pending.back();
        pending.pop_back();
        const std::vector<NodeId> children = tree[source].children;
        for (const NodeId child : children) {
            const auto again = sameMoveIn(tree[copy].position, tree[source].position, tree[child].move);
            if (again) {
                const NodeId added = tree.add(copy, *again);
                tree.annotation(added) = tree[child].annotation;
                pending.emplace_back(child, added);
                continue;
            }
            whole = false;
            if (tree.isAncestorOrSame(child, oldEnd))
                made.firstLost = child;
            // A variation must not become the line in place of a move that was lost.
            if (child == children.front())
                break;
        }
    }
    // The right move may have been tried there already, with nothing after it.
    for (const NodeId tried : std::vector(tree[tree[old].parent].children))
        if (tried != made.move && tree[tried].move == move && tree[tried].children.empty() &&
            tree[tried].annotation == Annotation())
            tree.detach(tried);
    const std::size_t place = tree.siblingIndex(old);
    tree.detach(made.move);
    tree.attach(made.move, place);
    if (whole)
        tree.detach(old);
    return made;
}

} // namespace sightline
