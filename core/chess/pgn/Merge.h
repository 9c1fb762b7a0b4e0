#pragma once

#include "chess/pgn/GameTree.h"
#include "chess/pgn/MergedNote.h"

#include <unordered_map>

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

/// The same for many games, at a cost that does not grow with the notes already gathered.
class Merger {
public:
    explicit Merger(GameTree& into) : into_(into) {}

    NodeId add(NodeId target, const GameTree& from, NodeId source, MainLineMay mainLine);
    /// Until then the tree has all the moves, but not all the notes.
    void finish();
    /// By about how much the tree's comments have grown.
    std::size_t addedBytes() const { return addedBytes_; }

private:
    using GatheredNotes = std::unordered_map<NodeId, MergedNote>;

    void addNotes(NodeId target, const Annotation& other);
    void addNote(std::string& own, GatheredNotes& gathered, NodeId node, std::string_view other);

    GameTree& into_;
    GatheredNotes comments_, notesBefore_;
    std::size_t addedBytes_ = 0;
};

/// The node nearest to the start that has this position, in any line.
std::optional<NodeId> nodeWith(const GameTree& tree, PositionKey key);

/// The comment with each paragraph, arrow and command of `other` that it lacks.
std::string mergedComment(std::string_view comment, std::string_view other);

} // namespace sightline
