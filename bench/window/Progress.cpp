#include "bench/window/Benchmarks.h"
#include "bench/window/ShownWindow.h"
#include "bench/window/Timing.h"
#include "chess/pgn/Comment.h"
#include "chess/pgn/PgnWriter.h"
#include "chess/pgn/TimeControl.h"
#include "chess/rules/MoveGen.h"
#include "ui/features/progress/SeasonKeeper.h"
#include "ui/kit/TaskBar.h"

#include <QFile>
#include <QJsonDocument>
#include <QLabel>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTemporaryDir>
#include <QTest>
#include <QTimeZone>

#include <future>
#include <random>
#include <thread>

namespace sightline {
namespace {

/// Seventy random plies with clocks, as long a text as lichess sends for a game.
GameRecord onlineGame(int number) {
    constexpr int plies = 70;
    std::mt19937 random(static_cast<unsigned>(number));
    const QDateTime start = QDateTime({2020, 1, 1}, {0, 0}, QTimeZone::utc()).addSecs(qint64{number} * 3000);
    const std::string day = start.toString("yyyy.MM.dd").toStdString();
    GameRecord record{.result = number % 3 == 0 ? Result::BlackWins : Result::WhiteWins};
    for (const Tag& tag :
         std::vector<Tag>{{"Site", "https://lichess.org/" + std::to_string(10'000'000 + number)},
                          {"Date", day},
                          {"White", "Otter"},
                          {"Black", "heron" + std::to_string(number)},
                          {"WhiteElo", "1500"},
                          {"TimeControl", "300+0"},
                          {"UTCDate", day},
                          {"UTCTime", start.toString("hh:mm:ss").toStdString()}})
        record.tags.add(tag);
    NodeId end = NodeId::Root;
    for (int ply = 0; ply < plies; ++ply) {
        const auto moves = legalMoves(record.tree[end].position);
        if (moves.empty())
            break;
        end = record.tree.add(end, moves[random() % moves.size()]);
        record.tree.annotation(end).comment =
            withCommand({}, "clk", clockCommandOf(std::chrono::seconds(300 - 4 * ply)));
    }
    return record;
}

/// Without waiting for the disk, as the stores would.
void appendQuickly(const QString& path, QJsonObject json) {
    makeFolderFor(path);
    json["version"] = 1;
    QFile file(path);
    if (!file.open(QIODevice::Append) ||
        file.write(QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n') < 0)
        qFatal("%s cannot be written", qPrintable(path));
}

/// Each game has five mistakes.
void writeReviewedGames(const QString& folder, const OnlineAccount& account, int count) {
    std::string text;
    for (int number = 0; number < count; ++number) {
        const GameRecord record = onlineGame(number);
        text += pgnOf(record) + '\n';
        FullReport full{{80.0, {}, Swings{{{{{1, 10}, {3, 20}, {1, 5}}}}, {1, 2}, true}}};
        for (int index = 0; index < 5; ++index) {
            const Move first = record.tree[*record.tree.next(NodeId::Root)].move;
            full.cards.push_back(
                {record.tree.start(), first, first, static_cast<Motif>((number + index) % 12)});
            full.report.mistakes.push_back({});
        }
        appendQuickly(folder + "/season/" + GameFacts::of(record, Color::White).id + ".json", full.toJson());
    }
    makeFolderFor(fetchedGamesPath(folder, account));
    writeFile(fetchedGamesPath(folder, account), text);
    Stored<SeasonChoice>::write(folder, [account](SeasonChoice& choice) { choice.accounts = {account}; });
}

void writeYearsOfDeeds(const QString& folder, int years) {
    constexpr int deedsADay = 60;
    for (int back = 0; back < 365 * years; ++back) {
        const QString day = QDate::currentDate().addDays(-back).toString(Qt::ISODate);
        for (int index = 0; index < deedsADay; ++index)
            appendQuickly(folder + "/log/" + day.left(7) + ".jsonl",
                          {{"at", day + "T12:00:00"}, {"did", "puzzle"}, {"what", QString::number(index)}});
    }
}

double peakMegabytes() {
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf("VmHWM:") + 6).simplified().split(' ').value(0).toDouble() / 1024;
}

/// Answers on loopback as lichess would, and as fast as it is read: with all the games, and then the latest.
void serveGames(int count, std::promise<quint16>& port) {
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    port.set_value(server.serverPort());
    for (const int first : {0, count - 1}) {
        server.waitForNewConnection(-1);
        QTcpSocket* socket = server.nextPendingConnection();
        socket->waitForReadyRead(-1);
        socket->write("HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n");
        for (int number = first; number < count; ++number) {
            socket->write(QByteArray::fromStdString(pgnOf(onlineGame(number)) + "\n\n"));
            while (socket->bytesToWrite() > 0 && socket->waitForBytesWritten(-1)) {
            }
        }
        socket->disconnectFromHost();
    }
}

} // namespace

int benchProgress(Settings& settings, const QStringList& arguments) {
    const int games = arguments.value(0, "10000").toInt();
    const QTemporaryDir home;
    qputenv("XDG_CACHE_HOME", home.filePath("cache").toUtf8());
    const QString folder = home.filePath("data");
    writeReviewedGames(folder, *OnlineAccount::typed(Site::Lichess, "otter"), games);
    writeYearsOfDeeds(folder, 5);
    std::printf(
        "| My progress, with %d reviewed games and five years of the log | ms | processor ms |\n|---|---|---|\n",
        games);
    constexpr int restarts = 5;
    for (int start = 0; start <= restarts; ++start) {
        const char* row = start == 0 ? "the first time ever" : "after a restart";
        ShownWindow shown(settings, folder);
        const auto isFilled = [&shown] {
            return std::ranges::any_of(shown.window.findChildren<QLabel*>(), [](const QLabel* label) {
                return label->text() == "Your mistakes" && label->isVisible();
            });
        };
        const double processor = cpuMilliseconds(CLOCK_PROCESS_CPUTIME_ID);
        std::fprintf(stderr, "T %.6f,", cpuMilliseconds(CLOCK_MONOTONIC) / 1000); // TMP
        const double time = medianMilliseconds(1, [&] {
            shown.window.workspace().actions.trigger("progress");
            millisecondsUntil(isFilled);
            QCoreApplication::processEvents();
        });
        std::fprintf(stderr, "%.6f\n", cpuMilliseconds(CLOCK_MONOTONIC) / 1000); // TMP
        std::printf("| %s | %.0f | %.0f |\n", row, time,
                    cpuMilliseconds(CLOCK_PROCESS_CPUTIME_ID) - processor);
    }
    return 0;
}

int benchFetching(Settings& settings, const QStringList& arguments) {
    const int games = arguments.value(0, "50000").toInt();
    const QTemporaryDir home;
    qputenv("XDG_CACHE_HOME", home.filePath("cache").toUtf8());
    std::promise<quint16> port;
    const std::jthread site(serveGames, games, std::ref(port));
    qputenv("SIGHTLINE_GAMES_SERVER", "http://127.0.0.1:" + QByteArray::number(port.get_future().get()));

    ShownWindow shown(settings, home.filePath("data"));
    shown.window.workspace().actions.trigger("progress");
    auto& keeper = shown.window.feature<SeasonKeeper>();
    millisecondsUntil([&keeper] { return keeper.season() != nullptr; });
    QTest::qWait(500);
    auto& application = *static_cast<WatchedApplication*>(QCoreApplication::instance());
    application.watching = true;
    std::printf("| %d games from a stand-in | s | peak MB | longest event, ms |\n|---|---|---|---|\n", games);
    const auto measure = [&application](const char* name, const std::function<bool()>& reached) {
        application.longestEvent = 0;
        const double time = millisecondsUntil(reached);
        std::printf("| %s | %.1f | %.0f | %.0f |\n", name, time / 1000, peakMegabytes(),
                    application.longestEvent);
    };
    keeper.addAccount(*OnlineAccount::typed(Site::Lichess, "otter"));
    measure("fetching", [&keeper] { return !keeper.isFetching(); });
    measure("then reading them for My progress", [&keeper] { return !keeper.season()->games.empty(); });
    return std::ssize(keeper.season()->games) == games ? 0 : 1;
}

} // namespace sightline
