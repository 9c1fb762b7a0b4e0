#pragma once

#include "chess/pgn/Nag.h"
#include "chess/rules/Status.h"

#include <vector>

namespace sightline {

/// A node's id stays the same for the life of its tree.
enum class NodeId : std::uint32_t { Root = 0 };

/// The comments are in the form that tidyComment gives.
struct Annotation {
    std::string before;
    std::string comment;
    std::vector<Nag> nags;

    bool operator==(const Annotation&) const = default;
};

struct Node {
    Position position; ///< after the move
    Move move;
    NodeId parent = NodeId::Root;
    int ply = 0; ///< moves from the root
    Annotation annotation;
    std::vector<NodeId> children; ///< the first goes on with the line; the others are variations
};

/// Every line of one game. The nodes lie flat in a vector, and nothing here recurses.
class GameTree {
public:
    GameTree() : GameTree(Position::initial()) {}
    explicit GameTree(const Position& start);

    const Node& operator[](NodeId id) const { return nodes_[static_cast<std::size_t>(id)]; }
    const Position& start() const { return nodes_.front().position; }
    const Position& positionBefore(NodeId id) const { return (*this)[(*this)[id].parent].position; }
    /// The number of ids in use, detached nodes included.
    std::size_t size() const { return nodes_.size(); }

    std::optional<NodeId> next(NodeId id) const;
    std::optional<NodeId> childWith(NodeId parent, Move move) const;
    NodeId endOfLine(NodeId id) const;
    /// The nodes from the first move to `id`.
    std::vector<NodeId> pathTo(NodeId id) const;
    std::vector<NodeId> mainLine() const { return pathTo(endOfLine(NodeId::Root)); }
    /// 0 for the move that goes on with its line, 1 for the first variation, and so on.
    std::size_t siblingIndex(NodeId id) const;
    /// The first move of the innermost variation that holds `id`; none on the main line.
    std::optional<NodeId> variationStart(NodeId id) const;
    bool isAncestorOrSame(NodeId ancestor, NodeId id) const;
    Status statusAt(NodeId id) const;

    /// Adds a legal move as the last child of `parent`.
    NodeId add(NodeId parent, Move move);
    Annotation& annotation(NodeId id) { return node(id).annotation; }
    void makeFirstChild(NodeId id);
    void makeMainLine(NodeId id);
    /// Takes a move, with all that follows, out of the tree. Its nodes stay, so attach() can put it back.
    void detach(NodeId id);
    void attach(NodeId id, std::size_t siblingIndex);

    /// The same lines in the same order with the same annotations, whatever the ids.
    bool operator==(const GameTree& other) const;

private:
    Node& node(NodeId id) { return nodes_[static_cast<std::size_t>(id)]; }

    std::vector<Node> nodes_;
};

} // namespace sightline
