#pragma once

#include "record/PgnToken.h"

namespace sightline {

/// Takes the first token off a run of move text such as "12.Nf3!?+=", which is in plain spelling and has no
/// brackets. Gives End when only punctuation and check marks are left.
PgnToken takeWord(std::string_view& run);

/// Words that stand among the moves and are no moves.
enum class Remark : std::uint8_t {
    MoveMark, ///< "e.p.", "ch", "mate": the position shows it
    Novelty,
    Side,   ///< "White", "Black": heads a column, or starts an ending
    Ending, ///< "resigns"
};
std::optional<Remark> remarkOf(std::string_view word);

/// Whether a line between games is the start of a game that has no tags, rather than a title.
bool readsAsMoves(std::string_view line);

} // namespace sightline
