#pragma once

#include "play/match/Match.h"

namespace sightline {

/// What the window calls whoever has this side: as the record does, but a level of the built-in engine by its
/// character. The colours change with each rematch, so they stand for a name only where no player is seated.
QString nameAt(const Match::State& state, const GameRecord& record, Color side);
QString nameAt(const Match& match, Color side);

} // namespace sightline
