#pragma once

#include <QWidget>

class QGridLayout;
class QMenu;
class QToolButton;

namespace sightline {

class Players;

/// The foot of the rail: whose window this is, under the pictures of the others. One click switches.
class PlayerSwitcher : public QWidget {
    Q_OBJECT

public:
    /// The current player's picture opens `menu`, which lists everyone.
    PlayerSwitcher(Players& players, QMenu& menu, QWidget* parent);

signals:
    void newPlayerRequested();

private:
    QToolButton* addButton(const QIcon& picture, const QString& text);
    void refresh();

    Players& players_;
    QGridLayout* grid_;
    QToolButton* current_;
    QList<QToolButton*> others_;
};

} // namespace sightline
