#include "ui/actions/GameActions.h"

#include "library/QtText.h"
#include "ui/Widgets.h"
#include "ui/pages/FamousPage.h"

#include <QDate>
#include <QToolButton>

namespace sightline {

GameActions::GameActions(Workspace& shared, Document& document, QMenu& fileMenu, QMenu& gameMenu)
    : ActionGroup(shared), document_(document) {
    add(fileMenu, {"new", tr("&New Game"), {QKeySequence::New}, "new", tr("New")},
        [this] { startFrom(Position::initial()); });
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
    connect(&shared.area(), &BoardArea::moveChosen, this, &GameActions::offerClaim);
}

void GameActions::startFrom(const Position& position) {
    GameRecord record{GameTree(position)};
    record.tags.set("Date", QDate::currentDate().toString(Qt::ISODate).replace(u'-', u'.').toStdString());
    document_.replaceGame(std::move(record), Match::Mode::Play);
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
