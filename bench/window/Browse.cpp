#include "bench/window/Benchmarks.h"
#include "bench/window/ShownWindow.h"
#include "bench/window/Timing.h"
#include "chess/notation/Fen.h"
#include "chess/pgn/PgnWriter.h"
#include "data/collection/PositionSearch.h"
#include "data/storage/GameFile.h"
#include "play/document/DocumentManager.h"
#include "ui/features/library/ExplorerPanel.h"
#include "ui/features/library/GameBrowser.h"
#include "ui/features/play/GameActions.h"
#include "ui/shell/GamePage.h"
#include "ui/shell/Tabs.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QTableView>
#include <QTest>

#include <algorithm>
#include <iostream>

namespace sightline {
namespace {

void timeSearch(const GameSet& games, qsizetype number, const Position& position) {
    std::size_t hits = 0;
    const double time = medianMilliseconds(11, [&] { hits = gamesReaching(games, position)->size(); });
    std::cout << "search" << number << ' ' << time << "\nhits" << number << ' ' << hits << '\n';
}

void timeMaterialSearch(const GameSet& games) {
    std::size_t hits = 0;
    const GameQuery query{.material = materialIn("KRP*-KRP*")};
    const double time = medianMilliseconds(5, [&] { hits = selectGames(games, query, Progress())->size(); });
    std::cout << "material " << time << "\nmaterialHits " << hits << '\n';
}

/// As in the window, the list stays open while the game is saved, and a new one then takes its place.
bool timeSaving(std::string_view name, std::optional<Collection>& list, const GamePlace& place,
                const GameRecord& record) {
    Progress unwatched;
    QElapsedTimer timer;
    timer.start();
    if (!putGame({place, pgnOf(record)}, unwatched))
        return false;
    const double saving = millisecondsOn(timer);
    list.emplace(place.path, indexFolder());
    if (list->load(unwatched, usualThreads()) || !gamesReaching(list->games(), record.tree.start()))
        return false;
    std::cout << name << ' ' << saving << '\n' << name << "Search " << millisecondsOn(timer) - saving << '\n';
    return true;
}

} // namespace

/// Adds a game to a copy of the file, then a note to its middle game, and searches after each.
int benchSaving(Settings& /*settings*/, const QStringList& arguments) {
    const QString& original = arguments.first();
    const QString path = original + ".copy.pgn";
    Progress unwatched;
    std::cout << "copy " << medianMilliseconds(1, [&] { copyFile(original, path, unwatched); }) << '\n';
    std::optional<Collection> list(std::in_place, path, indexFolder());
    list->load(unwatched, usualThreads());
    const GameRow row = list->games()[list->games().size() / 2].row;
    GameRecord record = *list->games().recordOf(row);
    record.tree.annotation(NodeId::Root).comment = "A note.";

    const GamePlace middle{path, {}, *list->games().textOf(row), static_cast<qint64>(row.begin)};
    const bool saved = timeSaving("add", list, {path}, record) && timeSaving("change", list, middle, record);
    removeFile(cacheStemOf(path, indexFolder()) + ".index");
    removeFile(path);
    return saved ? 0 : 1;
}

int benchBrowsing(Settings& settings, const QStringList& arguments) {
    ShownWindow shown(settings);
    MainWindow& window = shown.window;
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
    window.workspace().tabs.showTab(window.workspace().documents.add(Content::list(arguments.first())));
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
    page->findChild<QTableView*>()->sortByColumn(0, Qt::AscendingOrder);
    page->findChild<QLineEdit*>()->setText("tal");
    std::cout << "filter " << settle() << '\n';
    page->findChild<QLineEdit*>()->clear();
    window.feature<GameActions>().start({});
    window.findChild<QAction*>("explorer")->trigger();
    const auto explored = [&window] { return !window.findChild<ExplorerPanel*>()->isBusy(); };
    const auto timeExploring = [&](const QString& move) {
        QCoreApplication::processEvents();
        millisecondsUntil(explored);
        QElapsedTimer timer;
        timer.start();
        window.workspace().tabs.currentGame()->area().input().type(move);
        QCoreApplication::processEvents(); // the explorer hears of the move through the event loop
        millisecondsUntil(explored);
        return millisecondsOn(timer);
    };
    std::cout << "explore " << timeExploring("e4") << '\n';
    table.setFilters({}, {.names = {{"", "tal"}}});
    settle();
    std::cout << "exploreFiltered " << timeExploring("c5") << "\nstall " << longestStall << '\n';
    timeMaterialSearch(table.collection().games());

    for (qsizetype index = 1; index < arguments.size(); ++index)
        timeSearch(table.collection().games(), index - 1, *readFen(arguments[index].toStdString()));
    return 0;
}

} // namespace sightline
