#pragma once

#include <cstdint>
#include <vector>

namespace sightline {

enum class Sound : std::uint8_t { Move, Capture, Check, GameOver, LowTime, Star, Right, Wrong };

/// Made from a few decaying sine waves.
std::vector<std::int16_t> synthesise(Sound sound);

/// Returns at once. If the speaker is busy, this replaces whatever else was waiting for it.
void playSound(Sound sound);

} // namespace sightline
