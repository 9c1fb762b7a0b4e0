#include "chess/pgn/Merge.h"

#include <algorithm>
#include <cassert>

namespace sightline {
namespace {

/// The main line's last move played again, as a variation.
NodeId epilogueOf(GameTree& tree, NodeId last) {
    const NodeId parent = tree[last].parent;
    for (const NodeId sibling : tree[parent].children)
        if (sibling != last && tree[sibling].move == tree[last].move)
            return sibling;
    return tree.add(parent, tree[last].move);
}

} // namespace

std::string mergedComment(std::string_view comment, std::string_view other) {
    if (comment.empty() || other.empty() || comment == other)
        return std::string(comment.empty() ? other : comment);
    MergedNote note(comment);
    note.add(other);
    return note.text();
}

NodeId mergeInto(GameTree& into, NodeId target, const GameTree& from, NodeId source, MainLineMay mainLine) {
    Merger merger(into);
    const NodeId end = merger.add(target, from, source, mainLine);
    merger.finish();
    return end;
}

void Merger::addNote(std::string& own, GatheredNotes& gathered, NodeId node, std::string_view other) {
    if (other.empty() || other == own)
        return;
    if (own.empty()) {
        own = other;
        addedBytes_ += other.size();
    } else {
        addedBytes_ += gathered.try_emplace(node, own).first->second.add(other);
    }
}

void Merger::addNotes(NodeId target, const Annotation& other) {
    // Before a move of the main line, a note is written and read back as one after the move before.
    const bool saidAbove =
        into_[into_[target].parent].annotation.comment.find(other.before) != std::string::npos;
    Annotation& annotation = into_.annotation(target);
    addNote(annotation.comment, comments_, target, other.comment);
    if (target == NodeId::Root)
        return;
    if (!saidAbove || into_.siblingIndex(target) > 0)
        addNote(annotation.before, notesBefore_, target, other.before);
    for (const Nag nag : other.nags)
        if (std::ranges::find(annotation.nags, nag) == annotation.nags.end())
            annotation.nags.push_back(nag);
}

void Merger::finish() {
    for (const auto& [node, note] : comments_)
        into_.annotation(node).comment = note.text();
    for (const auto& [node, note] : notesBefore_)
        into_.annotation(node).before = note.text();
}

NodeId Merger::add(NodeId target, const GameTree& from, NodeId source, MainLineMay mainLine) {
    assert(&into_ != &from && into_[target].position.key() == from[source].position.key());
    const NodeId fixedEnd = mainLine == MainLineMay::NotGrow ? into_.endOfLine(NodeId::Root) : NodeId::Root;
    const NodeId sourceEnd = from.endOfLine(source);
    NodeId targetEnd = target;
    addNotes(target, {.comment = from[source].annotation.comment});
    for (std::vector pending{std::pair(target, source)}; !pending.empty();) {
        auto [ours, theirs] = pending.back();
        pending.pop_back();
        if (theirs == sourceEnd)
            targetEnd = ours;
        if (ours == fixedEnd && ours != NodeId::Root && from.next(theirs))
            ours = epilogueOf(into_, ours);
        const std::size_t waiting = pending.size();
        for (const NodeId child : from[theirs].children) {
            const Move move = from[child].move;
            const auto known = into_.childWith(ours, move);
            const NodeId merged = known ? *known : into_.add(ours, move);
            addNotes(merged, from[child].annotation);
            pending.emplace_back(merged, child);
        }
        std::reverse(pending.begin() + static_cast<std::ptrdiff_t>(waiting), pending.end());
    }
    return targetEnd;
}

std::optional<NodeId> nodeWith(const GameTree& tree, PositionKey key) {
    std::vector<NodeId> queue{NodeId::Root};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Node& node = tree[queue[next]];
        if (node.position.key() == key)
            return queue[next];
        for (const NodeId child : node.children) // g++ 14 warns wrongly of inserting them at once
            queue.push_back(child);
    }
    return std::nullopt;
}

} // namespace sightline
