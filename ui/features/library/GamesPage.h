#pragma once

#include "data/players/SavedFiles.h"
#include "teach/progress/SeasonStore.h"
#include "ui/features/library/Library.h"
#include "ui/shell/ListPage.h"

class QListWidget;

namespace sightline {

class UnfinishedGames;

/// The Games place: the player's own games, and the way to their files.
class GamesPage : public ListPage {
    Q_OBJECT

public:
    GamesPage(Library& library, const Workspace& workspace);
    ~GamesPage() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* buildFiles(Actions& actions);
    QWidget* buildEmptyState(Actions& actions);
    void listFiles();
    void showGamesOrTheirAbsence();

    QString folder_;
    Stored<RecentFiles> recent_;
    Stored<SavedFiles> saved_;
    Stored<SeasonChoice> season_;
    std::shared_ptr<OpenCollection> mine_;
    UnfinishedGames* unfinished_;
    QWidget* browser_;
    QWidget* empty_;
    QListWidget* files_ = nullptr;
    QWidget* noFiles_ = nullptr;
};

} // namespace sightline
