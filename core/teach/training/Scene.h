#pragma once

#include "chess/pgn/Mark.h"
#include "teach/training/Line.h"

#include <string>

namespace sightline {

/// One step in showing an idea: the guide says a sentence, the moves are played, and the marks are drawn.
struct Scene {
    /// In English.
    std::string words;
    Situation start;
    std::vector<Move> moves;
    std::vector<Mark> marks;
};

} // namespace sightline
