#include "ui/features/sight/SightActions.h"

#include "ui/features/sight/ProbePanel.h"

namespace sightline {

SightActions::SightActions(Workspace& shared) : Feature(shared) {
    bindSwitch("threatMap", &Preferences::threatMap);
    const QStringList helps{tr("&Full"), tr("&King Safety Only"), tr("&Legal Moves Only"), tr("&Off")};
    addChoices("whiteHelp", helps,
               [](Preferences& preferences) -> Help& { return preferences.help[Color::White]; });
    addChoices("blackHelp", helps,
               [](Preferences& preferences) -> Help& { return preferences.help[Color::Black]; });
}

ProbeActions::ProbeActions(Workspace& shared, GamePage& tab) : TabFeature(shared, tab) {
    bindTool("probes", Tool::Rank::Probes, [this] { return new ProbePanel(page(), workspace().settings); });
}

} // namespace sightline
