#pragma once

#include "play/match/Match.h"

#include <QLabel>

namespace sightline {

/// Whose turn it is, or the result and its cause.
class GameStatus : public QLabel {
    Q_OBJECT

public:
    GameStatus(const Match& match, QWidget* parent);

private:
    QString describeTurn() const;
    void refresh();

    const Match& match_;
};

} // namespace sightline
