#include "ui/features/welcome/Beginning.h"

#include "data/players/Players.h"
#include "teach/training/Learner.h"
#include "ui/kit/Settings.h"

namespace sightline {

void beginAs(Experience experience, Players& players, Settings& settings) {
    const Beginning beginning = beginningFor(experience);
    players.setExperience(players.current().id, experience);
    Learner(players.currentFolder()).goToStage(beginning.stage);
    settings.setPlayerFolder(players.currentFolder());
    settings.change([&beginning](Preferences& own) {
        own.voice = own.simple = own.liveCoach = beginning.isBeginner;
        own.threatMap = false;
        own.sheet = {beginning.isBeginner ? SheetStyle::Words : SheetStyle::Columns, Notation::San};
        own.newGame.opponent = NewGameChoices::Opponent::Machine;
        own.newGame.level = beginning.level;
        own.newGame.engine.clear();
        own.newGame.clocks.clear();
    });
}

} // namespace sightline
