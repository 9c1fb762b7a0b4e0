#include "chess/pgn/Merge.h"

#include "chess/pgn/Comment.h"

#include <algorithm>
#include <cassert>

namespace sightline {
namespace {

constexpr std::string_view paragraphGap = "\n\n";

/// Whole, so that "Good" is not taken to be in "Not Good". See tidyComment for why a paragraph that starts
/// with
/// "[" or "%" follows a mere space.
bool holdsParagraph(std::string_view prose, std::string_view paragraph) {
    const auto isBreak = [prose](std::size_t at) {
        const std::string_view rest = prose.substr(at);
        return rest.empty() || rest.starts_with('\n') || rest.starts_with(" [") || rest.starts_with(" %");
    };
    for (std::size_t at = prose.find(paragraph); at != std::string_view::npos;
         at = prose.find(paragraph, at + 1))
        if ((at == 0 || isBreak(at - 1)) && isBreak(at + paragraph.size()))
            return true;
    return false;
}

std::string withMissingCommands(std::string comment, std::string_view other) {
    for (std::size_t at = other.find("[%"); at != std::string_view::npos; at = other.find("[%", at + 1)) {
        const std::size_t close = other.find(']', at);
        if (close == std::string_view::npos)
            break;
        const std::string_view command = other.substr(at, close + 1 - at);
        const std::string_view opening =
            command.substr(0, std::min(command.find(' '), command.size() - 1) + 1);
        if (comment.find(opening) == std::string::npos)
            appendComment(comment, command);
    }
    std::vector<Mark> marks = marksOf(comment);
    const std::size_t own = marks.size();
    for (const Mark mark : marksOf(other))
        if (std::ranges::none_of(marks,
                                 [mark](Mark old) { return old.from == mark.from && old.to == mark.to; }))
            marks.push_back(mark);
    return marks.size() == own ? comment : withMarks(comment, marks);
}

void mergeNotes(GameTree& into, NodeId target, const Annotation& other) {
    // Before a move of the main line, a note is written and read back as one after the move before.
    const bool saidAbove =
        into[into[target].parent].annotation.comment.find(other.before) != std::string::npos;
    Annotation& annotation = into.annotation(target);
    annotation.comment = mergedComment(annotation.comment, other.comment);
    if (target == NodeId::Root)
        return;
    if (!saidAbove || into.siblingIndex(target) > 0)
        annotation.before = mergedComment(annotation.before, other.before);
    for (const Nag nag : other.nags)
        if (std::ranges::find(annotation.nags, nag) == annotation.nags.end())
            annotation.nags.push_back(nag);
}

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
    const std::string own = proseOf(comment);
    const std::string theirs = proseOf(other);
    std::string prose = own;
    for (std::string_view rest = theirs; !rest.empty();) {
        const std::string_view paragraph = rest.substr(0, rest.find(paragraphGap));
        if (!holdsParagraph(own, paragraph))
            prose.append(paragraphGap).append(paragraph);
        rest.remove_prefix(std::min(rest.size(), paragraph.size() + paragraphGap.size()));
    }
    return withMissingCommands(prose == own ? std::string(comment) : withProse(comment, prose), other);
}

NodeId mergeInto(GameTree& into, NodeId target, const GameTree& from, NodeId source, MainLineMay mainLine) {
    assert(&into != &from && into[target].position.key() == from[source].position.key());
    const NodeId fixedEnd = mainLine == MainLineMay::NotGrow ? into.endOfLine(NodeId::Root) : NodeId::Root;
    const NodeId sourceEnd = from.endOfLine(source);
    NodeId targetEnd = target;
    mergeNotes(into, target, {.comment = from[source].annotation.comment});
    for (std::vector pending{std::pair(target, source)}; !pending.empty();) {
        auto [ours, theirs] = pending.back();
        pending.pop_back();
        if (theirs == sourceEnd)
            targetEnd = ours;
        if (ours == fixedEnd && ours != NodeId::Root && from.next(theirs))
            ours = epilogueOf(into, ours);
        const std::size_t waiting = pending.size();
        for (const NodeId child : from[theirs].children) {
            const Move move = from[child].move;
            const auto known = into.childWith(ours, move);
            const NodeId merged = known ? *known : into.add(ours, move);
            mergeNotes(into, merged, from[child].annotation);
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
        queue.insert(queue.end(), node.children.begin(), node.children.end());
    }
    return std::nullopt;
}

} // namespace sightline
