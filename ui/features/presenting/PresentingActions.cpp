#include "ui/features/presenting/PresentingActions.h"

#include "ui/features/presenting/PresentingPage.h"
#include "ui/shell/GamePage.h"
#include "ui/shell/Tabs.h"

namespace sightline {

PresentingActions::PresentingActions(Workspace& shared) : Feature(shared) {
    const auto canPresent = [this] {
        const auto* game = qobject_cast<GamePage*>(workspace().pages.front());
        return presentation_ || (game != nullptr && !game->match().isRefereed());
    };
    bind("present", {[this] { present(); }, canPresent});
    connect(&shared.pages, &Pages::frontChanged, this, &PresentingActions::leavePresentation);
}

void PresentingActions::present() {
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

void PresentingActions::leavePresentation() {
    if (!presentation_ || workspace().pages.front() == presentation_)
        return;
    presentation_->deleteLater();
    presentation_.clear();
    workspace().window.setWindowState(stateBeforePresenting_);
}

} // namespace sightline
