#pragma once

#include <thread>

namespace sightline {

/// Reads the system's font configuration on another core while Qt connects to the display.
[[nodiscard]] std::jthread warmUpFonts();

/// Loads the image plugins, which the menu bar is about to ask for, while this thread lists the fonts.
[[nodiscard]] std::jthread warmUpImageFormats();

} // namespace sightline
