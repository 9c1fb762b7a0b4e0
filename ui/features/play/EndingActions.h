#pragma once

#include "ui/shell/ActionGroup.h"

namespace sightline {

class MachinePlayer;

/// Ending a game other than by a move.
class EndingActions : public ActionGroup {
    Q_OBJECT

public:
    EndingActions(Workspace& shared, const MachinePlayer& player, QMenu& menu);

private:
    void resign();
    void offerDraw();
    void offerClaim();

    const MachinePlayer& player_;
};

} // namespace sightline
