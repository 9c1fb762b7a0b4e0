#pragma once

#include "ui/shell/Feature.h"

namespace sightline {

/// Puts the game in front on the whole screen, and brings the window back afterwards.
class PresentingActions : public Feature {
    Q_OBJECT

public:
    explicit PresentingActions(Workspace& shared);

private:
    void present();
    void leavePresentation();

    QPointer<Page> presentation_;
    Qt::WindowStates stateBeforePresenting_;
};

} // namespace sightline
