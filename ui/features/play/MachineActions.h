#pragma once

#include "play/match/MachinePlayer.h"
#include "ui/shell/TabFeature.h"

class QPushButton;

namespace sightline {

/// Playing the machine: Move Now, swapping sides, pausing, and saying when an engine fails.
class MachineActions : public TabFeature {
    Q_OBJECT

public:
    MachineActions(Workspace& shared, GamePage& tab);

private:
    void swapSides();
    void reportFailure(const EngineFailure& failure);
    void present(Presentation& shown) const;

    MachinePlayer& player_;
    QPushButton* restart_;
};

} // namespace sightline
