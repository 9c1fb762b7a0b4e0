#pragma once

#include "chess/pgn/GameRecord.h"
#include "data/collection/Segment.h"

namespace sightline {

/// The checksum of one thing that a game says: a tag, a line of play, or a paragraph or glyph at some move.
using Fact = std::uint64_t;

enum class Facts : std::uint8_t {
    All,
    /// Without the lines that go on, since whoever has a line has its beginning too.
    Fewest,
};

/// Sorted. A game says all that another does if its facts include the other's. The players are left out, and
/// `date` is the game's as the list shows it.
std::vector<Fact> factsOf(const GameRecord& game, GameDate date, Facts which);

} // namespace sightline
