#pragma once

#include "ui/shell/ActionGroup.h"

#include <QTimer>

namespace sightline {

/// Stepping through the game, by hand or by itself. None of this takes a move back.
class NavigationActions : public ActionGroup {
    Q_OBJECT

public:
    NavigationActions(Workspace& shared, QMenu& menu);

private:
    void step(int plies);
    void switchVariation(int direction);
    void setAutoplay(bool playing);
    void autoplayStep();
    std::chrono::milliseconds autoplayDelay() const;

    QAction* autoplay_ = nullptr;
    QTimer* timer_;
    bool stepping_ = false;
};

} // namespace sightline
