#pragma once

#include "net/SharedGame.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace sightline {

/// The friend on the other computer: the code to read out, the connection, offers and chat.
class NetworkPanel : public QWidget {
    Q_OBJECT

public:
    NetworkPanel(SharedGame& shared, QWidget* parent);

    static QString nameOf(Help help);

signals:
    /// The keyboard should go back to the game.
    void chatLeft();

private:
    QString friendsName() const;
    QString status() const;
    QString question() const;
    QString talk() const;
    void refresh();

    SharedGame& shared_;
    QLabel* status_;
    QLabel* code_;
    QLabel* detail_;
    QLabel* question_;
    QLabel* talk_;
    QLineEdit* chat_;
    QPushButton* yes_;
    QPushButton* no_;
    QPushButton* rematch_;
};

} // namespace sightline
