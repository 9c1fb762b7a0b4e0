#pragma once

#include "teach/puzzles/Puzzle.h"

namespace sightline {

/// Worked out from the moves alone, with no engine.
Themes themesOf(const Puzzle& puzzle);

/// The one of its themes that best says how it is won, if any does.
std::optional<Theme> mainThemeOf(const Puzzle& puzzle);

} // namespace sightline
