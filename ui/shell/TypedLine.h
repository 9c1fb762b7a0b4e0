#pragma once

class QString;

namespace sightline {

class MatchPage;

/// Plays a typed move, or a whole line. A move that is refused in a line, or while a game is being entered,
/// goes back into the field with all that follows it, so that one slip does not turn the rest into nonsense.
void playTypedLine(MatchPage& page, const QString& typed);

} // namespace sightline
