#pragma once

#include "ui/kit/SpeechModule.h"

#include <QObject>
#include <QStringList>

namespace sightline {

class ModuleThread;

/// Reads aloud, for someone who cannot read. There is one, as there is one loudspeaker. Nothing is loaded
/// until its first sentence, and the window never waits for it.
class Voice : public QObject {
    Q_OBJECT

public:
    static Voice& shared();
    ~Voice() override;

    void setOn(bool on);
    /// In place of the speech module's path. With an empty one no voice is installed.
    void useModule(const QString& path);
    bool isMissing() const { return state_ == SpeechState::NoVoice; }

    /// Cuts off what is being said, if the voice is on. What one event has to say is said together.
    void say(const QString& text);
    void repeat();
    void hush();

    /// For what the pointer rests on, even while the voice is off. It waits for the end of what say() began,
    /// unless an empty one withdraws it, and is not repeated.
    void sayName(const QString& name);

signals:
    /// As it is handed to the voice, and also where there is none.
    void spoken(const QString& words);
    void missingChanged();

private:
    Voice();
    void sayCollected();
    void utter(const QString& words);
    void send(const QString& words);
    void follow(SpeechState state);

    QString module_;
    ModuleThread* thread_ = nullptr;
    bool on_ = false;
    SpeechState state_ = SpeechState::Silent;
    QStringList collected_;
    QString lastSaid_;
    QString waitingName_;
    bool isName_ = false;
};

} // namespace sightline
