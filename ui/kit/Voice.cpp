#include "ui/kit/Voice.h"

#include "data/platform/Parts.h"
#include "data/text/SpokenForm.h"

#include <QCoreApplication>
#include <QLibrary>
#include <QLoggingCategory>
#include <QPointer>
#include <QThread>

#include <atomic>

namespace sightline {
namespace {

Q_LOGGING_CATEGORY(speechLog, "sightline.speech", QtInfoMsg)

} // namespace

/// Loads the module and talks to the speech server, neither of which the window may wait for.
class ModuleThread final : public QThread {
public:
    ModuleThread() : owner_(new QObject) {
        owner_->moveToThread(this);
        start();
    }

    /// `work` is given a parent for what it keeps on this thread. It is dropped if more comes before its
    /// turn.
    void post(std::function<void(QObject* owner)> work) {
        QMetaObject::invokeMethod(owner_, [this, number = ++posted_, job = std::move(work)] {
            if (number == posted_)
                job(owner_);
        });
    }

protected:
    void run() override {
        exec();
        delete owner_;
    }

private:
    QObject* owner_;
    std::atomic<int> posted_ = 0;
};

Voice& Voice::shared() {
    static QPointer<Voice> voice;
    if (!voice) {
        voice = new Voice;
        qAddPostRoutine([] { delete voice; }); // while the application is still whole
    }
    return *voice;
}

Voice::Voice() : module_(QString::fromStdString(modulePath("speech"))) {}

/// A speech server may take many seconds to answer, or never do so. The program then ends without its thread.
Voice::~Voice() {
    constexpr std::chrono::milliseconds longestWaitAtExit{500};
    if (thread_ == nullptr)
        return;
    thread_->quit();
    if (thread_->wait(QDeadlineTimer(longestWaitAtExit)))
        delete thread_;
}

void Voice::setOn(bool on) {
    if (std::exchange(on_, on) == on)
        return;
    collected_.clear();
    lastSaid_.clear();
    hush();
}

void Voice::useModule(const QString& path) {
    module_ = path;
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
    if (!words.isEmpty() || thread_ != nullptr)
        send(words);
}

void Voice::send(const QString& words) {
    if (thread_ == nullptr)
        thread_ = new ModuleThread;
    const auto report = [self = QPointer(this), thread = thread_](SpeechState state) {
        QMetaObject::invokeMethod(thread, [self, state] {
            if (self)
                self->follow(state);
        });
    };
    const Utterance utterance{words, tr("en", "The code of this translation's language"), report};
    thread_->post([path = module_, utterance](QObject* owner) {
        if (const auto speak = reinterpret_cast<SpeakFunction>(QLibrary::resolve(path, "sightlineSpeak")))
            speak(owner, utterance);
        else
            utterance.report(SpeechState::NoVoice);
    });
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
