#pragma once

#include "ui/features/library/ExplorerPanel.h"
#include "ui/features/library/GameTable.h"
#include "ui/shell/ActionGroup.h"

namespace sightline {

class CollectionPage;
class Document;
class GameList;
class Notebook;

/// Files of many games: their list, its export, and the explorer.
class CollectionActions : public ActionGroup {
    Q_OBJECT

public:
    CollectionActions(Workspace& shared, Document& document, Notebook& notebook, QMenu& fileMenu,
                      QMenu& studyMenu);

    GameTable& table() { return table_; }

private:
    void openLargeFile(const QString& path);
    void followDocument();
    void announce(const QString& path);
    void showList();
    void showPage();
    void showExplorer(bool shown);
    Shelf& shelfOf(ExplorerPanel::Source source);
    void openGame(Shelf& shelf, GameNumber number, std::optional<PositionKey> at);
    void openListed(GameNumber number);
    void exportListed();

    Document& document_;
    Notebook& notebook_;
    Shelf file_, famous_, myGames_;
    GameTable table_{file_};
    /// The game on the board, if it is one of the open file's.
    std::optional<GameNumber> current_;
    QAction* find_;
    QAction* explore_;
    GameList* list_ = nullptr;
    CollectionPage* page_ = nullptr;
    ExplorerPanel* explorer_ = nullptr;
};

} // namespace sightline
