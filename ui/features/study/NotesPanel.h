#pragma once

#include "play/document/NoteDraft.h"
#include "play/game/Game.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace sightline {

/// Edits the comments of the move at the cursor as they are typed. While the user is writing it stays with
/// its move, whatever a machine or a review does to the cursor.
class NotesPanel : public QWidget {
    Q_OBJECT

public:
    NotesPanel(Game& game, const QList<QAction*>& glyphs, QWidget* parent);
    ~NotesPanel() override;

signals:
    /// Esc: the keyboard should go back to the game.
    void left();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setWriting(bool writing);
    void followCursor();
    void followRecord();
    void load(NodeId node);
    void showCaption();
    void noteTyping(int position, int added);
    void breakPastedText(int end);
    void store();

    Game& game_;
    QLabel* caption_;
    QLineEdit* before_;
    QPlainTextEdit* comment_;
    NodeId node_ = NodeId::Root;
    NoteDraft beforeDraft_;
    NoteDraft commentDraft_;
    /// A long note is stored once a second, and not at every key.
    QTimer pause_;
    bool writing_ = false;
    /// The panel itself is changing the editors or the record.
    bool busy_ = false;
};

} // namespace sightline
