#pragma once

#include "teach/coach/Evidence.h"
#include "teach/training/Line.h"

namespace sightline {

// An engine that sees how an ending must go gives its rook away to put off the mate, or lets a drawn game
// peter out. These choose the move at the end of the line that leaves the learner something to show. `engine`
// has a line there, and is followed wherever the result is still open.

/// Keeps its material for as long as it can, checks, and keeps the learner's king shut in.
Move stubbornDefence(const Line& line, const Opinion& engine);
/// Keeps its material, and presses on with pawn and king.
Move testingAttack(const Line& line, const Opinion& engine);

} // namespace sightline
