#pragma once

#include "teach/coach/Badge.h"
#include "teach/coach/WhatIf.h"
#include "ui/art/BoardViewState.h"

#include <QIcon>

namespace sightline {

QColor colourOf(Badge badge);
/// On the square where the move ended.
SquareBadge badgeOn(Move move, Badge badge);
QIcon iconOf(Badge badge);

/// The same for the answer to an objection.
QString signOf(WhatIfAnswer::Ruling ruling);
SquareBadge badgeOn(Move move, WhatIfAnswer::Ruling ruling);
QIcon iconOf(WhatIfAnswer::Ruling ruling);

} // namespace sightline
