#include "ui/features/voice/VoiceActions.h"

#include "ui/kit/ButtonSpeaker.h"
#include "ui/kit/Voice.h"

#include <QApplication>

namespace sightline {

VoiceActions::VoiceActions(Workspace& shared) : Feature(shared) {
    Voice& voice = Voice::shared();
    const QString advice = tr(
        "No voice was found for this language, or no loudspeaker. On Linux, install qt6-speech-speechd-plugin and speech-dispatcher-espeak-ng. On Windows, add a voice under Settings, Speech.");
    bindSwitch("voice", &Preferences::voice);
    bind("repeat", {[&voice] { voice.repeat(); }, [&shared] { return shared.settings->voice; }});
    bind("getVoice", {.run = [&shared, advice] { shared.say({advice}); },
                      .possible = [&voice] { return voice.isMissing(); },
                      .toolTip = [advice] { return advice; }});
    connect(&voice, &Voice::missingChanged, &shared.actions.ofWindow(), &Handlers::refresh);
    connect(&shared.settings, &Settings::changed, this, &VoiceActions::followPreference);
    connect(&shared.pages, &Pages::frontChanged, this, &VoiceActions::introduceFrontPage);
    followPreference();
}

void VoiceActions::followPreference() {
    const bool on = workspace().settings->voice;
    Voice::shared().setOn(on);
    if (!on) {
        delete std::exchange(buttonSpeaker_, nullptr);
    } else if (buttonSpeaker_ == nullptr) {
        buttonSpeaker_ = new ButtonSpeaker(this);
        qApp->installEventFilter(buttonSpeaker_);
    }
}

void VoiceActions::introduceFrontPage() {
    Page* front = workspace().pages.front();
    if (std::exchange(introduced_, front) == front)
        return;
    Voice::shared().hush();
    // Later, since another page may come in front at once.
    const auto introduce = [this, front] {
        if (introduced_ == front)
            Voice::shared().say(front->accessibleDescription());
    };
    QMetaObject::invokeMethod(this, introduce, Qt::QueuedConnection);
}

} // namespace sightline
