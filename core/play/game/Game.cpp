#include "play/game/Game.h"

#include "chess/pgn/Comment.h"

#include <QScopedValueRollback>

#include <cassert>

namespace sightline {
namespace {

/// Undo and Redo restore a memento. They never replay a move.
class PlyCommand final : public QUndoCommand {
public:
    PlyCommand(Board& board, NodeId node, BoardMemento before, BoardMemento after)
        : board_(board), node_(node), before_(std::move(before)), after_(std::move(after)) {}

    NodeId node() const { return node_; }
    void undo() override { board_.restore(before_); }
    void redo() override { board_.restore(after_); }

private:
    Board& board_;
    NodeId node_;
    BoardMemento before_, after_;
};

/// A line that goes on past the last move repeats that move. Once it is promoted, the original adds nothing.
void dropIfStub(GameTree& tree, NodeId stub, NodeId twin) {
    if (tree[stub].move != tree[twin].move || tree.next(stub))
        return;
    if (tree[twin].annotation == Annotation())
        tree.annotation(twin) = tree[stub].annotation;
    if (tree[stub].annotation == Annotation() || tree[stub].annotation == tree[twin].annotation)
        tree.detach(stub);
}

} // namespace

Game::Game(QObject* parent) : QObject(parent) {}

void Game::load(GameRecord record, NodeId cursor) {
    stack_.clear();
    deleted_.clear();
    record_ = std::move(record);
    board_ = Board(tree().start());
    follow(cursor, tree().endOfLine(cursor));
    emit loaded();
    commit();
    emit cursorMoved();
}

NodeId Game::nodeAt(int ply) const {
    return ply == 0 ? NodeId::Root : static_cast<const PlyCommand*>(stack_.command(ply - 1))->node();
}

std::optional<NodeId> Game::redoNode() const {
    return stack_.canRedo() ? std::optional(nodeAt(stack_.index() + 1)) : std::nullopt;
}

void Game::undo() {
    if (stack_.canUndo()) {
        stack_.undo();
        emit cursorMoved();
    }
}

void Game::redo() {
    if (stack_.canRedo()) {
        stack_.redo();
        emit cursorMoved();
    }
}

void Game::goTo(NodeId node, std::optional<NodeId> lineEnd) {
    follow(node, lineEnd.value_or(tree().endOfLine(node)));
    emit cursorMoved();
}

/// Puts the line to `lineEnd` on the stack, keeping the part of it that is there, and stops at `node`.
void Game::follow(NodeId node, NodeId lineEnd) {
    std::vector<NodeId> missing;
    NodeId shared = lineEnd;
    for (; tree()[shared].ply > stack_.count() || nodeAt(tree()[shared].ply) != shared;
         shared = tree()[shared].parent)
        missing.push_back(shared);
    if (missing.empty() && tree()[shared].ply < stack_.count()) {
        // The line has become shorter, and a QUndoStack sheds its tail only when something is pushed.
        stack_.setIndex(0);
        stack_.clear();
        for (; shared != NodeId::Root; shared = tree()[shared].parent)
            missing.push_back(shared);
    }
    if (!missing.empty())
        stack_.setIndex(tree()[shared].ply);
    for (auto id = missing.rbegin(); id != missing.rend(); ++id) {
        BoardMemento before = board_.save();
        board_.play(tree()[*id].move);
        stack_.push(new PlyCommand(board_, *id, std::move(before), board_.save()));
    }
    stack_.setIndex(tree()[node].ply);
}

void Game::play(Move move, Branch branch) {
    NodeId from = cursor();
    if (branch == Branch::Epilogue && from != NodeId::Root) {
        const NodeId parent = tree()[from].parent;
        const NodeId twin = tree()[parent].children.back();
        const Move last = tree()[from].move;
        from = twin != from && tree()[twin].move == last ? twin : record_.tree.add(parent, last);
    }
    const auto next = redoNode();
    const bool isRedo = next && tree()[*next].move == move;
    const auto known = isRedo ? next : tree().childWith(from, move);
    if (known && (branch != Branch::MainLine || !tree().variationStart(*known))) {
        goTo(*known, isRedo ? std::optional(endOfCurrentLine()) : std::nullopt);
        return;
    }
    const NodeId node = known ? *known : record_.tree.add(from, move);
    if (branch == Branch::MainLine)
        record_.tree.makeMainLine(node);
    commitLines(node);
}

void Game::endMainLineHere() {
    NodeId node = cursor();
    if (node == NodeId::Root)
        return;
    if (tree().next(node))
        node = record_.tree.add(tree()[node].parent, tree()[node].move);
    record_.tree.makeMainLine(node);
    commitLines(node);
}

void Game::annotate(NodeId node, Annotation annotation) {
    if (annotation != tree()[node].annotation) {
        record_.tree.annotation(node) = std::move(annotation);
        commit();
    }
}

void Game::edit(Edit kind, const std::function<void()>& change) {
    if (!editing_)
        emit aboutToEdit(kind);
    const QScopedValueRollback editing(editing_, true);
    change();
}

void Game::restore(const Snapshot& snapshot) {
    const GameTree& old = snapshot.record.tree;
    assert(old.size() <= tree().size());
    const QScopedValueRollback editing(editing_, true);
    for (std::size_t index = 0; index < old.size(); ++index) {
        const auto id = static_cast<NodeId>(index);
        record_.tree.annotation(id) = old[id].annotation;
        if (tree()[id].children == old[id].children)
            continue;
        while (const auto child = tree().next(id))
            record_.tree.detach(*child);
        for (const NodeId child : old[id].children)
            record_.tree.attach(child, tree()[id].children.size());
    }
    record_.tags = snapshot.record.tags;
    record_.result = snapshot.record.result;
    deleted_ = snapshot.deleted;
    follow(snapshot.cursor, snapshot.lineEnd);
    emit linesChanged();
    commit();
    emit cursorMoved();
}

void Game::toggleMark(Mark mark) {
    Annotation notes = tree()[cursor()].annotation;
    notes.comment = withMarkToggled(notes.comment, mark);
    edit(Edit::Note, [&] { annotate(cursor(), std::move(notes)); });
}

void Game::editTree(const std::function<void(GameTree&)>& change, Edit kind) {
    edit(kind, [&] {
        change(record_.tree);
        NodeId stay = cursor();
        for (NodeId id = stay; id != NodeId::Root; id = tree()[id].parent)
            if (tree().siblingIndex(id) == tree()[tree()[id].parent].children.size())
                stay = tree()[id].parent;
        commitLines(stay);
    });
}

void Game::setHeader(Tags tags, Result result) {
    if (tags != record_.tags || result != record_.result) {
        record_.tags = std::move(tags);
        record_.result = result;
        commit();
    }
}

void Game::promote(NodeId node) {
    const auto start = tree().variationStart(node);
    if (!start)
        return;
    edit(Edit::Promotion, [&] {
        const NodeId displaced = *tree().next(tree()[*start].parent);
        record_.tree.makeFirstChild(*start);
        dropIfStub(record_.tree, displaced, *start);
        commitLines(node);
    });
}

std::optional<std::size_t> Game::placeOfVariation(NodeId node, int down) const {
    const auto start = tree().variationStart(node);
    if (!start)
        return std::nullopt;
    const std::ptrdiff_t place = static_cast<std::ptrdiff_t>(tree().siblingIndex(*start)) + down;
    if (place < 1 || place >= std::ssize(tree()[tree()[*start].parent].children))
        return std::nullopt;
    return static_cast<std::size_t>(place);
}

void Game::moveVariation(NodeId node, int down) {
    const auto place = placeOfVariation(node, down);
    if (!place)
        return;
    editTree([start = *tree().variationStart(node), &place](GameTree& lines) {
        lines.detach(start);
        lines.attach(start, *place);
    });
}

void Game::deleteFrom(NodeId node) {
    if (node == NodeId::Root)
        return;
    edit(Edit::Deletion, [&] {
        const NodeId stay = tree().isAncestorOrSame(node, cursor()) ? tree()[node].parent : cursor();
        deleted_.push_back({node, tree().siblingIndex(node)});
        record_.tree.detach(node);
        commitLines(stay);
    });
}

void Game::restoreDeleted() {
    if (deleted_.empty())
        return;
    const Deletion last = deleted_.back();
    deleted_.pop_back();
    record_.tree.attach(last.node, last.siblingIndex);
    commitLines(last.node);
}

void Game::commitLines(NodeId node) {
    follow(node, tree().endOfLine(node));
    emit linesChanged();
    commit();
    emit cursorMoved();
}

void Game::commit() {
    revision_ = Revision{static_cast<std::uint64_t>(revision_) + 1};
    emit recordChanged();
}

} // namespace sightline
