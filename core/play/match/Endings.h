#pragma once

#include "play/game/Game.h"
#include "play/match/MatchState.h"

// How a game has ended. Nothing here changes it.

namespace sightline {

/// If it ends at the move that is shown.
std::optional<Outcome> outcomeAtCursor(const Game& game, const MatchState& state);
/// If it has ended at the state's head, wherever the cursor is.
std::optional<Outcome> outcomeAtLiveEnd(const Game& game, const MatchState& state);
/// The result that belongs in the record: always that of its main line.
Result resultOfMainLine(const GameRecord& record, const MatchState& state);

/// A loss, or a draw where the other side could not possibly mate (FIDE 5.1.2).
Outcome outcomeOfResignation(const Position& position, Color resigner);
/// The status allows a claim.
Outcome outcomeOfClaim(Status status);
/// Whether a move between these two first allows a claim. Whoever could claim before it has chosen to play
/// on.
constexpr bool bringsDrawClaim(Status before, Status after) {
    return allowsDrawClaim(after) && !allowsDrawClaim(before);
}

/// Two for a win, and one for a draw.
constexpr int halfPointsOf(Result result, Color side) {
    if (result == Result::Draw)
        return 1;
    return result == winFor(side) ? 2 : 0;
}

} // namespace sightline
