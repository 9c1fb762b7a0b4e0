#pragma once

#include <string>

namespace sightline {

/// The one form in which comments are kept, and which survives being written and read: single spaces, an
/// empty line between paragraphs, and a full-width brace for "}", which no PGN comment can hold.
std::string tidyComment(std::string_view text);

void appendComment(std::string& comment, std::string_view more);

/// A comment's words for people, without commands such as [%clk 0:03:00].
std::string proseOf(std::string_view comment);

} // namespace sightline
