#pragma once

#include "teach/coach/Explanation.h"
#include "teach/coach/Narrator.h"

namespace sightline {

/// The line after the move played beside the line after the better move. The causes that are no tactic are
/// found in how the two differ.
class Comparison {
public:
    /// One line starts with the move played and a reply to it, and the other with the better move.
    Comparison(const Evidence& facts, const PlayedLine& lineAllowed, const PlayedLine& lineMissed);

protected:
    using Found = std::optional<Explanation>;

    /// With the line after the move played, up to `until`.
    Explanation told(Motif motif, const std::string& text, int until, std::vector<Mark> marks = {}) const;
    Explanation toldOfBest(Motif motif, const std::string& text, int until) const;
    /// The checks that `side` gives in the first plies of a line.
    static int checksBy(Color side, const PlayedLine& line, int plies);

    const Evidence& evidence;
    const PlayedLine& allowed;
    const PlayedLine& best;
    const Position& before;
    const Position& after;
    const Move played;
    const Move reply;
    const Move better;
    const Color us;
    /// For the board after the move played, and for the one before it.
    const Narrator narrator, narratorOfBest;
};

} // namespace sightline
