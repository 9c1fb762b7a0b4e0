#include "ui/kit/SpeechModule.h"

#include <QLocale>
#include <QTextToSpeech>

#include <algorithm>
#include <memory>

using namespace sightline;

namespace {

/// Slower than usual, on a scale from -1 to 1.
constexpr double rateForChildren = -0.1;

bool chooseLanguage(QTextToSpeech& speech, const QLocale& wanted) {
    if (speech.state() == QTextToSpeech::Error)
        return false;
    if (speech.locale().language() == wanted.language())
        return true; // the voice that the user has set up
    const QList<QLocale> offered = speech.availableLocales();
    auto found = std::ranges::find(offered, wanted);
    if (found == offered.end())
        found = std::ranges::find(offered, wanted.language(), &QLocale::language);
    if (found == offered.end())
        return false;
    speech.setLocale(*found);
    return speech.state() != QTextToSpeech::Error;
}

/// Flite starts with whichever voice it finds first, and this one is its clearest.
void chooseClearVoice(QTextToSpeech& speech) {
    for (const QVoice& voice : speech.availableVoices())
        if (voice.name() == u"slt")
            speech.setVoice(voice);
}

std::unique_ptr<QTextToSpeech> speechIn(const QLocale& language) {
    QStringList engines = QTextToSpeech::availableEngines();
    engines.removeAll(QStringLiteral("mock"));
    engines.prepend(QString()); // the system's own choice
    // Flite has only English, but speaks at once, where Speech Dispatcher first lists thousands of voices.
    if (language.language() == QLocale::English && engines.removeOne(QStringLiteral("flite")))
        engines.prepend(QStringLiteral("flite"));
    for (const QString& engine : std::as_const(engines)) {
        auto speech = std::make_unique<QTextToSpeech>(engine);
        if (speech->engine() == u"mock" || !chooseLanguage(*speech, language))
            continue;
        chooseClearVoice(*speech);
        speech->setRate(rateForChildren);
        return speech;
    }
    return nullptr;
}

SpeechState stateOf(QTextToSpeech::State state) {
    if (state == QTextToSpeech::Error)
        return SpeechState::NoVoice;
    return state == QTextToSpeech::Speaking ? SpeechState::Speaking : SpeechState::Silent;
}

} // namespace

extern "C" Q_DECL_EXPORT void sightlineSpeak(QObject* owner, const Utterance& utterance) {
    auto* speech = owner->findChild<QTextToSpeech*>(QString(), Qt::FindDirectChildrenOnly);
    if (speech != nullptr)
        speech->stop(QTextToSpeech::BoundaryHint::Immediate);
    if (utterance.text.isEmpty())
        return;
    if (speech == nullptr || speech->objectName() != utterance.language ||
        speech->state() == QTextToSpeech::Error) {
        delete speech;
        speech = speechIn(QLocale(utterance.language)).release();
        if (speech == nullptr)
            return utterance.report(SpeechState::NoVoice);
        speech->setParent(owner);
        speech->setObjectName(utterance.language);
        QObject::connect(speech, &QTextToSpeech::stateChanged, owner,
                         [report = utterance.report](QTextToSpeech::State state) { report(stateOf(state)); });
    }
    speech->say(utterance.text);
}
