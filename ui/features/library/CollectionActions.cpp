#include "ui/features/library/CollectionActions.h"

#include "collection/Export.h"
#include "library/FamousGames.h"
#include "record/PgnWriter.h"
#include "ui/features/files/Document.h"
#include "ui/features/files/Notebook.h"
#include "ui/features/library/CollectionPage.h"
#include "ui/features/library/GameList.h"

#include <QFileInfo>
#include <QMenu>

namespace sightline {

CollectionActions::CollectionActions(Workspace& shared, Document& document, Notebook& notebook,
                                     QMenu& fileMenu, QMenu& studyMenu)
    : ActionGroup(shared), document_(document), notebook_(notebook),
      find_(add(fileMenu, {"findGames", tr("Find Games in the Fi&le"), {Qt::CTRL | Qt::Key_L}},
                [this] { showPage(); })),
      explore_(addForGame(
          studyMenu, {"explorer", tr("E&xplorer"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E}, "search"}, [] {})) {
    find_->setEnabled(false);
    explore_->setCheckable(true);
    barInSharedGames(explore_);
    connect(explore_, &QAction::toggled, this, &CollectionActions::showExplorer);
    connect(&document, &Document::largeFileRequested, this, &CollectionActions::openLargeFile);
    connect(&document, &Document::sourceChanged, this, &CollectionActions::followDocument);
    connect(&game(), &Game::loaded, this, [this] { current_.reset(); });
}

void CollectionActions::openLargeFile(const QString& path) {
    announce(path);
    file_.openFile(path);
    current_.reset();
    showList();
    showPage();
}

/// Another file starts without the last one's filters.
void CollectionActions::announce(const QString& path) {
    find_->setEnabled(true);
    if (path == file_.path() && !file_.isEmpty())
        return;
    if (page_ != nullptr)
        page_->clearFilters();
    if (explorer_ != nullptr)
        explorer_->offerFile(path.isEmpty() ? tr("Pasted games") : QFileInfo(path).fileName());
}

void CollectionActions::followDocument() {
    const Document::Source& source = document_.source();
    const bool several = source.file && source.file->games().size() > 1;
    if (several && source.file != file_.heldFile()) {
        announce(source.path);
        file_.hold(source.path, source.file);
    }
    if (several && source.index)
        current_ = static_cast<GameNumber>(*source.index);
    file_.refresh();
    showList();
}

void CollectionActions::showList() {
    if (list_ == nullptr && current_) {
        list_ = new GameList(table_, &workspace().gamePage);
        workspace().gamePage.addPanel(list_, GamePage::Place::Top);
        connect(list_, &GameList::chosen, this, &CollectionActions::openListed);
        connect(list_, &GameList::searchRequested, this, &CollectionActions::showPage);
    }
    if (list_ != nullptr) {
        list_->setVisible(current_ && !explore_->isChecked()); // the column has no room for both
        list_->setCurrent(current_);
    }
}

void CollectionActions::showPage() {
    if (page_ == nullptr) {
        page_ = new CollectionPage(table_, &workspace().pages);
        connect(page_, &CollectionPage::chosen, this, &CollectionActions::openListed);
        connect(page_, &CollectionPage::exportRequested, this, &CollectionActions::exportListed);
        connect(page_, &CollectionPage::closed, &workspace().pages, &Pages::showGame);
    }
    file_.refresh();
    page_->setBoardPosition(game().position());
    workspace().pages.showPage(page_);
}

void CollectionActions::showExplorer(bool shown) {
    if (explorer_ == nullptr) {
        explorer_ =
            new ExplorerPanel(workspace().gamePage, workspace().settings,
                              [this](ExplorerPanel::Source source) -> Shelf& { return shelfOf(source); });
        if (!file_.isEmpty())
            explorer_->offerFile(file_.name());
        workspace().gamePage.addPanel(explorer_, GamePage::Place::SharingWithSheet);
        connect(explorer_, &ExplorerPanel::closeRequested, explore_, &QAction::toggle);
        connect(explorer_, &ExplorerPanel::gameChosen, this, [this](Shelf& shelf, GameNumber number) {
            openGame(shelf, number, game().position().key());
        });
    }
    explorer_->setVisible(shown);
    showList();
}

Shelf& CollectionActions::shelfOf(ExplorerPanel::Source source) {
    if (source == ExplorerPanel::Source::OpenFile)
        return file_;
    if (source == ExplorerPanel::Source::MyGames) {
        notebook_.flush();
        myGames_.isEmpty() ? myGames_.openFile(notebook_.gamesPath()) : myGames_.refresh();
        return myGames_;
    }
    if (famous_.isEmpty()) {
        std::string text;
        for (const FamousGame& famous : famousGames())
            text += pgnOf(famous.record) + '\n';
        Progress unwatched;
        famous_.hold({}, std::make_shared<const PgnFile>(std::move(text), unwatched));
    }
    return famous_;
}

void CollectionActions::openListed(GameNumber number) {
    const auto& position = table_.query().position;
    openGame(file_, number, position ? std::optional(position->key()) : std::nullopt);
}

void CollectionActions::openGame(Shelf& shelf, GameNumber number, std::optional<PositionKey> at) {
    const auto arrive = [this, number, at, listed = &shelf == &file_] {
        if (listed)
            current_ = number;
        if (at)
            game().goTo(nodeReaching(game().tree(), *at));
        showList();
    };
    if (&shelf == &famous_)
        return document_.openCopy(famousGames().at(number).record, arrive);
    if (shelf.heldFile())
        return document_.openGame({shelf.path(), shelf.heldFile(), number}, arrive);

    const GameRow row = shelf.games()[number].row;
    const auto text = shelf.games().textOf(row);
    if (!text) {
        shelf.recover();
        return workspace().report(tr("%1 has changed on disk, and is being read again.").arg(shelf.name()));
    }
    Progress unwatched;
    const auto alone = std::make_shared<const PgnFile>(*text, unwatched);
    if (shelf.games().isCopy())
        document_.openCopy(alone->record(0), arrive);
    else
        document_.openGame({shelf.path(), alone, 0, static_cast<qint64>(row.begin)}, arrive);
}

void CollectionActions::exportListed() {
    const QString path = workspace().fileToSave(tr("Selection"), "pgn", tr("Chess games (*.pgn)"));
    if (path.isEmpty())
        return;
    const QString name = QFileInfo(path).fileName();
    workspace().tasks.run(
        tr("Saving %1").arg(name),
        [games = file_.games(), numbers = table_.listed(), path](Progress& progress) {
            return exportGames(games, numbers, path, progress);
        },
        [this, name](const std::optional<FileError>& error) {
            if (!error) {
                workspace().pages.showGame();
                workspace().messages().say({tr("Saved %1.").arg(name), Message::Tone::Good});
            } else if (error->kind != FileError::Kind::Cancelled) {
                workspace().report(tr("Cannot save %1: %2.").arg(name, error->message));
            }
        });
}

} // namespace sightline
