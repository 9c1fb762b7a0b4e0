#pragma once

#include "ui/features/files/Document.h"
#include "ui/features/play/NewGameDialog.h"
#include "ui/shell/ActionGroup.h"

namespace sightline {

class EditorPage;
class GuessPage;
struct FamousGame;

/// The ways to start a game.
class GameActions : public ActionGroup {
    Q_OBJECT

public:
    GameActions(Workspace& shared, Document& document, QMenu& fileMenu, QMenu& gameMenu);

    void start(const NewGame& chosen);
    void openFamous(const FamousGame& famous);

signals:
    void networkRequested();

private:
    void askForNewGame(const std::optional<Position>& from);
    void setUpPosition();
    void guessTheMoves();
    void browseFamous();

    Document& document_;
    QWidget* famousPage_ = nullptr;
    EditorPage* editorPage_ = nullptr;
    GuessPage* guessPage_ = nullptr;
};

} // namespace sightline
