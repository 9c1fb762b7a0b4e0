#pragma once

#include "chess/rules/Setup.h"

#include <string_view>

namespace sightline {

/// The position of a game that has no moves and cannot be played, such as a pawn skeleton without kings.
/// None for any other game. The reader gives an error for such a text, though nothing in it is lost.
std::optional<Setup> skeletonIn(std::string_view gameText);

} // namespace sightline
