#pragma once

#include "ui/shell/ActionId.h"

#include <algorithm>
#include <array>

namespace sightline {

/// Whether a beginner's window has a button for this action. Its menus are in Menus.cpp, and every key works.
inline bool isForBeginners(ActionId id) {
    constexpr auto listed =
        std::to_array<ActionId>({"play", "learn", "puzzles", "famous", "treasures", "new", "undo", "redo",
                                 "hint", "guess", "pause", "repeat", "getVoice", "everything"});
    return std::ranges::find(listed, id) != listed.end();
}

} // namespace sightline
