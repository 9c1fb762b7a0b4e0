#pragma once

namespace sightline {

class WindowContents;

/// Gives the window its features, and each game's tab its own.
void addFeatures(WindowContents& contents);

} // namespace sightline
