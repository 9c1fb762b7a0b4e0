#include "ui/features/play/GameActions.h"

#include "document/DocumentManager.h"
#include "ui/features/play/EditorPage.h"
#include "ui/shell/Tabs.h"

#include <QDate>

namespace sightline {

GameActions::GameActions(Workspace& shared) : Feature(shared) {
    bind("new", {[this] { askForNewGame(std::nullopt); }});
    bind("setUp", {[this] {
             const Match& match = workspace().documents.current()->match();
             setUpPosition(match.game().position().setup());
         }});
    shared.actions.serve<Setup>("editPosition", [this](const Setup& setup) { setUpPosition(setup); });
    shared.actions.serve<Position>("playFrom", [this](const Position& from) { askForNewGame(from); });
    connect(&shared.documents, &DocumentManager::removed, this, &GameActions::ensureATab);
    ensureATab();
}

void GameActions::ensureATab() {
    if (workspace().documents.count() == 0)
        workspace().documents.add(contentOf({}));
}

Content GameActions::contentOf(const NewGame& chosen) const {
    Content content{.record = {GameTree(chosen.start)}, .machines = chosen.machines};
    Tags& tags = content.record.tags;
    tags.set("Date", QDate::currentDate().toString(Qt::ISODate).replace(u'-', u'.').toStdString());
    for (const Color side : bothColors)
        if (const auto& machine = chosen.machines[side])
            tags.set(side == Color::White ? "White" : "Black", machine->playerName());
    if (chosen.clocks)
        setTimeControls(tags, *chosen.clocks);
    content.view["bottom"] = chosen.bottom == Color::White ? "white" : "black";
    return content;
}

void GameActions::start(const NewGame& chosen) {
    DocumentManager& documents = workspace().documents;
    Document& current = *documents.current();
    const bool isPlayedHere = !current.isList() && current.origin().kind == Origin::Kind::None &&
                              current.match().state().mode == Match::Mode::Play &&
                              !current.match().isRefereed();
    if (!isPlayedHere)
        return workspace().tabs.showTab(documents.add(contentOf(chosen)));
    const bool wasInProgress = current.isInProgress();
    workspace().tabs.showTab(documents.replace(current, contentOf(chosen)));
    if (wasInProgress)
        workspace().say({tr("Your last game is kept under Games."), Message::Tone::Plain, tr("Open it again"),
                         [this] { workspace().actions.request({"reopenTab"}); }});
}

void GameActions::askForNewGame(const std::optional<Position>& from) {
    NewGameDialog dialog(workspace().settings->newGame, workspace().engines, from, &workspace().window);
    if (!workspace().prompts.run(dialog))
        return;
    NewGameChoices choices = dialog.choices();
    if (choices.opponent == NewGameChoices::Opponent::Remote)
        return workspace().actions.request({"host"});
    if (from) // that colour was for this position only
        choices.colour = workspace().settings->newGame.colour;
    workspace().settings.change([&](Preferences& preferences) { preferences.newGame = choices; });
    start(dialog.game());
}

void GameActions::setUpPosition(const Setup& setup) {
    if (editorPage_ == nullptr) {
        editorPage_ = new EditorPage(workspace().art, &workspace().pages);
        connect(editorPage_, &EditorPage::finished, this, &GameActions::askForNewGame);
    }
    const GamePage* game = workspace().tabs.currentGame();
    editorPage_->edit(setup, game != nullptr ? game->area().bottom() : Color::White);
    workspace().pages.showPage(editorPage_, "play");
}

PlayOnActions::PlayOnActions(Workspace& shared, GamePage& tab) : TabFeature(shared, tab) {
    bind("playFromHere", {[this] {
                              workspace().actions.request({"playFrom", game().position()});
                          },
                          [this] { return !endsGame(statusOf(game().position(), 1)); }});
    addButton("playFromHere", Qt::ToolButtonIconOnly,
              [this] { return match().state().recorded != Result::Unknown; });
}

} // namespace sightline
