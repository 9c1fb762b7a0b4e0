#pragma once

#include "play/match/NewGame.h"
#include "ui/shell/Feature.h"
#include "ui/shell/TabFeature.h"

namespace sightline {

class EditorPage;
struct EditPosition;
struct Content;

/// The ways to start a game. There is always one tab, so when the last is closed this starts another.
class GameActions : public Feature {
    Q_OBJECT

public:
    explicit GameActions(Workspace& shared);

    /// In place of the game that is being played in the current tab, which is kept; or else in a new tab.
    void start(const NewGame& chosen);
    /// The current player has White.
    NewGame withAGuest(const Position& from) const;

private:
    static Content contentOf(const NewGame& chosen);
    void enterAGame();
    void ensureATab();
    /// Whether one was started from here.
    bool askForNewGame(const std::optional<Position>& from);
    void setUpPosition(const EditPosition& request);

    EditorPage* editorPage_ = nullptr;
};

/// Playing on from a position of a tab's game.
class PlayOnActions : public TabFeature {
    Q_OBJECT

public:
    PlayOnActions(Workspace& shared, GamePage& tab);
};

} // namespace sightline
