#pragma once

#include "ui/shell/Feature.h"

namespace sightline {

class ButtonSpeaker;

/// Switches the voice as the player prefers, and has it name pages and the buttons that are pointed at.
class VoiceActions : public Feature {
    Q_OBJECT

public:
    explicit VoiceActions(Workspace& shared);

private:
    void followPreference();
    void introduceFrontPage();

    ButtonSpeaker* buttonSpeaker_ = nullptr;
    QPointer<Page> introduced_;
};

} // namespace sightline
