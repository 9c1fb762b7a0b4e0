#include "ui/features/preferences/ViewActions.h"

#include "play/document/DocumentManager.h"
#include "ui/features/preferences/PreferencesDialog.h"
#include "ui/shell/GamePage.h"
#include "ui/shell/Tabs.h"

#include <QScreen>

namespace sightline {

ViewActions::ViewActions(Workspace& shared) : Feature(shared) {
    QWidget& window = shared.window;
    bind("preferences", {[this] {
             PreferencesDialog dialog(workspace().settings, workspace().prompts, &workspace().window);
             workspace().prompts.run(dialog);
         }});
    bindPlace("play", [this] { workspace().pages.showTabs(); });
    bind("fullScreen",
         {.run = [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); },
          .checked = [&window] { return window.isFullScreen(); }});
    Settings& settings = shared.settings;
    bind("everything",
         {.run = [&settings] { settings.change([](Preferences& all) { all.simple = !all.simple; }); },
          .checked = [&settings] { return !settings->simple; }});
    bind("resetLayout", {[this] { resetLayout(); }});
    addChoices("pace", {tr("&Slow"), tr("S&teady"), tr("&Fast")},
               [](Preferences& preferences) -> Pace& { return preferences.autoplayPace; });
}

void ViewActions::openToolsOfRelease100() {
    GamePage* game = workspace().tabs.currentGame();
    if (game == nullptr || workspace().settings->openPanels.empty())
        return;
    game->setOpenTools(workspace().settings->openPanels);
    workspace().settings.change([](Preferences& preferences) { preferences.openPanels.clear(); });
}

void ViewActions::resetSize() {
    QWidget& window = workspace().window;
    window.setWindowState(Qt::WindowNoState);
    window.resize(QSize(1320, 780).boundedTo(window.screen()->availableSize() - QSize(0, 40)));
}

void ViewActions::resetLayout() {
    workspace().pages.showTabs();
    if (GamePage* game = workspace().tabs.currentGame()) {
        game->setOpenTools({});
        game->forgetSplitters();
    }
    resetSize();
}

} // namespace sightline
