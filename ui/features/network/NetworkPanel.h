#pragma once

#include "play/net/SharedGame.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace sightline {

/// The friend on the other computer: the code to read out, the connection and chat.
class NetworkPanel : public QWidget {
    Q_OBJECT

public:
    NetworkPanel(SharedGame& shared, QWidget* parent);

    QString friendsName() const;

signals:
    /// The keyboard should go back to the game.
    void chatLeft();

private:
    QString status() const;
    QString talk() const;
    void refresh();

    SharedGame& shared_;
    QLabel* status_;
    QLabel* code_;
    QLabel* detail_;
    QLabel* waiting_;
    QLabel* talk_;
    QLineEdit* chat_;
};

} // namespace sightline
