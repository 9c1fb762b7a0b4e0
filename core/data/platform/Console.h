#pragma once

namespace sightline {

/// From now on the standard streams carry bytes as they are, and a console shows them as UTF-8. A program
/// with a window prints to the console that started it, if one did. Call it first thing in `main`.
void prepareStandardStreams();

} // namespace sightline
