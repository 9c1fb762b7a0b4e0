#include "ui/features/rewards/RewardActions.h"

#include "data/players/Players.h"
#include "play/document/PlayerFiles.h"
#include "play/match/Characters.h"
#include "teach/training/Learner.h"
#include "ui/board/BoardAccessibility.h"
#include "ui/features/rewards/LadderPage.h"
#include "ui/features/rewards/TreasurePage.h"
#include "ui/features/rewards/TreasureShelf.h"
#include "ui/kit/Voice.h"
#include "ui/shell/Requests.h"
#include "ui/shell/ToolColumn.h"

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
    showChest();
    countEarlierWins();
    workspace().pages.showPage(ladder_, "play");
}

void RewardActions::showTreasures() {
    if (treasures_ == nullptr) {
        treasures_ = new TreasurePage(&workspace().pages);
        connect(treasures_, &TreasurePage::asked, this,
                [this](const QString& words) { workspace().say({words}); });
    }
    showChest();
    countEarlierWins();
    workspace().pages.showPage(treasures_, "treasures");
}

void RewardActions::showChest() {
    if (ladder_ != nullptr)
        ladder_->showClimb(*chest_, workspace().players.current());
    if (treasures_ != nullptr)
        treasures_->showCollected(*chest_, learner_.logbook());
}

/// Games from a release without the ladder, or from another computer.
void RewardActions::countEarlierWins() {
    const Players& players = workspace().players;
    const auto read = [folder = players.currentFolder(), name = players.current().name](Progress& progress) {
        const auto games = readFile(myGamesPath(folder), progress);
        return levelsBeatenIn(games ? std::string_view(*games) : std::string_view(), name);
    };
    earlierWins_.run(read, [this](const std::map<int, QDate>& beaten) {
        for (const auto& [level, played] : beaten) {
            const Feats feats{.levelBeaten = level};
            const QDate day = played.isValid() ? played : QDate::currentDate();
            if (!chest_->hasBeaten(level))
                chest_.change([feats, day](TreasureChest& own) { own.add(feats, day); });
        }
        showChest();
    });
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
            "To win, attack the black king so that he cannot escape. Green squares are safe. For help, click the light bulb."));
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
    connect(&tab.tools(), &ToolColumn::changed, this, &GameRewards::clear); // the moves need the room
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
    if (page().isVisible() && match().onlyPerson())
        Voice::shared().say(tr("To play again, click the big coloured button."));
}

void GameRewards::present(const std::vector<Treasure>& treasures) {
    clear();
    const bool sharesTheBoard = !match().ownSide();
    const QString owner = sharesTheBoard ? workspace().players.current().label() : QString();
    shelf_ = new TreasureShelf(
        treasures, owner, [this] { workspace().actions.trigger("treasures"); }, &page());
    page().addWidget(shelf_, GamePage::Place::UnderSheet);
    announce(page(), shelf_->accessibleDescription());
}

void GameRewards::clear() {
    delete std::exchange(shelf_, nullptr);
}

} // namespace sightline
