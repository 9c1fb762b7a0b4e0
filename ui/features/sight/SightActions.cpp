#include "ui/features/sight/SightActions.h"

#include "ui/features/sight/ProbePanel.h"
#include "ui/sheet/HelpChooser.h"

namespace sightline {

SightActions::SightActions(Workspace& shared) : Feature(shared) {
    bindSwitch("threatMap", &Preferences::threatMap, [this] {
        const auto* game = qobject_cast<const GamePage*>(workspace().pages.front());
        return game != nullptr ? !game->isCovered()
                               : qobject_cast<MatchPage*>(workspace().pages.front()) != nullptr;
    });
    const QStringList helps = HelpChooser::names();
    addChoices("whiteHelp", helps,
               [](Preferences& preferences) -> Help& { return preferences.help[Color::White]; });
    addChoices("blackHelp", helps,
               [](Preferences& preferences) -> Help& { return preferences.help[Color::Black]; });
}

ProbeActions::ProbeActions(Workspace& shared, GamePage& tab) : TabFeature(shared, tab) {
    bindTool("probes", Tool::Rank::Probes, [this] { return new ProbePanel(page(), workspace().settings); });
}

} // namespace sightline
