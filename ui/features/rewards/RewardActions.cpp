#include "ui/features/rewards/RewardActions.h"

#include "data/players/Players.h"
#include "play/match/Characters.h"
#include "teach/training/Learner.h"
#include "ui/art/Portraits.h"
#include "ui/board/BoardAccessibility.h"
#include "ui/features/rewards/LadderPage.h"
#include "ui/features/rewards/TreasurePage.h"
#include "ui/kit/PictureButton.h"
#include "ui/kit/Voice.h"
#include "ui/shell/Requests.h"

#include <QBoxLayout>

namespace sightline {

RewardActions::RewardActions(Workspace& shared, Learner& learner)
    : Feature(shared), learner_(learner), chest_(shared.players.currentFolder()) {
    bind("ladder", {[this] { showLadder(); }});
    bindPlace("treasures", [this] { showTreasures(); });
}

void RewardActions::showLadder() {
    if (ladder_ == nullptr) {
        ladder_ = new LadderPage(&workspace().pages);
        connect(ladder_, &LadderPage::levelChosen, this, &RewardActions::playLevel);
        connect(ladder_, &LadderPage::friendChosen, this, &RewardActions::playFriend);
    }
    ladder_->showClimb(*chest_, workspace().players.current());
    workspace().pages.showPage(ladder_, "play");
}

void RewardActions::showTreasures() {
    if (treasures_ == nullptr) {
        treasures_ = new TreasurePage(&workspace().pages);
        connect(treasures_, &TreasurePage::asked, this,
                [this](const QString& words) { workspace().say({words}); });
    }
    treasures_->showCollected(*chest_, learner_.logbook());
    workspace().pages.showPage(treasures_, "treasures");
}

void RewardActions::playLevel(int level) {
    NewGame game;
    game.seat(Color::White, workspace().players.current());
    game.machines[Color::Black] = Machine{{}, level};
    workspace().actions.request(StartGame{game});
    const Character character = characterOf(level);
    workspace().say({tr("I am %1. %2 You have White, so you begin.").arg(character.name, character.line)});
    if (chest_->earned.empty() && workspace().players.current().help == Help::Full)
        Voice::shared().say(tr(
            "Click a piece. Green squares are safe, and red ones are not. If you are stuck, click the light bulb."));
}

void RewardActions::playFriend() {
    NewGame game;
    game.seat(Color::White, workspace().players.current());
    game.names[Color::Black] = tr("Friend").toStdString();
    workspace().actions.request(StartGame{game});
    workspace().say({tr("Take turns with your friend. White begins.")});
}

GameRewards::GameRewards(Workspace& shared, GamePage& tab) : TabFeature(shared, tab) {
    connect(&match(), &Match::finished, this, &GameRewards::reward);
    connect(&match(), &Match::reopened, this, &GameRewards::clear);
    connect(&game(), &Game::loaded, this, &GameRewards::clear);
}

void GameRewards::reward() {
    const Players& players = workspace().players;
    for (const Color side : bothColors) {
        const std::optional<PlayerId> player = match().state().lineup.players[side];
        if (!player || !players.find(*player))
            continue;
        const Feats feats = featsOf(match(), side);
        Stored<TreasureChest> chest(players.folderOf(*player));
        const std::vector<Treasure> fresh = chest->newAmong(feats);
        if (fresh.empty())
            continue;
        chest.change([feats, today = QDate::currentDate()](TreasureChest& own) { own.add(feats, today); });
        if (player == players.current().id)
            present(fresh);
    }
}

void GameRewards::present(const std::vector<Treasure>& treasures) {
    clear();
    shelf_ = new QWidget(&page());
    shelf_->setObjectName("newTreasures");
    shelf_->setFixedHeight(4 * shelf_->fontMetrics().height());
    auto* row = new QHBoxLayout(shelf_);
    row->setContentsMargins({});
    row->setSpacing(0);
    QStringList names;
    for (const Treasure& treasure : treasures) {
        auto* button =
            new PictureButton(PictureButton::Shape::Bare, pictureAt(treasure.picture), treasure.name, shelf_);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        button->setAccessibleDescription(treasure.deed);
        button->setToolTip(treasure.deed);
        connect(button, &PictureButton::clicked, this, [this] { workspace().actions.trigger("treasures"); });
        row->addWidget(button, 1);
        names << treasure.name;
    }
    page().addWidget(shelf_, GamePage::Place::UnderSheet);
    announce(page(), tr("New among your treasures: %1.").arg(names.join(QStringLiteral(", "))));
}

void GameRewards::clear() {
    delete std::exchange(shelf_, nullptr);
}

} // namespace sightline
