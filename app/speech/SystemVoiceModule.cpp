#include "data/platform/SystemVoice.h"
#include "ui/kit/SpeechModule.h"

#include <QTimer>

using namespace sightline;

namespace {

/// Speaks, and watches for the end of what it says.
class Speaker final : public QObject {
public:
    explicit Speaker(QObject* owner) : QObject(owner) {
        watch_.setInterval(std::chrono::milliseconds(100));
        watch_.callOnTimeout([this] {
            if (voice_ && voice_->isSpeaking())
                return;
            watch_.stop();
            report_(voice_ ? SpeechState::Silent : SpeechState::NoVoice);
        });
    }

    void speak(const Utterance& utterance) {
        report_ = utterance.report;
        if (!voice_ || language_ != utterance.language)
            voice_ = SystemVoice::speaking(QLocale(utterance.language).language());
        language_ = utterance.language;
        if (!voice_ || !voice_->say(utterance.text)) {
            voice_.reset();
            return report_(SpeechState::NoVoice);
        }
        report_(SpeechState::Speaking);
        watch_.start();
    }

private:
    std::unique_ptr<SystemVoice> voice_;
    QString language_;
    std::function<void(SpeechState)> report_;
    QTimer watch_;
};

} // namespace

extern "C" Q_DECL_EXPORT void sightlineSpeak(QObject* owner, const Utterance& utterance) {
    static auto* const speaker = new Speaker(owner);
    speaker->speak(utterance);
}
