#include "ui/features/play/GameActions.h"

#include "ui/features/library/FamousPage.h"
#include "ui/features/play/EditorPage.h"
#include "ui/features/training/GuessPage.h"

#include <QDate>

namespace sightline {

GameActions::GameActions(Workspace& shared, Document& document, QMenu& fileMenu, QMenu& gameMenu)
    : ActionGroup(shared), document_(document) {
    add(fileMenu, {"new", tr("&New Game…"), {QKeySequence::New}, "new", tr("New")},
        [this] { askForNewGame(std::nullopt); });
    add(fileMenu, {"setUp", tr("Set &Up a Position")}, [this] { setUpPosition(); });
    add(fileMenu, {"famous", tr("&Famous Games"), {Qt::CTRL | Qt::Key_G}, "famous", tr("Famous games")},
        [this] { browseFamous(); });

    QAction* playOn = addForGame(
        gameMenu, {"playFromHere", tr("Play &from Here…"), {}, "machine"},
        [this] { askForNewGame(game().position()); },
        [this] { return !endsGame(statusOf(game().position(), 1)); });
    QAction* guess = addForGame(
        gameMenu, {"guess", tr("&Guess the Move"), {}, "famous", tr("Guess")}, [this] { guessTheMoves(); },
        [this] { return match().state().recorded != Result::Unknown && game().tree().next(NodeId::Root); });
    const auto isFinishedRecord = [this] { return match().state().recorded != Result::Unknown; };
    addButton(guess, Qt::ToolButtonTextBesideIcon, isFinishedRecord);
    addButton(playOn, Qt::ToolButtonIconOnly, isFinishedRecord);
}

void GameActions::start(const NewGame& chosen) {
    GameRecord record{GameTree(chosen.start)};
    record.tags.set("Date", QDate::currentDate().toString(Qt::ISODate).replace(u'-', u'.').toStdString());
    for (const Color side : bothColors) {
        if (const auto& machine = chosen.machines[side])
            record.tags.set(side == Color::White ? "White" : "Black", machine->playerName());
    }
    if (chosen.clocks)
        setTimeControls(record.tags, *chosen.clocks);
    document_.replaceGame(std::move(record), Match::Mode::Play, chosen.bottom, chosen.machines);
}

void GameActions::askForNewGame(const std::optional<Position>& from) {
    NewGameDialog dialog(workspace().settings->newGame, workspace().engines, from, &workspace().window);
    if (!workspace().prompts.run(dialog))
        return;
    NewGameChoices choices = dialog.choices();
    if (choices.opponent == NewGameChoices::Opponent::Remote) {
        emit networkRequested();
        return;
    }
    if (from) // that colour was for this position only
        choices.colour = workspace().settings->newGame.colour;
    workspace().settings.change([&](Preferences& preferences) { preferences.newGame = choices; });
    start(dialog.game());
}

void GameActions::setUpPosition() {
    if (editorPage_ == nullptr) {
        editorPage_ = new EditorPage(workspace().art, &workspace().pages);
        connect(editorPage_, &EditorPage::finished, this, &GameActions::askForNewGame);
        connect(editorPage_, &EditorPage::closed, &workspace().pages, &Pages::showGame);
    }
    editorPage_->edit(game().position(), workspace().area().bottom());
    workspace().pages.showPage(editorPage_);
}

/// From the cursor, so that the opening can be skipped; from the start if the cursor is at the end.
void GameActions::guessTheMoves() {
    if (guessPage_ == nullptr) {
        guessPage_ = new GuessPage(workspace().settings, workspace().art, &workspace().pages);
        connect(guessPage_, &GuessPage::closed, &workspace().pages, &Pages::showGame);
    }
    const bool usable = game().redoNode() && !game().tree().variationStart(game().cursor());
    guessPage_->open(game().record(), usable ? game().cursor() : NodeId::Root, workspace().area().bottom());
    workspace().pages.showPage(guessPage_);
}

void GameActions::openFamous(const FamousGame& famous) {
    document_.replaceGame(famous.record, Match::Mode::Study,
                          winnerOf(famous.record.result).value_or(Color::White));
}

void GameActions::browseFamous() {
    if (famousPage_ == nullptr) {
        auto* page = new FamousPage(workspace().art, &workspace().pages);
        connect(page, &FamousPage::chosen, this, &GameActions::openFamous);
        connect(page, &FamousPage::closed, &workspace().pages, &Pages::showGame);
        famousPage_ = page;
    }
    workspace().pages.showPage(famousPage_);
}

} // namespace sightline
