#pragma once

#include "coach/Motif.h"
#include "coach/PlayedLine.h"
#include "record/Mark.h"

namespace sightline {

struct Tactic {
    Motif motif = Motif::None;
    /// The move that strikes.
    int ply = 0;
    /// What that move does, to follow it after a comma: "a fork of the king on g1 and the queen on c3".
    std::string clause;
    std::vector<Mark> marks;
};

/// The device by which the side to move at `ply` reaps its harvest, within its next four moves.
/// A pattern on the board counts only if the line goes on to win material by it.
std::optional<Tactic> tacticIn(const PlayedLine& line, int ply, PlayedLine::Harvest harvest);

} // namespace sightline
