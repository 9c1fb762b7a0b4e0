#pragma once

#include "ui/actions/ActionGroup.h"
#include "ui/actions/Document.h"

namespace sightline {

class EditorPage;
class GuessPage;
struct FamousGame;

/// Starting a game, and ending one other than by a move.
class GameActions : public ActionGroup {
    Q_OBJECT

public:
    GameActions(Workspace& shared, Document& document, QMenu& fileMenu, QMenu& gameMenu);

    void startFrom(const Position& position);
    void openFamous(const FamousGame& famous);

private:
    void askForNewGame();
    void setUpPosition();
    void guessTheMoves();
    void browseFamous();
    void resign();
    void offerDraw();
    void offerClaim();

    Document& document_;
    QWidget* famousPage_ = nullptr;
    EditorPage* editorPage_ = nullptr;
    GuessPage* guessPage_ = nullptr;
};

} // namespace sightline
