#pragma once

#include "play/match/Match.h"

#include <QLabel>

namespace sightline {

/// Whose turn it is, or the result and its cause.
class GameStatus : public QLabel {
    Q_OBJECT

public:
    GameStatus(const Match& match, QWidget* parent);

    /// Hides it while the board shows something else than the game.
    void setAside(bool aside);

private:
    QString describeTurn() const;
    void refresh();

    const Match& match_;
    bool aside_ = false;
};

} // namespace sightline
