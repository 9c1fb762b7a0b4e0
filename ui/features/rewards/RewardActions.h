#pragma once

#include "data/storage/Stored.h"
#include "teach/training/Treasures.h"
#include "ui/kit/LatestJob.h"
#include "ui/shell/Feature.h"
#include "ui/shell/TabFeature.h"

namespace sightline {

class LadderPage;
class Learner;
class TreasurePage;

/// The ladder of opponents, and the page of what has been collected.
class RewardActions : public Feature {
    Q_OBJECT

public:
    RewardActions(Workspace& shared, Learner& learner);

private:
    void showLadder();
    void showTreasures();
    void showChest();
    void countEarlierWins();
    void playLevel(int level);
    void playFriend();

    Learner& learner_;
    Stored<TreasureChest> chest_;
    LatestJob earlierWins_;
    LadderPage* ladder_ = nullptr;
    TreasurePage* treasures_ = nullptr;
};

/// Keeps what each player has earned when a game ends, and shows what is new under the result.
class GameRewards : public TabFeature {
    Q_OBJECT

public:
    GameRewards(Workspace& shared, GamePage& tab);

private:
    void reward();
    void present(const std::vector<Treasure>& treasures);
    void clear();

    QWidget* shelf_ = nullptr;
};

} // namespace sightline
