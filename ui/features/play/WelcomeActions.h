#pragma once

#include "ui/shell/TabFeature.h"

namespace sightline {

/// On a board that nobody has set up or moved on, the two other ways to begin.
class WelcomeActions : public TabFeature {
    Q_OBJECT

public:
    WelcomeActions(Workspace& shared, GamePage& tab);

private:
    bool isUntouched() const;
    void refresh();
    QWidget* makeButtons();

    QWidget* buttons_ = nullptr;
};

} // namespace sightline
