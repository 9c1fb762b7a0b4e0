#pragma once

#include "chess/pgn/PgnToken.h"

namespace sightline {

/// Takes the first token off a run of move text such as "12.Nf3!?+=", which is in plain spelling and has no
/// brackets. Gives End when only punctuation and check marks are left.
PgnToken takeWord(std::string_view& run);

/// Words that stand among the moves and are no moves.
enum class PgnRemark : std::uint8_t {
    MoveMark, ///< "e.p.", "ch", "mate": the position shows it
    Novelty,
    Diagram,
    Side,   ///< "White", "Black": heads a column, or starts an ending
    Ending, ///< "resigns", "wins", "drawn"
};
std::optional<PgnRemark> remarkOf(std::string_view word);

/// Whether it could go on with an ending, as "on" and "time" do, and could not be a mistyped move.
bool isPlainWord(std::string_view word);
/// What "White wins on time" or "Draw agreed" says. "Resigns" alone does not say who.
Result resultInWords(std::string_view text);

/// Whether a line between games is the start of a game that has no tags, rather than a title.
bool readsAsMoves(std::string_view line);

} // namespace sightline
