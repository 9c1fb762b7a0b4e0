#pragma once

#include "record/GameRecord.h"

namespace sightline {

/// Whether the standard tags that a game lacks are written as unknown. Event and Result always are.
enum class Roster : std::uint8_t { Whole, KnownOnly };

/// The game in standard export format, in UTF-8, ending with a line feed.
std::string pgnOf(const GameRecord& record, Roster roster = Roster::Whole);

} // namespace sightline
