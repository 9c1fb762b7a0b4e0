#include "ui/features/preferences/ViewActions.h"

#include "play/document/DocumentManager.h"
#include "ui/features/preferences/PreferencesDialog.h"
#include "ui/features/preferences/PresentingPage.h"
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
    const auto canPresent = [this] {
        const auto* game = qobject_cast<GamePage*>(workspace().pages.front());
        return presentation_ || (game != nullptr && !game->match().isRefereed());
    };
    bind("present", {[this] { present(); }, canPresent});
    bind("resetLayout", {[this] { resetLayout(); }});
    addChoices("pace", {tr("&Slow"), tr("S&teady"), tr("&Fast")},
               [](Preferences& preferences) -> Pace& { return preferences.autoplayPace; });
    connect(&shared.pages, &Pages::frontChanged, this, &ViewActions::leavePresentation);
}

void ViewActions::present() {
    if (presentation_)
        return workspace().pages.showTabs();
    GamePage& game = *workspace().tabs.currentGame();
    auto* page = new PresentingPage(workspace(), game.match(), game.area().bottom());
    connect(&game, &QObject::destroyed, page, [page] { delete page; });
    workspace().pages.showPage(page, "present");
    presentation_ = page;
    stateBeforePresenting_ = workspace().window.windowState();
    workspace().window.setWindowState(stateBeforePresenting_ | Qt::WindowFullScreen);
}

void ViewActions::leavePresentation() {
    if (!presentation_ || workspace().pages.front() == presentation_)
        return;
    presentation_->deleteLater();
    presentation_.clear();
    workspace().window.setWindowState(stateBeforePresenting_);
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
    if (GamePage* game = workspace().tabs.currentGame())
        game->setOpenTools({});
    resetSize();
}

} // namespace sightline
