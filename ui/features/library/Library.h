#pragma once

#include "ui/features/library/GameTable.h"
#include "ui/features/library/ListedGames.h"
#include "ui/shell/Desk.h"
#include "ui/shell/Feature.h"

namespace sightline {

class Document;
class Match;
struct Content;

/// A file's games with their filter. Its list, and the tabs of its games, share one.
struct OpenCollection {
    LoadedCollection games;
    GameTable table{games};
};

/// The collections that the window has open, and the Games place.
class Library : public Feature {
    Q_OBJECT

public:
    explicit Library(Workspace& shared);

    /// It stays open for as long as anyone holds it.
    std::shared_ptr<OpenCollection> collectionAt(const QString& path, const Encoding& encoding = {});
    std::shared_ptr<OpenCollection> famousGames();
    std::shared_ptr<OpenCollection> myGames();
    /// The files that are open, the latest first, without My games.
    std::vector<std::shared_ptr<OpenCollection>> openFiles() const;

    /// The collection that the user last chose for the explorer, which stays open. Until they have chosen, it
    /// is the file that a tab remembers from an earlier run, or else null.
    std::shared_ptr<OpenCollection> reference(const Document& tab);
    /// That one, or else the largest open file, or else the famous games.
    std::shared_ptr<OpenCollection> explored(const Document& tab);
    void setReference(const std::shared_ptr<OpenCollection>& collection, Document& tab);

    /// Of the game that was last in front.
    std::optional<Position> lastBoardPosition() const;

    /// Whether a file is being read or filtered.
    bool isBusy() const;

    Page* makeListPage(Document& document);
    /// For editing: Save writes it back. It opens at the position that the list's filters found.
    void openListed(OpenCollection& collection, GameNumber number, Document* reuse = nullptr);
    /// For looking at: it has a tab of its own, and trying moves in it is not work.
    void openReference(LoadedCollection& games, GameNumber number, PositionKey at);
    /// Fills the menu with ever longer stretches of the game, from the position at the match's cursor, each
    /// of which can be added to that match.
    void offerMerging(LoadedCollection& games, GameNumber number, Match& into, QMenu& menu);
    ListedGames& listedGames() { return listedGames_; }
    /// Where its filters are. It is a file's, or My games.
    void showList(const QString& path, const Encoding& encoding);

signals:
    /// Some file's filters let other games through now.
    void listChanged();

private:
    std::optional<Content> contentOf(LoadedCollection& games, GameNumber number);
    void show(Document& document, std::optional<PositionKey> at);
    void keepFiltersOf(OpenCollection& collection);
    void showGamesPlace();
    QString myGamesPath() const;

    std::vector<std::weak_ptr<OpenCollection>> files_;
    std::shared_ptr<OpenCollection> famous_;
    std::shared_ptr<OpenCollection> reference_;
    ListedGames listedGames_;
    StoredDesk desk_;
    QPointer<Document> lastGame_;
    Page* gamesPlace_ = nullptr;
};

} // namespace sightline
