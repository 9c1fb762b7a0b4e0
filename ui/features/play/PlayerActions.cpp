#include "ui/features/play/PlayerActions.h"

#include "data/players/Players.h"
#include "play/document/DocumentManager.h"
#include "ui/art/Portraits.h"
#include "ui/features/play/PlayerDialog.h"
#include "ui/features/play/PlayerSwitcher.h"
#include "ui/kit/Look.h"
#include "ui/shell/Requests.h"

#include <QMenu>

namespace sightline {

namespace {

QAction* addPlayerEntry(QMenu& menu, const Player& player) {
    return menu.addAction(portraitOf(player.picture), player.label().replace(u'&', "&&"));
}

} // namespace

PlayerActions::PlayerActions(Workspace& shared)
    : Feature(shared), preferredHelp_(shared.settings->help), known_(shared.players.all()) {
    const Players& players = shared.players;
    connect(&shared.actions.menu("players"), &QMenu::aboutToShow, this, &PlayerActions::fillMenu);
    connect(&players, &Players::changed, this, &PlayerActions::updateOpenGames);
    connect(&players, &Players::currentChanged, this, [this] {
        const Help help = workspace().players.current().help;
        showHelp({{help, help}});
    });
    connect(&shared.settings, &Settings::changed, this, &PlayerActions::keepChosenHelp);
    connect(&shared.documents, &DocumentManager::currentChanged, this, &PlayerActions::watchFrontGame);
    watchFrontGame();
}

QWidget* PlayerActions::makeSwitcher() {
    auto* switcher = new PlayerSwitcher(workspace().players, workspace().actions.menu("players"), nullptr);
    connect(
        switcher, &PlayerSwitcher::newPlayerRequested, this, [this] { askAbout(std::nullopt); },
        Qt::QueuedConnection);
    return switcher;
}

void PlayerActions::fillMenu() {
    Players& players = workspace().players;
    QMenu& menu = workspace().actions.menu("players");
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>());
    auto* removals = new QMenu(tr("&Remove"), &menu);
    for (const Player& player : players.all()) {
        QAction* entry = addPlayerEntry(menu, player);
        entry->setCheckable(true);
        entry->setChecked(player.id == players.current().id);
        connect(entry, &QAction::triggered, this, [&players, id = player.id] { players.switchTo(id); });
        if (entry->isChecked())
            entry->setFont(look::font(look::Type::Label));
        else
            connect(addPlayerEntry(*removals, player), &QAction::triggered, this,
                    [this, player] { remove(player); });
    }
    auto* returns = new QMenu(tr("&Bring Back"), &menu);
    auto* deletions = new QMenu(tr("&Delete for Good"), &menu);
    for (const Player& player : players.removed()) {
        connect(addPlayerEntry(*returns, player), &QAction::triggered, this,
                [&players, id = player.id] { players.bringBack(id); });
        connect(addPlayerEntry(*deletions, player), &QAction::triggered, this,
                [this, id = player.id] { workspace().actions.request(DeletePlayer{id}); });
    }

    menu.addSeparator();
    menu.addAction(tr("My &Name and Picture…"), this, [this] { askAbout(workspace().players.current().id); });
    menu.addAction(tr("How &Much I Know"), this, [this] {
        workspace().players.setExperience(workspace().players.current().id, Experience::Unasked);
        NewGame blank;
        blank.seat(Color::White, workspace().players.current());
        workspace().actions.request(StartGame{blank});
    });
    menu.addAction(workspace().actions["family"]);
    menu.addAction(tr("&Add a Player…"), this, [this] { askAbout(std::nullopt); });
    for (QMenu* submenu : {removals, returns, deletions})
        if (!submenu->isEmpty())
            menu.addMenu(submenu);
}

void PlayerActions::askAbout(std::optional<PlayerId> player) {
    PlayerDialog dialog(workspace().players, player, &workspace().window);
    if (!workspace().prompts.run(dialog))
        return;
    if (!player)
        workspace().actions.trigger("play"); // where a new player is asked how much they know
    workspace().players.switchTo(dialog.player());
}

