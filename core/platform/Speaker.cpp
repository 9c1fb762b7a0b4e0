#include "platform/Speaker.h"

#include <QLibrary>
#include <QSysInfo>

#include <array>

namespace sightline {
namespace {

// The little that we need of PulseAudio's simple interface, which PipeWire serves too. Loading it by name
// keeps it out of the start-up, and out of the program's dependencies.
struct SampleSpec {
    int format;
    std::uint32_t rate;
    std::uint8_t channels;
};
constexpr int signed16 = QSysInfo::ByteOrder == QSysInfo::LittleEndian ? 3 : 4;
constexpr int playback = 1;

using OpenStream = void* (*)(const char* server, const char* name, int direction, const char* device,
                             const char* stream, const SampleSpec* spec, const void* map,
                             const void* attributes, int* error);
using WriteStream = int (*)(void* stream, const void* data, std::size_t bytes, int* error);
using DrainStream = int (*)(void* stream, int* error);
using FreeStream = void (*)(void* stream);

template <class Function>
Function pulseFunction(const char* name) {
    return reinterpret_cast<Function>(QLibrary::resolve(QStringLiteral("pulse-simple"), 0, name));
}

} // namespace

bool playSamples(std::span<const std::int16_t> samples) {
    static const auto open = pulseFunction<OpenStream>("pa_simple_new");
    static const auto write = pulseFunction<WriteStream>("pa_simple_write");
    static const auto drain = pulseFunction<DrainStream>("pa_simple_drain");
    static const auto close = pulseFunction<FreeStream>("pa_simple_free");
    if (open == nullptr || write == nullptr || drain == nullptr || close == nullptr)
        return false;
    const SampleSpec spec{signed16, samplesPerSecond, 1};
    // Asks for 20 ms of latency in place of two seconds, and leaves the rest to the server.
    const std::array<std::uint32_t, 5> buffering{~0U, samplesPerSecond / 25, ~0U, ~0U, ~0U};
    void* stream =
        open(nullptr, "Sightline", playback, nullptr, "Board", &spec, nullptr, buffering.data(), nullptr);
    if (stream == nullptr)
        return false;
    const bool played =
        write(stream, samples.data(), samples.size_bytes(), nullptr) == 0 && drain(stream, nullptr) == 0;
    close(stream);
    return played;
}

} // namespace sightline
