#include "play/match/Match.h"

#include <QScopedValueRollback>

#include <cassert>

// The part of Match that lets Undo take back an edit.

namespace sightline {

void Match::editHeader(Tags tags, Result result) {
    if (tags == game_.record().tags && result == game_.record().result)
        return;
    game_.edit(Game::Edit::Details, [&] {
        if (result != game_.record().result) {
            state_.declaration.reset();
            state_.recorded = result;
            state_.paused = false;
            if (result != Result::Unknown && state_.mode == Mode::Play) {
                // Whoever gives the result by hand is copying a game, and may have moves to add.
                state_.entering = true;
                state_.mode = Mode::Study;
                state_.machines = {};
            }
        }
        game_.setHeader(std::move(tags), result);
    });
}

void Match::beginEntering() {
    assert(state_.mode == Mode::Study);
    state_.entering = true;
    emit changed();
}

std::optional<Game::Edit> Match::editToUndo() const {
    return edits_.empty() ? std::nullopt : std::optional(edits_.back().edit);
}

std::optional<Game::Edit> Match::editToRedo() const {
    return undoneEdits_.empty() ? std::nullopt : std::optional(undoneEdits_.back().edit);
}

void Match::rememberEdit(Game::Edit edit) {
    // Each holds a copy of the record.
    constexpr std::size_t mostEdits = 20;
    if (isRefereed())
        return;
    if (edits_.size() == mostEdits)
        edits_.erase(edits_.begin());
    edits_.push_back({edit, game_.snapshot(), state_});
    undoneEdits_.clear();
}

/// After anything but an edit, Undo is about moves again.
void Match::forgetEdits() {
    if (game_.isEditing())
        return;
    edits_.clear();
    undoneEdits_.clear();
}

void Match::stepThroughEdits(std::vector<Moment>& from, std::vector<Moment>& to) {
    assert(!from.empty());
    Moment wanted = std::move(from.back());
    from.pop_back();
    to.push_back({wanted.edit, game_.snapshot(), state_});
    wanted.state.paused = state_.paused;
    wanted.state.aids = state_.aids;
    {
        // Nobody may see the old state with the new record.
        const QSignalBlocker untilWhole(this);
        const QScopedValueRollback quiet(holdsNews_, true);
        state_ = wanted.state;
        resultsEnd_ = wanted.game.record.tree.endOfLine(NodeId::Root);
        game_.restore(wanted.game);
        state_ = wanted.state;
    }
    emit changed();
    tellIfOver();
}

} // namespace sightline
