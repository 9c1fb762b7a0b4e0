#include "ui/features/library/Library.h"

#include "chess/pgn/PgnWriter.h"
#include "chess/pgn/Sheet.h"
#include "data/collection/PositionSearch.h"
#include "data/famous/FamousGames.h"
#include "data/text/QtText.h"
#include "play/document/PlayerFiles.h"
#include "play/document/Stepping.h"
#include "play/match/AddedLines.h"
#include "ui/features/library/CollectionPage.h"
#include "ui/features/library/GamesPage.h"
#include "ui/kit/TaskBar.h"
#include "ui/shell/Tabs.h"

#include <QFileInfo>
#include <QMenu>

namespace sightline {
namespace {

/// In plies.
constexpr qsizetype longestMergeShown = 12;
constexpr qsizetype pliesBetweenMergeOffers = 4;

} // namespace

Library::Library(Workspace& shared)
    : Feature(shared), listedGames_(shared), desk_(shared.documents.folder()) {
    bindPlace("games", [this] { showGamesPlace(); });
    connect(&shared.pages, &Pages::frontChanged, this, [this] {
        if (Document* current = workspace().documents.current(); current != nullptr && !current->isList())
            lastGame_ = current;
    });
    connect(&shared.documents, &DocumentManager::fileWritten, this, [this](const QString& path) {
        // My games is written while a note is typed, and is read again only for someone who is looking at it.
        const Document* current = workspace().documents.current();
        const bool inView = workspace().pages.front() == gamesPlace_ ||
                            (current != nullptr && current->origin().place.path == path);
        if (path == myGamesPath() && !inView)
            return;
        for (const auto& held : files_)
            if (const auto open = held.lock(); open && open->games.path() == path)
                open->games.refresh();
    });
}

std::shared_ptr<OpenCollection> Library::collectionAt(const QString& path, const Encoding& encoding) {
    std::erase_if(files_, [](const auto& held) { return held.expired(); });
    for (const auto& held : files_) {
        auto open = held.lock();
        if (open->games.path() != path)
            continue;
        if (open->games.encoding() == encoding)
            open->games.refresh();
        else
            open->games.openFile(path, encoding);
        return open;
    }
    auto opened = std::make_shared<OpenCollection>();
    opened->games.openFile(path, encoding);
    keepFiltersOf(*opened);
    files_.insert(files_.begin(), opened);
    return opened;
}

void Library::keepFiltersOf(OpenCollection& collection) {
    const QString key = "filters " + collection.games.path();
    GameTable& table = collection.table;
    const ListFilters remembered = ListFilters::fromJson(desk_.recall(key).toObject());
    GameQuery query;
    remembered.applyTo(query);
    table.setFilters(remembered, query);
    connect(&table, &GameTable::updated, this, &Library::listChanged);
    connect(&table, &GameTable::filtersChanged, this, [this, key, &table] {
        const QJsonObject typed = table.filters().toJson();
        desk_.remember(key, typed.isEmpty() ? QJsonValue(QJsonValue::Undefined) : typed);
    });
}

std::shared_ptr<OpenCollection> Library::famousGames() {
    if (!famous_) {
        std::string text;
        for (const FamousGame& famous : sightline::famousGames())
            text += pgnOf(famous.record) + '\n';
        famous_ = std::make_shared<OpenCollection>();
        famous_->games.openText(std::move(text));
    }
    return famous_;
}

QString Library::myGamesPath() const {
    const QString& folder = workspace().documents.folder();
    return folder.isEmpty() ? QString() : sightline::myGamesPath(folder);
}

std::shared_ptr<OpenCollection> Library::myGames() {
    return collectionAt(myGamesPath());
}

std::vector<std::shared_ptr<OpenCollection>> Library::openFiles() const {
    std::vector<std::shared_ptr<OpenCollection>> open;
    for (const auto& held : files_)
        if (auto each = held.lock(); each && each->games.path() != myGamesPath())
            open.push_back(std::move(each));
    return open;
}

std::shared_ptr<OpenCollection> Library::reference(const Document& tab) {
    const QString path = tab.view().value("reference").toString();
    if (!reference_ && !path.isEmpty() && QFileInfo(path).isFile())
        reference_ = collectionAt(path, rememberedEncoding(path, workspace().documents.folder()));
    return reference_;
}

std::shared_ptr<OpenCollection> Library::explored(const Document& tab) {
    if (auto chosen = reference(tab))
        return chosen;
    const auto files = openFiles();
    const auto sizeOf = [](const auto& file) { return QFileInfo(file->games.path()).size(); };
    return files.empty() ? famousGames() : std::ranges::max(files, {}, sizeOf);
}

void Library::setReference(const std::shared_ptr<OpenCollection>& collection, Document& tab) {
    reference_ = collection;
    tab.setView("reference", collection->games.path());
}

void Library::showList(const QString& path, const Encoding& encoding) {
    if (path == myGamesPath())
        showGamesPlace();
    else
        workspace().tabs.showTab(workspace().documents.open(Content::list(path, encoding)));
}

std::optional<Position> Library::lastBoardPosition() const {
    return lastGame_ ? std::optional(lastGame_->match().game().position()) : std::nullopt;
}

bool Library::isBusy() const {
    return std::ranges::any_of(
        files_, [](const auto& held) { return !held.expired() && held.lock()->table.isBusy(); });
}

Page* Library::makeListPage(Document& document) {
    const GamePlace& place = document.origin().place;
    return new CollectionPage(*this, collectionAt(place.path, place.encoding), &workspace().pages);
}

void Library::showGamesPlace() {
    if (gamesPlace_ == nullptr)
        gamesPlace_ = new GamesPage(*this, workspace());
    workspace().pages.showPage(gamesPlace_, "games");
}

std::optional<Content> Library::contentOf(LoadedCollection& games, GameNumber number) {
    const GameRow row = games.games()[number].row;
    const auto text = games.games().textOf(row);
    if (!text) {
        games.recover();
        workspace().report(tr("%1 has changed on disk, and is being read again.").arg(games.name()));
        return std::nullopt;
    }
    const Encoding encoding = games.games().isCopy() ? Encoding() : games.games().encoding();
    Content content =
        Content::ofFile({games.path(), encoding, *text, static_cast<qint64>(row.begin)}, number);
    if (games.isReadOnly())
        return Content::copy(std::move(content.record));
    return content;
}

void Library::openListed(OpenCollection& collection, GameNumber number, Document* reuse) {
    auto content = contentOf(collection.games, number);
    if (!content)
        return;
    const QString error = qt(collection.games.games()[number].error());
    const GameTree& tree = content->record.tree;
    const auto found = nodeFoundBy(collection.table.query(), tree);
    const auto at = found ? std::optional(tree[*found].position.key()) : std::nullopt;
    // A game of a compressed file has no origin to say where it is listed.
    content->view["list"] = collection.games.path();
    content->view["row"] = static_cast<qint64>(number);
    show(openAsStep(workspace().documents, std::move(*content), collection.games.path(), reuse), at);
    if (!error.isEmpty())
        workspace().report(tr("This game is cut short. Its PGN text has an error on %1.").arg(error));
}

void Library::openReference(LoadedCollection& games, GameNumber number, PositionKey at) {
    if (auto content = contentOf(games, number)) {
        Content reference = Content::reference(std::move(content->record));
        show(openAsStep(workspace().documents, std::move(reference), QStringLiteral("explorer")), at);
    }
}

void Library::offerMerging(LoadedCollection& games, GameNumber number, Match& into, QMenu& menu) {
    const auto content = contentOf(games, number);
    if (!content)
        return;
    const GameRecord& record = content->record;
    const ListedGame game = games.games()[number];
    const auto name = [&game](Color side) {
        return game.player(side).empty() ? QStringLiteral("?") : qt(game.player(side));
    };
    QStringList source{QStringLiteral("%1 – %2").arg(name(Color::White), name(Color::Black)),
                       qt(game.event()), qt(textOf(game.row.date)).left(4), qt(pgnOf(record.result))};
    source.removeAll(QString());
    const NodeId from = nodeReaching(record.tree, into.game().position().key());
    const auto offer = [&](const QString& text, const GameTree& lines, NodeId first) {
        menu.addAction(text, &into, [this, &into, lines, first, source] {
            if (lines[first].position.key() != into.game().position().key())
                return; // a machine has moved meanwhile
            const bool added = addLinesAtCursor(into, lines, first, source.join(", ").toStdString());
            workspace().say({added ? tr("Merged into this game: %1.").arg(source.front())
                                   : tr("The game has all of that already.")});
        });
    };
    GameTree shown(record.tree[from].position);
    NodeId last = NodeId::Root;
    QStringList moves;
    for (auto next = record.tree.next(from); next && moves.size() < longestMergeShown;
         next = record.tree.next(*next)) {
        const bool numbered = moves.isEmpty() || shown[last].position.sideToMove() == Color::White;
        last = shown.add(last, record.tree[*next].move);
        moves << qt(
            (numbered ? numberedLabelOf : labelOf)(shown, last, workspace().settings->sheet.notation));
        if (moves.size() % pliesBetweenMergeOffers == 0 || !record.tree.next(*next))
            offer(moves.join(u' '), shown, NodeId::Root);
    }
    menu.addSeparator();
    offer(tr("The Rest of the Game, with Its Notes"), record.tree, from);
}

void Library::show(Document& document, std::optional<PositionKey> at) {
    Game& game = document.match().game();
    if (at)
        game.goTo(nodeReaching(game.tree(), *at));
    workspace().tabs.showTab(document);
}

} // namespace sightline
