#pragma once

#include "chess/pgn/GameRecord.h"

namespace sightline {

/// The game in standard export format, in UTF-8, ending with a line feed.
std::string pgnOf(const GameRecord& record);

} // namespace sightline
