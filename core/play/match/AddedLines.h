#pragma once

#include "play/match/Match.h"

namespace sightline {

/// Merges all that follows `source` in `lines` into the game at its cursor, which has that position, as one
/// edit that Undo takes back. Only the main line of an open study may grow by it. `closingNote` goes at the
/// end of their main line. False if the game had all of it already.
bool addLinesAtCursor(Match& match, const GameTree& lines, NodeId source, std::string_view closingNote);

} // namespace sightline
