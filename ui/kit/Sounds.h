#pragma once

#include <cstdint>

namespace sightline {

enum class Sound : std::uint8_t { Move, Capture, Check, GameOver, LowTime, Star, Right, Wrong };

/// Its name in resources/sounds, without ".wav".
const char* fileNameOf(Sound sound);

/// Returns at once. Where there is no audio, nothing else happens.
void playSound(Sound sound);

} // namespace sightline
