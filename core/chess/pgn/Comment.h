#pragma once

#include "chess/pgn/Mark.h"

#include <string>
#include <vector>

namespace sightline {

/// The one form in which comments are kept, and which survives being written and read: single spaces, an
/// empty line between paragraphs, and a full-width brace for "}", which no PGN comment can hold.
std::string tidyComment(std::string_view text);

void appendComment(std::string& comment, std::string_view more);

/// A comment's words for people, without commands such as [%clk 0:03:00], and with "}" as it was typed.
std::string proseOf(std::string_view comment);
/// Each whole, with its brackets.
std::vector<std::string_view> commandsIn(std::string_view comment);
/// One that starts with "[" or "%" follows a mere space, so each such word counts as starting one.
std::vector<std::string_view> paragraphsOf(std::string_view prose);

/// The comment with other words, and the same commands.
std::string withProse(std::string_view comment, std::string_view prose);

/// What the comment's command of this name says: "0:03:00" for "clk". Empty if there is none.
std::string commandIn(std::string_view comment, std::string_view name);
/// The comment with this command in place of any of that name. An empty value removes them.
std::string withCommand(std::string_view comment, std::string_view name, std::string_view value);

/// The arrows and circles in a comment's [%cal] and [%csl] commands, and in those of Scid and chess.com.
std::vector<Mark> marksOf(std::string_view comment);
/// The comment with other arrows and circles, as [%cal] and [%csl]. Entries that we cannot draw stay.
std::string withMarks(std::string_view comment, const std::vector<Mark>& marks);
/// Adds the mark, or recolours it; if it is there already, removes it.
std::string withMarkToggled(std::string_view comment, Mark mark);

} // namespace sightline
