#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sightline {

/// The fields of one line of a table, without their quotes and the blanks around them.
std::vector<std::string> csvFieldsOf(std::string_view line, char separator);

/// The text as a field of a table with commas: in quotes, if it needs them.
std::string csvFieldFor(std::string_view text);

} // namespace sightline
