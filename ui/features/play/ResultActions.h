#pragma once

#include "ui/shell/TabFeature.h"

class QPushButton;

namespace sightline {

class ResultCard;
struct NewGame;

/// What follows the end of a game: who won, a rematch, a review, or the next level.
class ResultActions : public TabFeature {
    Q_OBJECT

public:
    ResultActions(Workspace& shared, GamePage& tab);

private:
    bool isOver() const;
    bool canRematch() const;
    void rematch();
    void start(const NewGame& next);
    void celebrate();
    void offerNext(const Machine& machine);
    void refresh();

    /// What the network feature has bound to Rematch, for a game with someone at another computer.
    Handler askFriend_;
    ResultCard* card_;
    QPushButton* rematch_;
    QPushButton* review_;
    QPushButton* nextLevel_;
};

} // namespace sightline
