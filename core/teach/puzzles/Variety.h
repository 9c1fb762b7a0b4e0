#pragma once

#include "teach/puzzles/Puzzle.h"

#include <deque>
#include <set>

namespace sightline {

/// Remembers the puzzles that a player has been given, so that the next is not more of the same.
class Variety {
public:
    void note(const Puzzle& puzzle);

    /// The tactics and mates that the last puzzles all had; none if the player has asked for one theme.
    Themes tiredThemes(Themes wanted) const;
    /// Whether it passes through a position that was seen, or would make a run of one colour too long.
    bool repeats(const Puzzle& puzzle) const;

private:
    struct Given {
        Color side;
        Themes themes;
    };

    /// The latest is first.
    std::deque<Given> latest_;
    std::set<PositionKey> seen_;
};

} // namespace sightline
