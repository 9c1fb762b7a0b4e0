#pragma once

#include "chess/pgn/Mark.h"
#include "teach/coach/Evidence.h"

#include <array>
#include <string>

namespace sightline {

struct Hint {
    std::string text;
    /// For the board before the move.
    std::vector<Mark> marks;
};

/// The idea, which names no piece of the player's; then the piece; then the move, with what it is for.
using Hints = std::array<Hint, 3>;

/// For the first move of a good line, with no engine. The rest of the line, if any, shows the tactic.
Hints hintsFor(const Position& position, const std::vector<Move>& line,
               std::optional<Square> lastCapture = std::nullopt);

} // namespace sightline
