#pragma once

#include "teach/coach/Badge.h"
#include "ui/art/BoardViewState.h"

#include <QIcon>

namespace sightline {

QColor colourOf(Badge badge);
/// On the square where the move ended.
SquareBadge badgeOn(Move move, Badge badge);
QIcon iconOf(Badge badge);

} // namespace sightline
