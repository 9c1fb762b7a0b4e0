#pragma once

#include "ui/shell/TabFeature.h"

namespace sightline {

/// Ending a game other than by a move.
class EndingActions : public TabFeature {
    Q_OBJECT

public:
    EndingActions(Workspace& shared, GamePage& tab);

private:
    void resign();
    void offerDraw();
    void offerClaim();
};

} // namespace sightline
