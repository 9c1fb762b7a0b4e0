#include "chess/pgn/GameTree.h"
#include "chess/rules/MoveGen.h"
#include "data/platform/Processor.h"

#include <algorithm>
#include <cassert>

namespace sightline {

GameTree::GameTree(const Position& start) : nodes_{Node{start}} {}

std::optional<NodeId> GameTree::next(NodeId id) const {
    const std::vector<NodeId>& children = (*this)[id].children;
    return children.empty() ? std::nullopt : std::optional(children.front());
}

std::optional<NodeId> GameTree::childWith(NodeId parent, Move move) const {
    for (const NodeId child : (*this)[parent].children)
        if ((*this)[child].move == move)
            return child;
    return std::nullopt;
}

NodeId GameTree::endOfLine(NodeId id) const {
    while (const auto following = next(id))
        id = *following;
    return id;
}

std::vector<NodeId> GameTree::pathTo(NodeId id) const {
    std::vector<NodeId> path(static_cast<std::size_t>((*this)[id].ply));
    for (auto step = path.rbegin(); step != path.rend(); ++step, id = (*this)[id].parent)
        *step = id;
    return path;
}

std::size_t GameTree::siblingIndex(NodeId id) const {
    const std::vector<NodeId>& siblings = (*this)[(*this)[id].parent].children;
    return static_cast<std::size_t>(std::find(siblings.begin(), siblings.end(), id) - siblings.begin());
}

std::optional<NodeId> GameTree::variationStart(NodeId id) const {
    for (; id != NodeId::Root; id = (*this)[id].parent)
        if (next((*this)[id].parent) != id)
            return id;
    return std::nullopt;
}

bool GameTree::isAncestorOrSame(NodeId ancestor, NodeId id) const {
    while ((*this)[id].ply > (*this)[ancestor].ply)
        id = (*this)[id].parent;
    return id == ancestor;
}

Status GameTree::statusAt(NodeId id) const {
    const Position& position = (*this)[id].position;
    int occurrences = 1;
    for (int back = std::min({position.halfmoveClock(), seventyFiveMoves, (*this)[id].ply}); back > 0;
         --back) {
        id = (*this)[id].parent;
        occurrences += (*this)[id].position.key() == position.key() ? 1 : 0;
    }
    return statusOf(position, occurrences);
}

SIGHTLINE_HOT NodeId GameTree::add(NodeId parent, Move move) {
    assert(isLegalOrNull(node(parent).position, move));
    constexpr std::size_t usualNodes = 128; // saves moving them seven times as a game is read
    nodes_.reserve(usualNodes);
    const auto id = static_cast<NodeId>(nodes_.size());
    static const Node blank{Position::initial()}; // copied, because g++ clears a new one slowly
    Node& added = nodes_.emplace_back(blank);
    added.position = node(parent).position;
    added.position.play(move);
    added.move = move;
    added.parent = parent;
    added.ply = node(parent).ply + 1;
    node(parent).children.push_back(id);
    return id;
}

void GameTree::makeFirstChild(NodeId id) {
    detach(id);
    attach(id, 0);
}

void GameTree::makeMainLine(NodeId id) {
    while (const auto start = variationStart(id)) {
        makeFirstChild(*start);
        id = *start;
    }
}

void GameTree::detach(NodeId id) {
    assert(id != NodeId::Root);
    std::erase(node(node(id).parent).children, id);
}

void GameTree::attach(NodeId id, std::size_t siblingIndex) {
    std::vector<NodeId>& siblings = node(node(id).parent).children;
    siblings.insert(siblings.begin() + static_cast<std::ptrdiff_t>(std::min(siblingIndex, siblings.size())),
                    id);
}

bool GameTree::operator==(const GameTree& other) const {
    std::vector<std::pair<NodeId, NodeId>> pending{{NodeId::Root, NodeId::Root}};
    while (!pending.empty()) {
        const Node& ours = (*this)[pending.back().first];
        const Node& theirs = other[pending.back().second];
        pending.pop_back();
        if (ours.position.key() != theirs.position.key() || ours.move != theirs.move ||
            ours.annotation != theirs.annotation || ours.children.size() != theirs.children.size())
            return false;
        for (std::size_t index = 0; index < ours.children.size(); ++index)
            pending.emplace_back(ours.children[index], theirs.children[index]);
    }
    return true;
}

} // namespace sightline
