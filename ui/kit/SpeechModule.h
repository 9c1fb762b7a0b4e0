#pragma once

#include <QString>

#include <cstdint>
#include <functional>

class QObject;

// What the window and the module in app/speech know of each other.
namespace sightline {

enum class SpeechState : std::uint8_t { Silent, Speaking, NoVoice };

struct Utterance {
    /// It cuts off what is being said. An empty one does only that.
    QString text;
    /// Such as "de".
    QString language;
    /// Called on the module's thread.
    std::function<void(SpeechState)> report;
};

/// The module's sightlineSpeak. The voice stays loaded as a child of `owner`, which lives in the caller's
/// thread.
using SpeakFunction = void (*)(QObject* owner, const Utterance& utterance);

} // namespace sightline
