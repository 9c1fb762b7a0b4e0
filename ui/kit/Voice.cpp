#include "ui/kit/Voice.h"

#include "data/text/SpokenForm.h"

#include <QCoreApplication>
#include <QLoggingCategory>
#include <QPointer>
#include <QProcess>

namespace sightline {
namespace {

Q_LOGGING_CATEGORY(speechLog, "sightline.speech", QtInfoMsg)

} // namespace

/// Runs from the first sentence on. A sentence that it dies of is tried once more.
class VoiceProcess final : public QProcess {
public:
    VoiceProcess(const QString& host, std::function<void(SpeechState)> report, QObject* parent)
        : QProcess(parent), report_(std::move(report)) {
        setProgram(host);
        setArguments({QString::fromLatin1(voiceHostOption.data())});
        setProcessChannelMode(ForwardedErrorChannel);
        connect(this, &QProcess::readyReadStandardOutput, this, &VoiceProcess::readStates);
        connect(this, &QProcess::finished, this, &VoiceProcess::recover, Qt::QueuedConnection);
        connect(
            this, &QProcess::errorOccurred, this,
            [this](ProcessError why) {
                if (why == FailedToStart)
                    report_(SpeechState::NoVoice);
            },
            Qt::QueuedConnection);
    }
    ~VoiceProcess() override {
        disconnect();
        kill();
        waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(VoiceProcess)

    /// One line. An empty one only cuts off what is being said.
    void speak(const QString& words) {
        unfinished_ = words;
        hasBegun_ = wasTriedAgain_ = false;
        send();
    }

private:
    void send() {
        if (state() == NotRunning && !unfinished_.isEmpty())
            start();
        const QString language = Voice::tr("en", "The code of this translation's language");
        if (state() != NotRunning)
            write((language + u' ' + unfinished_ + u'\n').toUtf8());
    }

    void readStates() {
        while (canReadLine()) {
            const QByteArray line = readLine().trimmed();
            for (const SpeechState now : {SpeechState::Silent, SpeechState::Speaking, SpeechState::NoVoice})
                if (line == lineFor(now))
                    follow(now);
        }
    }

    void follow(SpeechState now) {
        if (now == SpeechState::Speaking)
            hasBegun_ = true;
        else if (hasBegun_)
            unfinished_.clear();
        report_(now);
    }

    void recover() {
        if (state() != NotRunning) // a newer sentence has started it again
            return;
        if (unfinished_.isEmpty())
            report_(SpeechState::Silent);
        else if (std::exchange(wasTriedAgain_, true))
            report_(SpeechState::NoVoice);
        else
            send();
    }

    std::function<void(SpeechState)> report_;
    QString unfinished_;
    bool hasBegun_ = false;
    bool wasTriedAgain_ = false;
};

Voice& Voice::shared() {
    static QPointer<Voice> voice;
    if (!voice) {
        voice = new Voice;
        qAddPostRoutine([] { delete voice; }); // while the application is still whole
    }
    return *voice;
}

void Voice::setOn(bool on) {
    if (std::exchange(on_, on) == on)
        return;
    collected_.clear();
    lastSaid_.clear();
    hush();
}

void Voice::useHost(const QString& program) {
    delete std::exchange(process_, nullptr);
    if (!program.isEmpty())
        process_ = new VoiceProcess(
            program, [this](SpeechState state) { follow(state); }, this);
    follow(SpeechState::Silent);
}

void Voice::say(const QString& text) {
    if (!on_ || text.isEmpty() || collected_.contains(text))
        return;
    if (collected_.isEmpty())
        QMetaObject::invokeMethod(this, &Voice::sayCollected, Qt::QueuedConnection);
    collected_ << text;
}

void Voice::sayCollected() {
    if (collected_.isEmpty())
        return;
    lastSaid_ = spokenForm(std::exchange(collected_, {}).join(u'\n'));
    repeat();
}

void Voice::repeat() {
    isName_ = false;
    utter(lastSaid_);
}

void Voice::hush() {
    utter({});
}

void Voice::sayName(const QString& name) {
    waitingName_ = name;
    if (name.isEmpty() || (state_ == SpeechState::Speaking && !isName_))
        return;
    isName_ = true;
    utter(spokenForm(name));
}

void Voice::utter(const QString& words) {
    waitingName_.clear();
    if (!words.isEmpty()) {
        qCDebug(speechLog).noquote() << words;
        emit spoken(words);
    }
    if (process_ != nullptr)
        process_->speak(words);
    else if (!words.isEmpty())
        QMetaObject::invokeMethod(
            this, [this] { follow(SpeechState::NoVoice); }, Qt::QueuedConnection);
}

void Voice::follow(SpeechState state) {
    const bool wasMissing = isMissing();
    state_ = state;
    if (isMissing() != wasMissing)
        emit missingChanged();
    if (state == SpeechState::Silent)
        sayName(QString(waitingName_));
}

} // namespace sightline
