#pragma once

#include <iosfwd>
#include <string_view>

namespace sightline::protocol {

/// Plays the engine's part until `quit` or the end of input. The first known command other than `help`
/// chooses the protocol: UCI if only UCI knows it, and otherwise XBoard.
void converse(std::istream& input, std::ostream& output, std::string_view engineName);

} // namespace sightline::protocol
