#pragma once

#include "teach/coach/Badge.h"
#include "teach/coach/Chances.h"
#include "teach/coach/Explanation.h"

namespace sightline {

/// Whether anyone would play this move: a forced move, a way out of check, or the capture of a loose piece.
bool isObvious(const Position& before, Move move, std::optional<Square> lastCapture);

struct Merits {
    /// How much worse the next best move is, where that is known.
    std::optional<Chances> lead;
    /// Whether the opponent's last move was a mistake.
    bool followsMistake = false;
};

/// Why a sound move deserves a word, if it does. `line` starts with the move, and has the mover's score.
std::pair<Praise, Explanation> praiseFor(const Position& before, const Opinion& line,
                                         std::optional<Square> lastCapture, Merits merits);

} // namespace sightline
