// bench-browse FILE FEN...: opens a large file in the real window, and prints "name value" lines. The first
// run on a file indexes it. With --save in place of the FENs, it times saving one game and searching again.
#include "collection/PositionSearch.h"
#include "document/DocumentManager.h"
#include "notation/Fen.h"
#include "profile/Players.h"
#include "record/PgnWriter.h"
#include "storage/GameFile.h"
#include "ui/features/library/ExplorerPanel.h"
#include "ui/features/library/GameBrowser.h"
#include "ui/features/play/GameActions.h"
#include "ui/shell/GamePage.h"
#include "ui/shell/Tabs.h"
#include "ui/window/MainWindow.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QTableView>
#include <QTest>

#include <algorithm>
#include <iostream>

using namespace sightline;

namespace {

double millisecondsOn(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Qt Test's own wait sleeps between its looks, which would count as stalls.
double millisecondsUntil(const std::function<bool()>& reached) {
    QElapsedTimer timer;
    timer.start();
    while (!reached())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return millisecondsOn(timer);
}

void timeSearch(const GameSet& games, int number, const Position& position) {
    std::vector<double> times;
    std::size_t hits = 0;
    for (int round = 0; round < 11; ++round) {
        QElapsedTimer timer;
        timer.start();
        hits = gamesReaching(games, position)->size();
        times.push_back(millisecondsOn(timer));
    }
    std::ranges::sort(times);
    std::cout << "search" << number << ' ' << times[5] << "\nhits" << number << ' ' << hits << '\n';
}

void timeMaterialSearch(const GameSet& games) {
    std::vector<double> times;
    std::size_t hits = 0;
    for (int round = 0; round < 5; ++round) {
        QElapsedTimer timer;
        timer.start();
        hits = selectGames(games, {.material = materialIn("KRP*-KRP*")}, Progress())->size();
        times.push_back(millisecondsOn(timer));
    }
    std::ranges::sort(times);
    std::cout << "material " << times[2] << "\nmaterialHits " << hits << '\n';
}

/// Adds a note to the middle game of a copy of the file, and searches that.
void timeSavingAndSearching(const QString& original) {
    const QString path = original + ".copy.pgn";
    Progress unwatched;
    copyFile(original, path, unwatched);
    Collection before(path, indexFolder());
    before.load(unwatched, usualThreads());
    const GameSet games = before.games();
    const GameRow& row = games[games.size() / 2].row;
    GameRecord record = *games.recordOf(row);
    record.tree.annotation(NodeId::Root).comment = "A note.";

    QElapsedTimer timer;
    timer.start();
    if (!putGame({{path, {}, *games.textOf(row), static_cast<qint64>(row.begin)}, pgnOf(record)}, unwatched))
        return;
    const double saving = millisecondsOn(timer);
    Collection after(path, indexFolder());
    if (!after.load(unwatched, usualThreads()) && gamesReaching(after.games(), record.tree.start()))
        std::cout << "save " << saving << "\nsearchAgain " << millisecondsOn(timer) - saving << '\n';
    removeFile(cacheStemOf(path, indexFolder()) + ".index");
    removeFile(path);
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (argc == 3 && QApplication::arguments().at(2) == "--save") {
        timeSavingAndSearching(argv[1]);
        return 0;
    }
    Settings settings;
    Prompts prompts;
    Players players;
    MainWindow window(settings, prompts, players);
    window.show();
    if (argc < 2 || !QTest::qWaitForWindowExposed(&window))
        return 2;
    QTest::qWait(200);

    double longestStall = 0;
    QElapsedTimer sinceTick;
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, [&] {
        longestStall = std::max(longestStall, millisecondsOn(sinceTick));
        sinceTick.start();
    });
    ticker.start(1);
    sinceTick.start();

    QElapsedTimer opening;
    opening.start();
    window.workspace().tabs.showTab(window.workspace().documents.add(Content::list(argv[1])));
    GameTable& table = window.feature<Library>().openFiles().front()->table;
    const auto settle = [&table] { return millisecondsUntil([&table] { return !table.isBusy(); }); };
    millisecondsUntil([&] { return table.rowCount() > 0 || !table.isBusy(); });
    auto* page = window.findChild<GameBrowser*>();
    page->repaint();
    std::cout << "first " << millisecondsOn(opening) << '\n';
    settle();
    std::cout << "open " << millisecondsOn(opening) << '\n';

    page->findChild<QTableView*>()->sortByColumn(static_cast<int>(GameColumn::White), Qt::AscendingOrder);
    std::cout << "sort " << settle() << '\n';
    page->clearFilters();
    page->findChild<QLineEdit*>()->setText("tal");
    std::cout << "filter " << settle() << '\n';
    page->clearFilters();
    window.feature<GameActions>().start({});
    window.findChild<QAction*>("explorer")->trigger();
    const auto explored = [&window] { return !window.findChild<ExplorerPanel*>()->isBusy(); };
    millisecondsUntil(explored);
    window.workspace().tabs.currentGame()->area().input().type("e4");
    std::cout << "explore " << millisecondsUntil(explored) << '\n';
    table.setQuery({.names = {{"", "tal"}}});
    millisecondsUntil(explored);
    window.workspace().tabs.currentGame()->area().input().type("c5");
    std::cout << "exploreFiltered " << millisecondsUntil(explored) << "\nstall " << longestStall << '\n';
    timeMaterialSearch(table.collection().games());

    for (int index = 2; index < argc; ++index)
        timeSearch(table.collection().games(), index - 2, *readFen(argv[index]));
}
