#pragma once

#include <QLocale>

#include <memory>

namespace sightline {

/// One of the voices that Windows has installed, for a Qt without TextToSpeech. Use it on one thread.
class SystemVoice {
public:
    /// The user's own voice if it speaks the language, or else the first that does. Null if none does.
    static std::unique_ptr<SystemVoice> speaking(QLocale::Language language);

    virtual ~SystemVoice() = default;

    /// Cuts off what is being said, and returns at once. False if the voice cannot speak.
    virtual bool say(const QString& text) = 0;
    virtual bool isSpeaking() const = 0;
};

} // namespace sightline
