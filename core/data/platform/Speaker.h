#pragma once

#include <QByteArray>

namespace sightline {

inline constexpr int samplesPerSecond = 22'050;

/// Plays samples of 16 bits, little-endian and in one channel, and returns when they have been heard. Sounds
/// from several threads are mixed. Where there is no audio, it does nothing.
void playSamples(const QByteArray& samples);

} // namespace sightline
