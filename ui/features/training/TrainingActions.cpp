#include "ui/features/training/TrainingActions.h"

#include "profile/Players.h"
#include "ui/features/training/GuessPage.h"
#include "ui/features/training/LessonPage.h"
#include "ui/features/training/PracticePage.h"
#include "ui/features/training/ProgressPage.h"
#include "ui/kit/TaskBar.h"

#include <QAction>

namespace sightline {

TrainingActions::TrainingActions(Workspace& shared) : Feature(shared), deck_(shared.players.currentFolder()) {
    using Cards = std::vector<Card>;
    bindPlace("learn", [this] { openLesson(lessons_ == nullptr ? 0 : lessons_->index()); });
    bind("practise", {[this] { practiseDue(); }});
    bind("progress", {[this] { showProgress(); }});
    shared.actions.serve<Cards>("tryAgain", [this](const Cards& cards) { practise(tr("Try again"), cards); });
    shared.actions.serve<Cards>("collectCards", [this](const Cards& cards) { deck_.collect(cards); });
    shared.actions.serve<GamePage*>("guessIn", [this](GamePage* game) { guessTheMoves(*game); });
    connect(&deck_, &DeckWriter::failed, this,
            [this](const QString& problem) { workspace().report(problem); });
}

void TrainingActions::openLesson(std::size_t index) {
    if (lessons_ == nullptr)
        lessons_ = new LessonPage(workspace());
    lessons_->open(index);
    workspace().pages.showPage(lessons_, "learn");
}

void TrainingActions::practise(const QString& title, std::vector<Card> cards) {
    if (cards.empty())
        return workspace().say(
            {tr("Nothing is due. The mistakes in the games that you review come back here.")});
    if (practice_ == nullptr) {
        practice_ = new PracticePage(workspace());
        connect(practice_, &PracticePage::answered, &deck_, &DeckWriter::recordAnswer);
    }
    practice_->open(title, std::move(cards));
    workspace().pages.showPage(practice_, "learn");
}

void TrainingActions::practiseDue() {
    deck_.flush();
    workspace().tasks.run(
        this, tr("Opening the practice deck"), [path = deck_.path()](Progress&) { return Deck::read(path); },
        [this](const Expected<Deck, QString>& deck) {
            if (!deck)
                return workspace().report(deck.error());
            practise(tr("Practice"), deck->dueOn(QDate::currentDate()));
        });
}

void TrainingActions::showProgress() {
    if (progress_ == nullptr) {
        progress_ = new ProgressPage(&workspace().pages);
        connect(progress_, &ProgressPage::practiceRequested, this, &TrainingActions::practiseDue);
        connect(progress_, &ProgressPage::gamesRequested, workspace().actions["games"], &QAction::trigger);
    }
    deck_.flush();
    workspace().tasks.run(
        this, tr("Counting your games"),
        [games = workspace().players.currentFolder() + "/my-games.pgn", deck = deck_.path()](
            Progress& progress) { return std::pair(resultsByLevel(games, progress), Deck::read(deck)); },
        [this](const auto& found) {
            const auto& [results, deck] = found;
            if (!results && results.error().kind == FileError::Kind::Cancelled)
                return;
            if (!results)
                return workspace().report(tr("Cannot open My games: %1.").arg(results.error().message));
            if (!deck)
                return workspace().report(deck.error());
            progress_->showProgress(*results, *deck);
            workspace().pages.showPage(progress_, "learn");
        });
}

/// From the cursor, so that the opening can be skipped; from the start if the cursor is at the end.
void TrainingActions::guessTheMoves(const GamePage& page) {
    if (guess_ == nullptr)
        guess_ = new GuessPage(workspace());
    const Game& game = page.match().game();
    const bool usable = game.redoNode() && !game.tree().variationStart(game.cursor());
    guess_->open(game.record(), usable ? game.cursor() : NodeId::Root, page.area().bottom());
    workspace().pages.showPage(guess_, "play");
}

GuessActions::GuessActions(Workspace& shared, GamePage& tab) : TabFeature(shared, tab) {
    const auto isPlayedOut = [this] {
        return match().state().recorded != Result::Unknown && game().tree().next(NodeId::Root);
    };
    bind("guess", {[this] { workspace().actions.request({"guessIn", &page()}); }, isPlayedOut});
    addButton("guess", Qt::ToolButtonTextBesideIcon, isPlayedOut);
}

} // namespace sightline
