#pragma once

#include "teach/coach/MoveJudge.h"
#include "ui/shell/Feature.h"
#include "ui/shell/TabFeature.h"

#include <set>

namespace sightline {

class ImaginedBoard;
class LiveCoach;
class MoveQuestion;
class ReviewPanel;

class LiveCoachSwitch : public Feature {
    Q_OBJECT

public:
    explicit LiveCoachSwitch(Workspace& shared) : Feature(shared) {
        bindSwitch("liveCoach", &Preferences::liveCoach);
    }
};

/// A tab's review, its live coach, "Why?", and the badge on a judged move.
class CoachActions : public TabFeature {
    Q_OBJECT

public:
    CoachActions(Workspace& shared, GamePage& tab);
    ~CoachActions() override;

private:
    void toggleReview();
    void learnFromReview(bool isWhole);
    void tryAgain();
    void unreview();
    void explain();
    void startLiveCoach();
    void presentBadge(Presentation& shown) const;
    /// Puts those of these main-line mistakes that the current player made into their deck.
    void collect(std::vector<MoveReview> mistakes);

    MoveJudge judge_;
    QTimer warmUp_;
    ImaginedBoard* imagined_;
    ReviewPanel* panel_ = nullptr;
    LiveCoach* coach_ = nullptr;
    MoveQuestion* question_ = nullptr;
    /// The positions of this game that have become cards.
    std::set<PositionKey> collected_;
};

} // namespace sightline
