#include "data/platform/Speaker.h"

#if defined(Q_OS_WIN)
#include <windows.h>

#include <mmsystem.h>
#elif defined(SIGHTLINE_PULSEAUDIO)
#include <QLibrary>

#include <pulse/simple.h>
#endif

namespace sightline {

#if defined(Q_OS_WIN)

void playSamples(const QByteArray& samples) {
    constexpr WORD bytesPerSample = 2;
    const WAVEFORMATEX format{.wFormatTag = WAVE_FORMAT_PCM,
                              .nChannels = 1,
                              .nSamplesPerSec = samplesPerSecond,
                              .nAvgBytesPerSec = samplesPerSecond * bytesPerSample,
                              .nBlockAlign = bytesPerSample,
                              .wBitsPerSample = 8 * bytesPerSample};
    HWAVEOUT device = nullptr;
    if (waveOutOpen(&device, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) != MMSYSERR_NOERROR)
        return;
    WAVEHDR block{.lpData = const_cast<char*>(samples.constData()),
                  .dwBufferLength = static_cast<DWORD>(samples.size())};
    waveOutPrepareHeader(device, &block, sizeof block);
    waveOutWrite(device, &block, sizeof block);
    // Waiting by the clock cannot hang on a device that is unplugged meanwhile.
    constexpr DWORD slackMilliseconds = 250;
    Sleep(block.dwBufferLength * 1000 / format.nAvgBytesPerSec + slackMilliseconds);
    waveOutReset(device);
    waveOutUnprepareHeader(device, &block, sizeof block);
    waveOutClose(device);
}

#elif defined(SIGHTLINE_PULSEAUDIO)

// PipeWire answers to PulseAudio's library too. That brings a dozen others with it, which would slow every
// start, so it is loaded for the first sound.
#define PULSE_FUNCTION(name) reinterpret_cast<decltype(&(name))>(QLibrary::resolve("pulse-simple", 0, #name))

void playSamples(const QByteArray& samples) {
    static const auto openStream = PULSE_FUNCTION(pa_simple_new);
    static const auto writeStream = PULSE_FUNCTION(pa_simple_write);
    static const auto drainStream = PULSE_FUNCTION(pa_simple_drain);
    static const auto closeStream = PULSE_FUNCTION(pa_simple_free);
    if (openStream == nullptr)
        return;
    const pa_sample_spec format{PA_SAMPLE_S16LE, samplesPerSecond, 1};
    // With the usual buffer of two seconds, the server is slow to begin.
    constexpr auto usual = static_cast<std::uint32_t>(-1);
    constexpr std::uint32_t bytesIn50Milliseconds = 2 * (samplesPerSecond / 20);
    const pa_buffer_attr buffer{.maxlength = usual,
                                .tlength = bytesIn50Milliseconds,
                                .prebuf = usual,
                                .minreq = usual,
                                .fragsize = usual};
    pa_simple* stream = openStream(nullptr, "Sightline", PA_STREAM_PLAYBACK, nullptr, "Sounds", &format,
                                   nullptr, &buffer, nullptr);
    if (stream == nullptr)
        return;
    if (writeStream(stream, samples.constData(), static_cast<std::size_t>(samples.size()), nullptr) == 0)
        drainStream(stream, nullptr);
    closeStream(stream);
}

#else

void playSamples(const QByteArray& /*samples*/) {}

#endif

} // namespace sightline
