#include "ui/features/play/GameActions.h"

#include "play/document/DocumentManager.h"
#include "play/match/Ratings.h"
#include "ui/features/play/EditorPage.h"
#include "ui/features/play/NewGameDialog.h"
#include "ui/shell/Requests.h"
#include "ui/shell/Tabs.h"

namespace sightline {
namespace {

/// Two people may simply begin on the first board, and never see the dialog.
bool isBetweenFriends(const Match& match) {
    const MatchState& state = match.state();
    return state.mode == Match::Mode::Play && !state.machines[Color::White] &&
           !state.machines[Color::Black] && match.game().tree().next(NodeId::Root);
}

} // namespace

GameActions::GameActions(Workspace& shared) : Feature(shared) {
    bind("new", {[this] {
             if (workspace().settings->simple)
                 workspace().actions.trigger("ladder");
             else
                 askForNewGame(std::nullopt);
         }});
    bind("setUp", {[this] {
             const Match& match = workspace().documents.current()->match();
             setUpPosition({match.game().position().setup()});
         }});
    bind("enterGame", {[this] { enterAGame(); }});
    shared.actions.serve<StartGame>([this](const StartGame& request) { start(request.game); });
    shared.actions.serve<EditPosition>([this](const EditPosition& request) { setUpPosition(request); });
    shared.actions.serve<PlayFrom>([this](const PlayFrom& request) { askForNewGame(request.position); });
    connect(&shared.documents, &DocumentManager::removed, this, &GameActions::ensureATab);
    ensureATab();
}

void GameActions::ensureATab() {
    if (workspace().documents.count() == 0)
        workspace().documents.add(contentOf(withAGuest(Position::initial())));
}

NewGame GameActions::withAGuest(const Position& from) const {
    NewGame game{from};
    game.seat(Color::White, workspace().players.current());
    return game;
}

Content GameActions::contentOf(const NewGame& chosen) {
    Content content{.record = chosen.record(), .machines = chosen.machines, .lineup = chosen.lineup};
    content.view["bottom"] = chosen.bottom == Color::White ? "white" : "black";
    return content;
}

void GameActions::enterAGame() {
    Content content = contentOf({});
    content.mode = Match::Mode::Study;
    Document& document = workspace().documents.open(std::move(content));
    document.match().beginEntering();
    workspace().tabs.showTab(document);
    workspace().say({tr("Type the moves, one at a time or a whole line, or play them on the board.")});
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
    if (wasInProgress && !workspace().settings->simple)
        workspace().say({tr("Your last game is kept under Games."), Message::Tone::Plain, tr("Open it again"),
                         [this] { workspace().actions.trigger("reopenTab"); }});
}

bool GameActions::askForNewGame(const std::optional<Position>& from) {
    Ratings ratings(workspace().players);
    const NewGameDialog::Models models{workspace().players, ratings, workspace().engines};
    Preferences offered = *workspace().settings;
    if (isBetweenFriends(workspace().documents.current()->match()))
        offered.newGame.opponent = NewGameChoices::Opponent::Friend;
    NewGameDialog dialog(offered, models, from, &workspace().window);
    if (!workspace().prompts.run(dialog))
        return false;
    if (dialog.choices().opponent == NewGameChoices::Opponent::Remote) {
        workspace().actions.trigger("host");
        return false;
    }
    workspace().settings.change([&](Preferences& preferences) {
        preferences.newGame = dialog.choices();
        preferences.liveCoach = dialog.wantsLiveCoach();
    });
    start(dialog.game());
    return true;
}

void GameActions::setUpPosition(const EditPosition& request) {
    if (editorPage_ == nullptr) {
        editorPage_ = new EditorPage(workspace().art, workspace().documents.folder(), &workspace().pages);
        connect(editorPage_, &EditorPage::playRequested, this, [this](const Position& position) {
            if (askForNewGame(position))
                editorPage_->discardDraft();
        });
        connect(editorPage_, &EditorPage::done, this, [this](const Position& position, Color bottom) {
            workspace().tabs.showTab(
                workspace().documents.open(contentOf({.start = position, .bottom = bottom})));
        });
    }
    const GamePage* game = workspace().tabs.currentGame();
    editorPage_->edit(request, game != nullptr ? game->area().bottom() : Color::White);
    workspace().pages.showPage(editorPage_, "play");
}

PlayOnActions::PlayOnActions(Workspace& shared, GamePage& tab) : TabFeature(shared, tab) {
    bind("playFromHere", {[this] { workspace().actions.request(PlayFrom{game().position()}); },
                          [this] { return !endsGame(statusOf(game().position(), 1)); }});
    addButton("playFromHere", Qt::ToolButtonIconOnly,
              [this] { return match().state().recorded != Result::Unknown; });
}

} // namespace sightline