void PlayerActions::remove(const Player& player) {
    Players& players = workspace().players;
    const QString question =
        tr("Remove %1? Their games and progress are kept, and they can be brought back.");
    // Another window may change the players while the question is open.
    if (!workspace().ask(question.arg(player.label()), {tr("Remove")}) || !players.find(player.id) ||
        players.all().size() < 2)
        return;
    players.remove(player.id);
    const QString text = tr("%1 is removed. Their games and progress are kept.").arg(player.label());
    workspace().say({text, Message::Tone::Plain, tr("Bring back"),
                     [&players, id = player.id] { players.bringBack(id); }});
    // They may be brought back or deleted on another page, or in another window.
    for (MessageLine* line : workspace().window.findChildren<MessageLine*>())
        if (line->text() == text)
            connect(&players, &Players::changed, line, [&players, line, text, id = player.id] {
                if (line->text() == text && std::ranges::count(players.removed(), id, &Player::id) == 0)
                    line->say({});
            });
}

void PlayerActions::watchFrontGame() {
    disconnect(frontWatch_);
    frontHelp_ = {};
    if (const Document* front = workspace().documents.current()) {
        frontWatch_ = connect(&front->match(), &Match::changed, this, &PlayerActions::showHelpOfFrontGame);
        showHelpOfFrontGame();
    }
}

void PlayerActions::showHelpOfFrontGame() {
    const auto help = workspace().documents.current()->match().state().lineup.help;
    if (help == frontHelp_)
        return;
    frontHelp_ = help;
    showHelp(help);
}

void PlayerActions::showHelp(const ByColor<std::optional<Help>>& help) {
    for (const Color side : bothColors)
        preferredHelp_[side] = help[side].value_or(preferredHelp_[side]);
    workspace().settings.change([this](Preferences& preferences) { preferences.help = preferredHelp_; });
}

void PlayerActions::keepChosenHelp() {
    const ByColor<Help> before = std::exchange(preferredHelp_, workspace().settings->help);
    const ByColor<Help> chosen = preferredHelp_;
    Document* front = workspace().documents.current();
    if (chosen == before || front == nullptr)
        return;
    Lineup lineup = front->match().state().lineup;
    for (const Color side : bothColors)
        if (lineup.help[side])
            lineup.help[side] = chosen[side];
    front->match().setLineup(lineup);
    for (const Color side : bothColors)
        if (const auto id = lineup.players[side];
            id && chosen[side] != before[side] && workspace().players.find(*id))
            workspace().players.setHelp(*id, chosen[side]);
}

void PlayerActions::updateOpenGames() {
    const DocumentManager& documents = workspace().documents;
    for (int index = 0; index < documents.count(); ++index)
        for (const Color side : bothColors)
            updateSeat(documents.at(index), side);
    known_ = workspace().players.all();
}

/// A game that is still going on follows a new name or level of help.
void PlayerActions::updateSeat(Document& document, Color side) {
    Match& match = document.match();
    Lineup lineup = match.state().lineup;
    const auto before = std::ranges::find(known_, lineup.players[side].value_or(PlayerId()), &Player::id);
    if (before == known_.end() || !workspace().players.find(before->id) || match.isOverAtHead())
        return;
    const Player now = *workspace().players.find(before->id);
    if (now.name != before->name && !match.isRefereed()) {
        GameRecord record = match.game().record();
        record.tags.set(side == Color::White ? "White" : "Black", now.name.toStdString());
        DocumentManager& documents = workspace().documents;
        // A new name is no work to keep, so a blank game stays blank.
        if (document.isBlank() && &document == documents.current())
            documents.replace(
                document, {record, match.state().mode, match.state().machines, lineup, {}, document.view()});
        else
            match.game().setHeader(record.tags, record.result);
    }
    if (now.help != before->help) {
        lineup.help[side] = now.help;
        match.setLineup(lineup);
    }
}

} // namespace sightline
