#include "ui/features/sight/SightActions.h"

#include "ui/art/Icons.h"
#include "ui/features/sight/ProbePanel.h"
#include "ui/features/training/LessonPage.h"

namespace sightline {

SightActions::SightActions(Workspace& shared, QMenu& sightMenu, QMenu& learnMenu) : ActionGroup(shared) {
    addSwitch(sightMenu, {"threatMap", tr("&Threat Map"), {Qt::CTRL | Qt::Key_T}, "threats", tr("Threats")},
              &Preferences::threatMap);
    probes_ =
        addForGame(sightMenu, {"probes", tr("Show &Probes"), {Qt::CTRL | Qt::Key_B}, "probes", tr("Probes")},
                   [this] { showProbes(probes_->isChecked()); });
    probes_->setCheckable(true);
    barInSharedGames(probes_);

    sightMenu.addSeparator();
    const QStringList helps{tr("&Full"), tr("&King Safety Only"), tr("&Legal Moves Only"), tr("&Off")};
    addChoices(*sightMenu.addMenu(tr("Help for &White")), "whiteHelp", helps,
               [](Preferences& preferences) -> Help& { return preferences.help[Color::White]; });
    addChoices(*sightMenu.addMenu(tr("Help for &Black")), "blackHelp", helps,
               [](Preferences& preferences) -> Help& { return preferences.help[Color::Black]; });
    addSwitch(sightMenu, {"confirmLosses", tr("&Ask Before a Move That Loses a Piece")},
              &Preferences::confirmLosses);

    auto* learn = new QAction(icon("learn"), tr("Learn"), this);
    learn->setObjectName("learn");
    learn->setToolTip(tr("Short lessons to try on the board"));
    connect(learn, &QAction::triggered, this,
            [this] { openLesson(lessonPage_ == nullptr ? 0 : lessonPage_->index()); });
    // The lessons are read when the menu is first opened.
    connect(
        &learnMenu, &QMenu::aboutToShow, this, [this, &learnMenu] { listLessons(learnMenu); },
        Qt::SingleShotConnection);
}

void SightActions::showProbes(bool shown) {
    if (probePanel_ == nullptr) {
        probePanel_ = new ProbePanel(workspace().gamePage, workspace().settings);
        workspace().gamePage.addPanel(probePanel_, GamePage::Place::UnderSheet);
    }
    probePanel_->setActive(shown);
}

void SightActions::listLessons(QMenu& menu) {
    for (std::size_t index = 0; index < lessons().size(); ++index)
        menu.addAction(lessons()[index].title, this, [this, index] { openLesson(index); });
}

void SightActions::openLesson(std::size_t index) {
    if (lessonPage_ == nullptr) {
        lessonPage_ = new LessonPage(workspace().settings, workspace().art, &workspace().pages);
        connect(lessonPage_, &LessonPage::closed, &workspace().pages, &Pages::showGame);
    }
    lessonPage_->open(index);
    workspace().pages.showPage(lessonPage_);
}

} // namespace sightline
