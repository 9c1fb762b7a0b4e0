#pragma once

#include <cstdint>
#include <span>

namespace sightline {

inline constexpr int samplesPerSecond = 44'100;

/// Plays mono samples, and returns when they have been heard. The sound server's library is loaded on first
/// use. False, and nothing else, where there is no audio.
bool playSamples(std::span<const std::int16_t> samples);

} // namespace sightline
