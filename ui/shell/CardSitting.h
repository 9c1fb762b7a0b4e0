#pragma once

#include "teach/coach/Card.h"
#include "ui/shell/ActionId.h"

namespace sightline {

/// The argument of "practiseCards": some mistakes to try again, and the place to come back to.
struct CardSitting {
    QString title;
    std::vector<Card> cards;
    ActionId origin;
};

} // namespace sightline
