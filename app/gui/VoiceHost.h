#pragma once

namespace sightline {

/// The main function of the process in which the window's voice speaks. It ends when its input does.
int hostVoice(int argc, char** argv);

} // namespace sightline
