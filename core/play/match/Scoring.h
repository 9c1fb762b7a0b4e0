#pragma once

#include "chess/pgn/Outcome.h"

namespace sightline {

/// A loss, or a draw where the other side could not possibly mate (FIDE 5.1.2).
inline Outcome outcomeOfResignation(const Position& position, Color resigner) {
    return {couldMate(position, !resigner) ? winFor(!resigner) : Result::Draw, Cause::Resignation};
}

/// Two for a win, and one for a draw.
constexpr int halfPointsOf(Result result, Color side) {
    if (result == Result::Draw)
        return 1;
    return result == winFor(side) ? 2 : 0;
}

} // namespace sightline
