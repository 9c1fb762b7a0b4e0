#pragma once

#include "chess/rules/Setup.h"
#include "play/match/NewGame.h"
#include "teach/coach/Card.h"
#include "ui/shell/ActionId.h"

// What one feature can ask of another through Actions::request. Each is served by exactly one. Some of
// the core's types are requests too: a Deed is logged, an Advice followed, and a LichessLink offered.

namespace sightline {

struct Workspace;

/// Makes the window's contents and documents anew, since the data folder has changed under them.
struct ReadAllAgain {
    std::function<void(const Workspace&)> then;
};

/// Asks, and deletes a removed player for good.
struct DeletePlayer {
    PlayerId player;
};

struct OpenPath {
    QString path;
};

/// A file that a pupil has handed in, for the study in front.
struct TakeResults {
    QString path;
};

struct PasteText {
    QString text;
};

/// Puts it first among the recent files.
struct RememberFile {
    QString path;
};

struct StartGame {
    NewGame game;
};

/// Opens the stage that is next for the player.
struct GoOnWithCourse {};

/// The player has guessed their way to the end of it.
struct NoteGuessedGame {
    GameRecord record;
};

struct EditPosition {
    Setup setup;
    /// Takes the position in place of a new tab, if it is given.
    std::function<void(const Position&)> take;
};

/// Asks for a new game that starts here.
struct PlayFrom {
    Position position;
};

/// Adds them to the player's deck.
struct CollectCards {
    std::vector<Card> cards;
};

/// A whole review of a game that the player has finished, for My progress.
struct KeepReview {
    GameRecord record;
    Color side;
    std::vector<MoveReview> verdicts;
};

/// Puts them on a worksheet.
struct PrintMistakes {
    QString title;
    std::vector<Card> cards;
};

/// Some mistakes to try again, and the place to come back to.
struct PractiseCards {
    QString title;
    std::vector<Card> cards;
    ActionId origin;
};

} // namespace sightline
