#pragma once

#include "teach/coach/Explanation.h"

namespace sightline {

/// The user's objection to a proof.
struct WhatIf {
    /// Of the move that was explained. The answers to the queries are added to its findings.
    Evidence evidence;
    /// From evidence.before: the steps as far as they were followed, and then the user's move, which may be
    /// either side's. An answer's steps may be objected to in their turn.
    std::vector<Move> moves;
};

struct WhatIfAnswer {
    enum class Ruling : std::uint8_t {
        Fails,    ///< the move is proved to lose material, or to be mated
        NoBetter, ///< nothing is proved, but the engine finds that it does not mend matters
        Holds,    ///< the user has a point
        Unknown,  ///< the engine has not answered
    };

    Ruling ruling = Ruling::Unknown;
    /// Said to whoever made the move that was explained. Its marks are for the board after the user's move,
    /// and its steps go on from there. It is final once it has no queries.
    Explanation explanation;
};

WhatIfAnswer answerTo(const WhatIf& question);

} // namespace sightline
