#pragma once

#include "play/game/Game.h"
#include "play/match/MatchState.h"

namespace sightline {

/// A match's latest run of edits, such as a deleted line or changed tags. They stay off the game's stack,
/// which holds only moves.
class EditHistory {
public:
    /// The match before or after an edit.
    struct Moment {
        Game::Edit edit;
        Game::Snapshot game;
        MatchState state;
    };

    EditHistory(const Game& game, const MatchState& state) : game_(game), state_(state) {}

    /// Call it just before the edit.
    void remember(Game::Edit edit);
    /// After anything but an edit, Undo is about moves again.
    void forgetUnlessEditing();

    std::optional<Game::Edit> toUndo() const { return lastOf(done_); }
    std::optional<Game::Edit> toRedo() const { return lastOf(undone_); }
    /// There is one. The caller puts the match back to the moment that is returned.
    Moment undo() { return step(done_, undone_); }
    Moment redo() { return step(undone_, done_); }

private:
    static std::optional<Game::Edit> lastOf(const std::vector<Moment>& moments);
    Moment step(std::vector<Moment>& from, std::vector<Moment>& to);

    const Game& game_;
    const MatchState& state_;
    std::vector<Moment> done_, undone_;
};

} // namespace sightline
