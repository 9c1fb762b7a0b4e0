#pragma once

#include "ui/kit/SpeechModule.h"

#include <QObject>
#include <QStringList>

namespace sightline {

class VoiceProcess;

/// Reads aloud, for someone who cannot read. There is one, as there is one loudspeaker. It speaks in a
/// process of its own from its first sentence on, so a speech engine that is slow or crashes cannot harm the
/// window.
class Voice : public QObject {
    Q_OBJECT

public:
    static Voice& shared();

    void setOn(bool on);
    /// A program that understands voiceHostOption. Without one, no voice is installed.
    void useHost(const QString& program);
    bool isMissing() const { return state_ == SpeechState::NoVoice; }

    /// Cuts off what is being said, if the voice is on. What one event has to say is said together.
    void say(const QString& text);
    void repeat();
    void hush();

    /// For what the pointer rests on or the first question, even while the voice is off. It waits for the end
    /// of what say() began, unless an empty one withdraws it, and is not repeated.
    void sayName(const QString& name);

signals:
    /// As it is handed to the voice, and also where there is none.
    void spoken(const QString& words);
    void missingChanged();

private:
    Voice() = default;
    void sayCollected();
    void utter(const QString& words);
    void follow(SpeechState state);

    VoiceProcess* process_ = nullptr;
    bool on_ = false;
    SpeechState state_ = SpeechState::Silent;
    QStringList collected_;
    QString lastSaid_;
    QString waitingName_;
    bool isName_ = false;
};

} // namespace sightline
