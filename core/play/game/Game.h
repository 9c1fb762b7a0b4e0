#pragma once

#include "chess/pgn/GameRecord.h"
#include "chess/pgn/Mark.h"
#include "play/game/Board.h"

#include <QObject>
#include <QUndoStack>

#include <functional>

namespace sightline {

/// A game's record and one cursor in it. The undo stack holds a command for each ply of the current line,
/// through to that line's end, and the stack's index is the cursor.
class Game : public QObject {
    Q_OBJECT

public:
    /// Where a move goes if another was played here before.
    enum class Branch : std::uint8_t {
        Variation,
        MainLine,
        /// Past the last move of a line, leaving that line as it is: PGN does this by repeating the move.
        Epilogue,
    };
    enum class Revision : std::uint64_t {};
    /// A change to the record, other than a move, that Undo can name and take back.
    enum class Edit : std::uint8_t {
        Deletion,
        Promotion,
        Details,
        Review,
        Unreview,
        Note,
        Lines,
        Replacement
    };

    struct Deletion {
        NodeId node;
        std::size_t siblingIndex;
    };
    /// All that an edit can change.
    struct Snapshot {
        GameRecord record;
        NodeId cursor;
        NodeId lineEnd;
        std::vector<Deletion> deleted;
    };

    explicit Game(QObject* parent = nullptr);

    void load(GameRecord record, NodeId cursor = NodeId::Root);

    const GameRecord& record() const { return record_; }
    const GameTree& tree() const { return record_.tree; }
    const Position& position() const { return board_.position(); }
    Status status() const { return board_.status(); }
    NodeId cursor() const { return nodeAt(stack_.index()); }
    /// The move that redo() would make.
    std::optional<NodeId> redoNode() const;
    NodeId endOfCurrentLine() const { return nodeAt(stack_.count()); }
    /// Changes whenever the record does.
    Revision revision() const { return revision_; }

    /// Undo and Redo stay on the current line.
    void undo();
    void redo();
    /// Goes to a move, and makes its line the current one, or else the line that ends at `lineEnd`.
    void goTo(NodeId node, std::optional<NodeId> lineEnd = std::nullopt);
    /// The move is legal. One that is already in the tree is followed, not added again.
    void play(Move move, Branch branch);

    /// Makes the cursor the last move of the main line. What came after it stays, as a variation.
    void endMainLineHere();

    /// Whatever `change` does to this game counts as one edit.
    void edit(Edit kind, const std::function<void()>& change);
    bool isEditing() const { return editing_; }
    Snapshot snapshot() const { return {record_, cursor(), endOfCurrentLine(), deleted_}; }
    /// The snapshot is of this record. Moves that were added since are detached, so every id stays valid.
    void restore(const Snapshot& snapshot);

    /// Not an edit by itself, because it is called for every key of a note.
    void annotate(NodeId node, Annotation annotation);
    /// Draws an arrow or circle at the cursor, or takes it away.
    void toggleMark(Mark mark);
    /// For changes to many notes and variations at once. If the cursor's line is detached, the cursor leaves
    /// it.
    void editTree(const std::function<void(GameTree&)>& change, Edit kind = Edit::Lines);
    void setHeader(Tags tags, Result result);
    /// Swaps the innermost variation that holds `node` with the line that it branches from.
    void promote(NodeId node);
    /// Where the innermost variation that holds `node` would stand among its fellows if it were moved down by
    /// so many. None if it cannot be: the line that they branch from is not one of them.
    std::optional<std::size_t> placeOfVariation(NodeId node, int down) const;
    void moveVariation(NodeId node, int down);
    /// Deletes a move and all that follows it. restoreDeleted() brings it back at any later time.
    void deleteFrom(NodeId node);
    bool hasDeleted() const { return !deleted_.empty(); }
    void restoreDeleted();

signals:
    /// Another record took this one's place. The other signals follow.
    void loaded();
    /// Moves were added, deleted or reordered. recordChanged() follows.
    void linesChanged();
    void recordChanged();
    void cursorMoved();
    /// The record is still as it was.
    void aboutToEdit(sightline::Game::Edit kind);

private:
    NodeId nodeAt(int ply) const;
    void follow(NodeId node, NodeId lineEnd);
    void commitLines(NodeId node);
    void commit();

    GameRecord record_;
    Board board_;
    QUndoStack stack_;
    std::vector<Deletion> deleted_;
    Revision revision_{};
    bool editing_ = false;
};

} // namespace sightline
