#pragma once

#include "ui/shell/TabFeature.h"

#include <QTimer>

namespace sightline {

/// Turns the board to whoever is to move, for two people who have asked for that. Looking back leaves it be.
class TurningBoard : public TabFeature {
    Q_OBJECT

public:
    TurningBoard(Workspace& shared, GamePage& tab);

private:
    bool isBetweenTwoHere() const;
    void toggle();
    void noticeTurn();

    std::optional<Color> mover_;
    QTimer delay_;
};

} // namespace sightline
