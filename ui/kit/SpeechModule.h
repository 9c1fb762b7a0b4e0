#pragma once

#include <QString>

#include <cstdint>
#include <functional>
#include <string_view>

class QObject;

// What the window, the voice's process and the module in app/speech know of each other. The process reads a
// line for each utterance, with its language and its text, and writes one for each state.
namespace sightline {

inline constexpr std::string_view voiceHostOption = "--voice-host";

enum class SpeechState : std::uint8_t { Silent, Speaking, NoVoice };

inline QByteArray lineFor(SpeechState state) {
    return "speech state " + QByteArray::number(static_cast<int>(state));
}

struct Utterance {
    /// It cuts off what is being said. An empty one does only that.
    QString text;
    /// Such as "de".
    QString language;
    std::function<void(SpeechState)> report;
};

/// The module's sightlineSpeak. The voice stays loaded as a child of `owner`.
using SpeakFunction = void (*)(QObject* owner, const Utterance& utterance);

} // namespace sightline
