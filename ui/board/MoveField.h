#pragma once

#include <QLineEdit>

namespace sightline {

/// Where typed moves go. It holds the keyboard by default, and while it is empty it leaves every shortcut
/// to the game.
class MoveField : public QLineEdit {
    Q_OBJECT

public:
    explicit MoveField(QWidget* parent);

    /// It keeps the keyboard, and is seen once something is typed.
    void foldWhileEmpty();

signals:
    void entered(const QString& text);
    void enteredNothing();
    void escaped();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace sightline
