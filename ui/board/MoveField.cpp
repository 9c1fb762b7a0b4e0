#include "ui/board/MoveField.h"

#include "ui/kit/ScreenKeyboard.h"

#include <QKeyEvent>

namespace sightline {

MoveField::MoveField(QWidget* parent) : QLineEdit(parent) {
    setPlaceholderText(tr("Type a move"));
    setAccessibleName(tr("Move"));
    setToolTip(tr("Type a move such as e4, Nf3 or O-O, then press Enter"));
    setMaxLength(4000); // a whole game
    setAcceptDrops(false);
    holdBackScreenKeyboard(*this);
}

void MoveField::foldWhileEmpty() {
    const auto fold = [this] { setMaximumHeight(text().isEmpty() ? 0 : QWIDGETSIZE_MAX); };
    connect(this, &QLineEdit::textChanged, this, fold);
    fold();
}

bool MoveField::event(QEvent* event) {
    if (event->type() == QEvent::Resize) {
        const QString whole = tr("Type a move");
        const bool fits = fontMetrics().horizontalAdvance(whole) + fontMetrics().height() <= width();
        setPlaceholderText(fits ? whole : tr("Move"));
    }
    if (event->type() == QEvent::ShortcutOverride && text().isEmpty()) {
        event->ignore();
        return true;
    }
    return QLineEdit::event(event);
}

void MoveField::keyPressEvent(QKeyEvent* event) {
    const QString typed = text().trimmed();
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        clear();
        if (typed.isEmpty())
            emit enteredNothing();
        else
            emit entered(typed);
    } else if (event->key() == Qt::Key_Escape) {
        clear();
        emit escaped();
    } else if (!text().isEmpty() || !(event->matches(QKeySequence::Undo) ||
                                      event->matches(QKeySequence::Redo) || event->key() == Qt::Key_Space)) {
        // Undo with nothing left to undo arrives here, and must not bring old text back.
        QLineEdit::keyPressEvent(event);
    }
}

} // namespace sightline
