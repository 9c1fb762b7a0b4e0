#include "ui/actions/GameActions.h"

#include "library/QtText.h"
#include "ui/Widgets.h"
#include "ui/dialogs/NewGameDialog.h"
#include "ui/pages/EditorPage.h"
#include "ui/pages/FamousPage.h"
#include "ui/pages/GuessPage.h"

#include <QDate>
#include <QToolButton>

namespace sightline {

GameActions::GameActions(Workspace& shared, Document& document, QMenu& fileMenu, QMenu& gameMenu)
    : ActionGroup(shared), document_(document) {
    add(fileMenu, {"new", tr("&New Game…"), {QKeySequence::New}, "new", tr("New")},
        [this] { askForNewGame(); });
    add(fileMenu, {"setUp", tr("Set &Up a Position")}, [this] { setUpPosition(); });
    add(fileMenu, {"famous", tr("&Famous Games"), {Qt::CTRL | Qt::Key_G}, "famous", tr("Famous games")},
        [this] { browseFamous(); });

    const auto running = [this] { return match().canDeclare(); };
    const std::array endings{
        addForGame(
            gameMenu, {"resign", tr("&Resign…"), {}, "resign"}, [this] { resign(); }, running),
        addForGame(
            gameMenu, {"offerDraw", tr("Offer a &Draw…"), {}, "draw"}, [this] { offerDraw(); }, running)};
    for (QAction* action : endings) {
        QToolButton* button = flatButton(&shared.gamePage, action);
        shared.gamePage.addPanel(button, GamePage::Place::BesideMoveField);
        connect(&match(), &Match::changed, button,
                [this, button] { button->setVisible(match().state().recorded == Result::Unknown); });
    }
    addForGame(
        gameMenu, {"claimDraw", tr("&Claim a Draw")}, [this] { match().claimDraw(); },
        [this] { return match().canClaimDraw(); });
    gameMenu.addSeparator();
    QAction* guess = addForGame(
        gameMenu, {"guess", tr("&Guess the Move"), {}, "hint", tr("Guess the move")},
        [this] { guessTheMoves(); },
        [this] { return match().state().recorded != Result::Unknown && game().tree().next(NodeId::Root); });
    QToolButton* guessButton = flatButton(&shared.gamePage, guess);
    guessButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    shared.gamePage.addPanel(guessButton, GamePage::Place::BesideMoveField);
    connect(&match(), &Match::changed, guessButton,
            [guessButton, guess] { guessButton->setVisible(guess->isEnabled()); });
    connect(&shared.area(), &BoardArea::moveChosen, this, &GameActions::offerClaim);
}

void GameActions::startFrom(const Position& position) {
    GameRecord record{GameTree(position)};
    record.tags.set("Date", QDate::currentDate().toString(Qt::ISODate).replace(u'-', u'.').toStdString());
    document_.replaceGame(std::move(record), Match::Mode::Play);
}

void GameActions::askForNewGame() {
    NewGameDialog dialog(&workspace().window);
    if (workspace().prompts.run(dialog))
        startFrom(dialog.startingPosition());
}

void GameActions::setUpPosition() {
    if (editorPage_ == nullptr) {
        editorPage_ = new EditorPage(workspace().art, &workspace().pages);
        connect(editorPage_, &EditorPage::finished, this, &GameActions::startFrom);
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

void GameActions::resign() {
    const Color mover = game().position().sideToMove();
    const auto answerFor = [this](Color side) {
        return tr("%1 Resigns").arg(qt(displayName(game().record(), side)).left(40).replace(u'&', "&&"));
    };
    if (const auto answer =
            workspace().ask(tr("Who gives up the game?"), {answerFor(mover), answerFor(!mover)}))
        match().resign(answer == 0 ? mover : !mover);
}

void GameActions::offerDraw() {
    if (workspace().ask(tr("Do both players agree to a draw?"), {tr("Agree to a Draw")}))
        match().agreeDraw();
}

void GameActions::offerClaim() {
    if (!match().canClaimDraw())
        return;
    const QString reason = game().status() == Status::ThreefoldClaimable
                               ? tr("This position has now stood on the board three times.")
                               : tr("Fifty moves have passed without a capture or a pawn move.");
    workspace().messages().say(
        {reason, Message::Tone::Plain, tr("Claim a draw"), [this] { match().claimDraw(); }});
}

} // namespace sightline
