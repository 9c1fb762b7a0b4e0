#include "ui/features/coach/CoachActions.h"

#include "ui/features/coach/LiveCoach.h"
#include "ui/features/coach/ReviewPanel.h"
#include "ui/features/files/Document.h"
#include "ui/features/files/Notebook.h"
#include "ui/features/training/PracticePage.h"
#include "ui/features/training/ProgressPage.h"

#include <QFileInfo>
#include <QMenu>

namespace sightline {
namespace {

std::vector<Card> cardsOf(const std::vector<MoveReview>& mistakes) {
    std::vector<Card> cards;
    std::ranges::transform(mistakes, std::back_inserter(cards), &Card::of);
    return cards;
}

} // namespace

CoachActions::CoachActions(Workspace& shared, Document& document, Notebook& notebook, MachinePlayer& player,
                           QMenu& menu)
    : ActionGroup(shared), document_(document), notebook_(notebook), player_(player) {
    const auto hasMoves = [this] { return game().tree().next(NodeId::Root).has_value(); };
    QAction* reviewGame = addForGame(
        menu, {"review", tr("&Review This Game"), {Qt::CTRL | Qt::Key_R}, "review", tr("Review")},
        [this] { review(); }, hasMoves);
    barInSharedGames(reviewGame);
    addButton(reviewGame, Qt::ToolButtonTextBesideIcon, [this, hasMoves] {
        return hasMoves() &&
               (game().record().result != Result::Unknown || match().state().mode == Match::Mode::Study);
    });
    addSwitch(menu, {"liveCoach", tr("Stop Me After a Bl&under")}, &Preferences::liveCoach);
    add(menu, {"practise", tr("&Practise My Mistakes")}, [this] { practiseDue(); });
    add(menu, {"progress", tr("My Pro&gress")}, [this] { showProgress(); });
    add(menu, {"myGames", tr("&My Games")}, [this] { openMyGames(); });
    menu.addSeparator();

    document.setKeptElsewhere([&notebook] { return notebook.hasKeptGame(); });
    connect(&notebook, &Notebook::failed, this,
            [this](const QString& problem) { workspace().report(problem); });
    connect(&shared.settings, &Settings::changed, this, &CoachActions::callCoach);
    callCoach();
}

void CoachActions::review() {
    if (panel_ == nullptr) {
        panel_ = new ReviewPanel(workspace().gamePage, workspace().engines);
        workspace().gamePage.addPanel(panel_, GamePage::Place::UnderSheet);
        connect(panel_, &ReviewPanel::retryRequested, this,
                [this] { practise(tr("Try again"), cardsOf(panel_->ownMistakes())); });
        connect(panel_, &ReviewPanel::finished, this, [this] {
            if (match().state().mode == Match::Mode::Play) // a loaded game may be anyone's
                notebook_.collect(cardsOf(panel_->ownMistakes()));
        });
    }
    panel_->start();
}

void CoachActions::callCoach() {
    if (coach_ != nullptr || !workspace().settings->liveCoach)
        return;
    coach_ = new LiveCoach(workspace(), player_);
    workspace().gamePage.addPanel(coach_, GamePage::Place::UnderSheet);
    connect(coach_, &LiveCoach::blundered, this,
            [this](const MoveReview& verdict) { notebook_.collect({Card::of(verdict)}); });
}

void CoachActions::practise(const QString& title, std::vector<Card> cards) {
    if (cards.empty()) {
        workspace().pages.showGame();
        return workspace().messages().say(
            {tr("Nothing is due. The mistakes in the games that you review come back here.")});
    }
    if (practice_ == nullptr) {
        practice_ =
            new PracticePage(workspace().settings, workspace().art, workspace().engines, &workspace().pages);
        connect(practice_, &PracticePage::answered, &notebook_, &Notebook::recordAnswer);
        connect(practice_, &PracticePage::closed, &workspace().pages, &Pages::showGame);
    }
    practice_->open(title, std::move(cards));
    workspace().pages.showPage(practice_);
}

void CoachActions::practiseDue() {
    notebook_.flush();
    workspace().tasks.run(
        tr("Opening the practice deck"),
        [path = notebook_.deckPath()](Progress&) { return Deck::read(path); },
        [this](const Expected<Deck, QString>& deck) {
            deck ? practise(tr("Practice"), deck->dueOn(QDate::currentDate()))
                 : workspace().report(deck.error());
        });
}

void CoachActions::showProgress() {
    if (progress_ == nullptr) {
        progress_ = new ProgressPage(&workspace().pages);
        connect(progress_, &ProgressPage::practiceRequested, this, &CoachActions::practiseDue);
        connect(progress_, &ProgressPage::gamesRequested, this, &CoachActions::openMyGames);
        connect(progress_, &ProgressPage::closed, &workspace().pages, &Pages::showGame);
    }
    notebook_.flush();
    workspace().tasks.run(
        tr("Counting your games"),
        [games = notebook_.gamesPath(), deck = notebook_.deckPath()](Progress& progress) {
            return std::pair(resultsByLevel(games, progress), Deck::read(deck));
        },
        [this](const auto& found) {
            const auto& [results, deck] = found;
            if (!results && results.error().kind == FileError::Kind::Cancelled)
                return;
            if (!results)
                return workspace().report(tr("Cannot open My games: %1.").arg(results.error().message));
            if (!deck)
                return workspace().report(deck.error());
            progress_->showProgress(*results, *deck);
            workspace().pages.showPage(progress_);
        });
}

void CoachActions::openMyGames() {
    notebook_.flush();
    if (QFileInfo::exists(notebook_.gamesPath()))
        return document_.open(notebook_.gamesPath());
    workspace().pages.showGame();
    workspace().messages().say({tr("Every game that you finish is kept in My games. There is none yet.")});
}

} // namespace sightline
