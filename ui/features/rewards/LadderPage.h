#pragma once

#include "ui/shell/ListPage.h"

namespace sightline {

struct Player;
class Staircase;
struct TreasureChest;

/// The levels as characters on a staircase, which is climbed by winning. Every step is open.
class LadderPage : public ListPage {
    Q_OBJECT

public:
    explicit LadderPage(QWidget* parent);

    void showClimb(const TreasureChest& chest, const Player& player);
    WayBack wayBack() override { return byTriggering("ladder"); }

signals:
    void levelChosen(int level);
    void friendChosen();

private:
    Staircase* stairs_;
};

} // namespace sightline
