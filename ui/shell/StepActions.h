#pragma once

#include "ui/shell/MatchPage.h"

#include <QTimer>

#include <chrono>

class QToolButton;

namespace sightline {

/// The buttons and keys that step through a page's game, by hand or by itself. None of them takes a move
/// back.
class StepActions : public QWidget {
    Q_OBJECT

public:
    StepActions(MatchPage& page, const Actions& actions, const Settings& settings);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void bindSteps();
    void addButtons(const Actions& actions);
    void step(int plies);
    void switchVariation(int direction);
    void setAutoplay(bool playing);
    void autoplayStep();
    std::chrono::milliseconds autoplayDelay() const;
    Game& game() const { return page_.match().game(); }

    MatchPage& page_;
    const Settings& settings_;
    QAction* autoplay_;
    QTimer* timer_;
    bool stepping_ = false;
};

} // namespace sightline
