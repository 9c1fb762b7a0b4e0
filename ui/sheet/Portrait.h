#pragma once

#include "play/match/Match.h"

#include <QIcon>
#include <QWidget>

namespace sightline {

class Players;

QIcon portraitOf(const Machine& machine);
/// The picture of whoever has this side of a game that is being played.
QIcon portraitAt(const Match& match, Color side, const Players& players);

/// A picture that stays sharp on any screen.
class Portrait : public QWidget {
public:
    Portrait(int side, QWidget* parent);

    void setPicture(const QIcon& picture);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon picture_;
};

} // namespace sightline
