#include "ui/kit/Sounds.h"

#include "platform/Speaker.h"

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

#include <cmath>
#include <numbers>

namespace sightline {
namespace {

struct Tone {
    double startSeconds, hertz, decaySeconds, loudness;
};

std::vector<Tone> tonesOf(Sound sound) {
    switch (sound) {
    case Sound::Move: return {{0, 210, 0.022, 0.16}, {0, 570, 0.010, 0.07}, {0, 1310, 0.004, 0.03}};
    case Sound::Capture: return {{0, 760, 0.008, 0.09}, {0.035, 170, 0.028, 0.18}, {0.035, 490, 0.012, 0.07}};
    case Sound::Check: return {{0, 210, 0.022, 0.14}, {0.01, 880, 0.07, 0.06}};
    case Sound::GameOver: return {{0, 523, 0.10, 0.07}, {0.11, 659, 0.10, 0.07}, {0.22, 784, 0.16, 0.07}};
    case Sound::Star: return {{0, 1319, 0.04, 0.06}, {0.06, 1976, 0.07, 0.05}};
    case Sound::Right: return {{0, 659, 0.06, 0.07}, {0.09, 988, 0.10, 0.07}};
    case Sound::Wrong: return {{0, 262, 0.05, 0.08}, {0.10, 220, 0.07, 0.08}};
    case Sound::LowTime: break;
    }
    return {{0, 988, 0.04, 0.08}, {0.16, 988, 0.04, 0.08}};
}

} // namespace

std::vector<std::int16_t> synthesise(Sound sound) {
    constexpr double attackSeconds = 0.001;
    constexpr int decaysToSilence = 8;
    std::vector<std::int16_t> samples;
    for (const Tone& tone : tonesOf(sound)) {
        const auto start = static_cast<std::size_t>(tone.startSeconds * samplesPerSecond);
        const auto length = static_cast<std::size_t>(decaysToSilence * tone.decaySeconds * samplesPerSecond);
        samples.resize(std::max(samples.size(), start + length));
        for (std::size_t index = 0; index < length; ++index) {
            const double time = static_cast<double>(index) / samplesPerSecond;
            const double level =
                tone.loudness * std::min(1.0, time / attackSeconds) * std::exp(-time / tone.decaySeconds);
            std::int16_t& sample = samples[start + index];
            sample = static_cast<std::int16_t>(
                sample + 32'767 * level * std::sin(2 * std::numbers::pi * tone.hertz * time));
        }
    }
    return samples;
}

void playSound(Sound sound) {
    static QPointer<QThreadPool> speaker;
    if (!speaker) {
        speaker = new QThreadPool(QCoreApplication::instance());
        speaker->setMaxThreadCount(1);
    }
    speaker->clear();
    speaker->start([sound] { playSamples(synthesise(sound)); });
}

} // namespace sightline
