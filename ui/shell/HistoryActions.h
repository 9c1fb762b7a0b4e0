#pragma once

#include "play/match/Match.h"
#include "ui/kit/Settings.h"
#include "ui/shell/Handlers.h"

namespace sightline {

/// Undo and Redo for a match, with tooltips that name what they would do.
void bindHistory(Handlers& handlers, Match& match, const Settings& settings);

} // namespace sightline
