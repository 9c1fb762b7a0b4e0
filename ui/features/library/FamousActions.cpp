#include "ui/features/library/FamousActions.h"

#include "data/players/Deeds.h"
#include "data/players/Players.h"
#include "play/document/DocumentManager.h"
#include "play/document/Stepping.h"
#include "teach/training/Guess.h"
#include "ui/features/library/FamousPage.h"
#include "ui/features/library/ReadingPanel.h"
#include "ui/sheet/MoveSheet.h"
#include "ui/shell/Requests.h"
#include "ui/shell/Tabs.h"

#include <QJsonArray>

#include <algorithm>

namespace sightline {
namespace {

/// The first of the chosen paths that holds the game, if any does.
QString idOfPathWith(const FamousGame& game) {
    for (const FamousPath& path : famousPaths())
        if (path.games.size() < famousGames().size() && std::ranges::count(path.games, &game) > 0)
            return path.id;
    return {};
}

} // namespace

FamousActions::FamousActions(Workspace& shared) : Feature(shared), log_(shared.players.currentFolder()) {
    bindPlace("famous", [this] { browse(); });
    shared.actions.serve<NoteGuessedGame>([this](const NoteGuessedGame& guessed) {
        if (const FamousGame* famous = famousGameOf(guessed.record))
            log_.change([title = famous->title](ReadingLog& log) { log.add(title); });
    });
}

void FamousActions::open(const FamousGame& famous, const QString& pathId) {
    Content content = Content::reference(famous.record);
    content.view["bottom"] = winnerOf(famous.record.result) == Color::Black ? "black" : "white";
    content.view["tools"] = QJsonArray{"reading"};
    content.view["path"] = pathId.isEmpty() ? idOfPathWith(famous) : pathId;
    workspace().tabs.showTab(openAsStep(workspace().documents, std::move(content), QStringLiteral("famous")));
    // A tab that is used again keeps the tools that it had.
    GamePage* tab = workspace().tabs.currentGame();
    const Handler& note = *tab->handlers().find("reading");
    if (!note.checked())
        note.run();
}

void FamousActions::browse() {
    if (page_ == nullptr) {
        auto* page =
            new FamousPage(workspace().art, log(), !workspace().settings->simple, &workspace().pages);
        connect(page, &FamousPage::chosen, this, &FamousActions::open);
        connect(page, &FamousPage::chosenToGuess, this, [this](const FamousGame& famous) {
            workspace().actions.request(GuessSetting{famous.record});
        });
        page_ = page;
    }
    workspace().pages.showPage(page_, "famous");
}

ReadingActions::ReadingActions(Workspace& shared, GamePage& tab, FamousActions& famous)
    : TabFeature(shared, tab), famous_(famous) {
    bindTool("reading", Tool::Rank::Reading, [this] { return makePanel(); });
    connect(&game(), &Game::loaded, this, [this] { sawKeyMove_ = false; });
    connect(&game(), &Game::cursorMoved, this, &ReadingActions::followReader);
}

ReadingPanel* ReadingActions::makePanel() {
    panel_ = new ReadingPanel(game(), workspace().settings, &page());
    const auto offerNext = [this] { panel_->setNextGame(nextGame()); };
    connect(&famous_.log(), &Store::changed, panel_, offerNext);
    connect(&document(), &Document::replaced, panel_, offerNext);
    connect(panel_, &ReadingPanel::nextGameWanted, this, &ReadingActions::goOn);
    connect(&page().moveField(), &MoveField::enteredNothing, panel_, [this] {
        if (panel_->isVisible())
            panel_->readOn();
    });
    connect(panel_, &ReadingPanel::shownOrHidden, this,
            [this] { page().sheet().setHidesNotes(panel_->isVisibleTo(&page())); });
    offerNext();
    return panel_;
}

/// A game counts as read when its key move and then its end have been seen, so a jump to the end is no
/// reading.
void ReadingActions::followReader() {
    const FamousGame* famous = famousGameOf(game().record());
    if (famous == nullptr)
        return;
    const GameTree& tree = famous->record.tree;
    const PositionKey here = game().position().key();
    sawKeyMove_ = sawKeyMove_ || here == tree[famous->keyNode].position.key();
    const Node& last = tree[tree.endOfLine(NodeId::Root)];
    if (sawKeyMove_ && here == last.position.key() && game().tree()[game().cursor()].ply == last.ply) {
        famous_.log().change([title = famous->title](ReadingLog& log) { log.add(title); });
        workspace().actions.request(Deed{Deed::Kind::Read, famous->title, true});
    }
}

const FamousGame* ReadingActions::nextGame() const {
    const FamousGame* current = famousGameOf(game().record());
    if (current == nullptr)
        return nullptr;
    const std::vector<FamousPath> paths = famousPaths();
    const auto path = std::ranges::find(paths, document().view().value("path").toString(), &FamousPath::id);
    return nextUnread(path == paths.end() ? paths.front() : *path, famous_.log()->titles, current);
}

void ReadingActions::goOn() {
    if (const FamousGame* next = nextGame())
        famous_.open(*next, document().view().value("path").toString());
    else
        famous_.browse();
}

} // namespace sightline
