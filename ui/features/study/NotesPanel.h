#pragma once

#include "game/Game.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace sightline {

/// Edits the comments of the move at the cursor as they are typed, and keeps their commands.
class NotesPanel : public QWidget {
    Q_OBJECT

public:
    NotesPanel(Game& game, const QList<QAction*>& glyphs, QWidget* parent);

signals:
    /// Esc: the keyboard should go back to the game.
    void left();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void load();
    void store();

    Game& game_;
    QLabel* caption_;
    QLineEdit* before_;
    QPlainTextEdit* comment_;
    bool loading_ = false;
};

} // namespace sightline
