#pragma once

#include "ui/shell/Feature.h"
#include "ui/shell/TabFeature.h"

namespace sightline {

class LiveCoach;
class ReviewPanel;

class LiveCoachSwitch : public Feature {
    Q_OBJECT

public:
    explicit LiveCoachSwitch(Workspace& shared) : Feature(shared) {
        bindSwitch("liveCoach", &Preferences::liveCoach);
    }
};

/// A tab's review and live coach.
class CoachActions : public TabFeature {
    Q_OBJECT

public:
    CoachActions(Workspace& shared, GamePage& tab);

private:
    void toggleReview();
    void startLiveCoach();

    ReviewPanel* panel_ = nullptr;
    LiveCoach* coach_ = nullptr;
};

} // namespace sightline
