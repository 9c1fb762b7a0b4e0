#pragma once

#include "play/match/Match.h"

#include <QLabel>

namespace sightline {

/// One side's time: the running clock in a game, and the recorded time in one that is studied.
class ClockFace : public QLabel {
    Q_OBJECT

public:
    ClockFace(const Match& match, QWidget* parent);

    void setSide(Color side);

    /// "1:30:00", "4:59" or "0:09.4".
    static QString textOf(Millis time);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    const Match& match_;
    Color side_ = Color::White;
    bool low_ = false;
};

} // namespace sightline
