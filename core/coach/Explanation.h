#pragma once

#include "coach/Motif.h"
#include "hosting/Thinking.h"
#include "record/Mark.h"
#include "rules/Position.h"

namespace sightline {

/// An engine's view of one position, for the side to move. A finished game has no line.
struct Opinion {
    EngineScore score;
    std::vector<Move> line;
};

struct Explanation {
    Motif motif = Motif::None;
    /// One or two sentences.
    std::string text;
    /// For the board after the move.
    std::vector<Mark> marks;
};

/// A move that an annotator has praised gives its material on purpose, whatever the engine thinks of it.
enum class Intent : std::uint8_t { Unknown, Sacrifice };

/// Why `played` is worse than the first move of `best`. `reply` is the view of the position after it.
/// Nothing is claimed that does not happen when those lines are played out.
Explanation explainMistake(const Position& before, Move played, const Opinion& best, const Opinion& reply,
                           Intent intent = Intent::Unknown);

/// "Forks"
std::string headingOf(Motif motif);

} // namespace sightline
