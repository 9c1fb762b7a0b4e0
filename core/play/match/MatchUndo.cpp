#include "play/match/Match.h"

#include <QScopedValueRollback>

// What Undo and Redo do: they are about an edit, or else a declaration, or else a move.

namespace sightline {

std::optional<NodeId> Match::undoNode() const {
    for (NodeId node = isRefereed() ? state_.head : game_.cursor(); node != NodeId::Root;
         node = game_.tree()[node].parent)
        if (!isOthersTurn(game_.tree()[node].parent))
            return node;
    return std::nullopt;
}

void Match::undo() {
    if (isRefereed()) {
        referee_->askToTakeBack();
    } else if (editToUndo()) {
        restore(edits_.undo());
    } else if (undoWithdraws()) {
        state_.paused = isExhibition() || clock_.controls();
        if (state_.declaration->outcome.cause == Cause::Time) {
            ++state_.aids.takebacks[game_.position().sideToMove()];
            clock_.restart({});
        }
        setWithdrawn(true);
    } else if (const auto move = undoNode()) {
        takeBack(*move);
    }
}

void Match::takeBack(NodeId move) {
    const GameTree& tree = game_.tree();
    const int plies = tree[state_.head].ply - tree[move].ply + 1;
    const bool inPlay = state_.mode == Mode::Play;
    {
        const QScopedValueRollback quiet(holdsNews_, true);
        state_.paused = isExhibition() || clock_.controls();
        state_.head = tree[move].parent;
        if (inPlay)
            ++state_.aids.takebacks[tree.positionBefore(move).sideToMove()];
        if (inPlay && state_.declaration)
            setWithdrawn(true);
        while (game_.cursor() != state_.head)
            game_.undo();
    }
    if (inPlay && plies > 0)
        emit takenBack(plies);
    tellIfOver();
}

void Match::redo() {
    if (isRefereed())
        return;
    if (editToRedo()) {
        restore(edits_.redo());
        return;
    }
    if (redoReinstates()) {
        setWithdrawn(false);
        return;
    }
    do {
        if (const auto next = game_.redoNode(); next && !game_.tree().isAncestorOrSame(*next, state_.head))
            state_.head = *next;
        game_.redo();
    } while (onlyPerson() && isMachinesTurn(game_.cursor()) && game_.redoNode());
}

void Match::restore(EditHistory::Moment moment) {
    moment.state.paused = state_.paused;
    moment.state.aids = state_.aids;
    {
        // Nobody may see the old state with the new record.
        const QSignalBlocker untilWhole(this);
        const QScopedValueRollback quiet(holdsNews_, true);
        state_ = moment.state;
        resultsEnd_ = moment.game.record.tree.endOfLine(NodeId::Root);
        game_.restore(moment.game);
        state_ = moment.state;
    }
    emit changed();
    tellIfOver();
}

} // namespace sightline
