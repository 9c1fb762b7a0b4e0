#pragma once

#include "chess/rules/Move.h"

namespace sightline {

/// Decides in place of the match, in a game that is shared with another computer. These are requests: what
/// comes of them is done to the match later.
class Referee {
public:
    virtual ~Referee() = default;

    virtual void askToPlay(Move move) = 0;
    virtual void askToTakeBack() = 0;
    virtual void askToResign() = 0;
    virtual void askForDraw() = 0;
    virtual void askToClaimDraw() = 0;
    virtual void askToPause(bool paused) = 0;
};

} // namespace sightline
