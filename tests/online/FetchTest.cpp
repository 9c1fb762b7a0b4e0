#include "data/online/Fetch.h"
#include "data/online/GameStream.h"
#include "data/storage/Files.h"
#include "tests/support/Chess.h"
#include "tests/support/StandInSite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace std::chrono_literals;

namespace {

QByteArray januaryGame(int day, const QByteArray& tags = {}) {
    return StandInSite::game({2026, 1, day}, tags);
}

/// A file with a game of the user's own, and a site with some games, which it selects as lichess does.
struct FetchDesk {
    FetchDesk() { writeBytes(path, own); }

    Fetched fetch(Site from = Site::Lichess) {
        return fetchGames(
            {*OnlineAccount::typed(from, "Otter"), path, folder.filePath("cache"), {}, patience}, progress);
    }
    QByteArray gamesSince(const QString& target) const {
        return StandInSite::selection(games.values(), target);
    }
    /// As chess.com: a month with a game of bughouse, and then one with all the games.
    QByteArray archive(const QString& target) const {
        if (target.endsWith("archives"))
            return R"({"archives": ["https://elsewhere.invalid/2025/12", "https://elsewhere.invalid/2026/01"]})";
        if (target.endsWith("2025/12"))
            return R"({"games": [{"rules": "bughouse"}]})";
        QJsonArray entries;
        for (const QByteArray& game : games)
            entries << QJsonObject{{"rules", "chess"}, {"pgn", QString(game)}};
        return QJsonDocument(QJsonObject{{"games", entries}}).toJson();
    }
    qsizetype gamesInFile() const { return readBytes(path).count("Qh4# 0-1"); }

    const QByteArray own = "[Event \"Mine\"]\n\n1. d4 {My own note.} *\n";
    QTemporaryDir folder;
    QString path = folder.filePath("games.pgn");
    Progress progress;
    FetchPatience patience{20s, 100ms};
    QMap<int, QByteArray> games{{1, januaryGame(1)}, {2, januaryGame(2)}, {3, januaryGame(3)}};
    StandInSite site{[this](const QString& target) { return StandInSite::reply(gamesSince(target)); }};
};

} // namespace

class FetchTest : public QObject {
    Q_OBJECT

private slots:
    void onlyWhatIsNewIsAskedForAndAdded() {
        FetchDesk desk;
        QCOMPARE(desk.fetch().added, 3);
        QVERIFY(desk.site.asked[0].contains("clocks=true") && !desk.site.asked[0].contains("rated"));
        QVERIFY(desk.site.headers.toLower().contains("user-agent: sightline/1."));
        desk.games[4] = januaryGame(4);
        QCOMPARE(desk.fetch().summary(), "1 new game was fetched.");
        QCOMPARE(desk.gamesSince(desk.site.asked.at(2)), januaryGame(4));
        QCOMPARE(desk.fetch().added, 0);
        QCOMPARE(desk.gamesInFile(), 4);
        QVERIFY(readBytes(desk.path).startsWith(desk.own) && readBytes(desk.path).contains("[%clk 0:03:00]"));
    }

    void aFileThatHasOnlyALaterGameGetsTheEarlierOnes() {
        FetchDesk desk;
        QCOMPARE(desk.fetch().added, 3);
        writeBytes(desk.path, januaryGame(3));
        QCOMPARE(desk.fetch().added, 2);
    }

    void aGameThatWasStillGoingOnComesOnceItHasEnded() {
        FetchDesk desk;
        desk.games[1] = StandInSite::game({2026, 1, 1}, {}, "1. f3 e5 *");
        QCOMPARE(desk.fetch().added, 2);
        desk.games[1] = januaryGame(1);
        QCOMPARE(desk.fetch().added, 1);
    }

    void variantsAndBrokenGamesAreLeftOutWithAWord() {
        FetchDesk desk;
        desk.games[1] = januaryGame(1, "[Variant \"Atomic\"]\n");
        desk.games[2] = StandInSite::game({2026, 1, 2}, "[Variant \"Standard\"]\n", "1. e4 e4 1-0");
        desk.games[4] = StandInSite::game({2026, 1, 4}, "[Variant \"Crazyhouse\"]\n", "1. e4 P@e6 1-0");
        const Fetched fetched = desk.fetch();
        QVERIFY(!fetched.error);
        QCOMPARE(fetched.summary(), "1 new game was fetched. 2 games of other variants are left out. "
                                    "1 more has an error, and is left out.");
    }

    void chessComIsAskedOnlyForMonthsThatMayHaveGrown() {
        FetchDesk desk;
        desk.site.answer = [&desk](const QString& target) {
            return StandInSite::reply(desk.archive(target));
        };
        QCOMPARE(desk.fetch(Site::ChessCom).summary(),
                 "3 new games were fetched. 1 game of another variant is left out.");
        desk.site.asked.clear();
        desk.games[4] = januaryGame(4);
        QCOMPARE(desk.fetch(Site::ChessCom).added, 1);
        QCOMPARE(desk.site.asked,
                 (QStringList{"/pub/player/otter/games/archives", "/pub/player/otter/games/2026/01"}));
    }

    void aMonthThatIsCutBetweenGamesIsAskedForAgain() {
        FetchDesk desk;
        desk.site.answer = [&desk](const QString& target) {
            const QByteArray whole = desk.archive(target);
            return "HTTP/1.0 200 OK\r\n\r\n" +
                   (target.endsWith("01") ? whole.left(whole.indexOf("},") + 1) : whole);
        };
        QCOMPARE(desk.fetch(Site::ChessCom).error->kind, FetchError::Kind::CutShort);
        desk.site.answer = [&desk](const QString& target) {
            return StandInSite::reply(desk.archive(target));
        };
        QCOMPARE(desk.fetch(Site::ChessCom).added, 3);
    }

    void aGameOfTheSameSecondIsNotLostToACut() {
        FetchDesk desk;
        desk.games[4] = januaryGame(3).replace("org/", "org/simul");
        const auto usual = desk.site.answer;
        desk.site.answer = [&](const QString& target) {
            return target.contains("max=1") ? usual(target)
                                            : StandInSite::cutChunk(desk.games.values().first(3).join());
        };
        QCOMPARE(desk.fetch().error->kind, FetchError::Kind::CutShort);
        desk.site.answer = usual;
        QCOMPARE(desk.fetch().added, 1);
    }

    void eachFailureHasItsSentenceAndLosesNothing_data() {
        QTest::addColumn<QByteArray>("reply");
        QTest::addColumn<QString>("says");
        QTest::addColumn<int>("kept");
        const QByteArray two = januaryGame(1) + januaryGame(2);
        const auto row = [](const char* name, const QByteArray& reply, const char* says, int kept = 0) {
            QTest::newRow(name) << reply << says << kept;
        };
        row("cut", StandInSite::reply(two).chopped(12), "broke off", 1);
        row("cut unseen", StandInSite::reply(two.chopped(12)), "broke off", 1);
        row("cut between games", StandInSite::reply(two + two).chopped(two.size()), "broke off", 2);
        row("cut chunk", StandInSite::cutChunk(two.chopped(12)), "broke off", 1);
        row("chunk cut between games", StandInSite::cutChunk(two), "broke off", 2);
        row("closed between games", "HTTP/1.0 200 OK\r\n\r\n" + two, "broke off", 2);
        row("cut before the first game", StandInSite::cutChunk(""), "broke off");
        row("silence", "", "no answer");
        row("web page", StandInSite::reply("\n<!DOCTYPE html><p>Sign in"), "web page");
        row("unknown", StandInSite::reply("<html>", 404), "no player called otter on lichess");
        row("fault", StandInSite::reply("", 503), "error 503");
        row("throttled", StandInSite::reply("", 429), "too many requests");
        row("elsewhere", StandInSite::reply("", 302, "Location: http://127.0.0.1:9/\r\n"), "another site");
        row("endless", StandInSite::reply("1. e4 {" + QByteArray(5 << 20, 'x')), "larger");
    }
    void eachFailureHasItsSentenceAndLosesNothing() {
        QFETCH(QByteArray, reply);
        QFETCH(QString, says);
        QFETCH(int, kept);
        FetchDesk desk;
        const auto usual = desk.site.answer;
        desk.site.answer = [&](const QString& target) {
            return target.contains("max=1") ? usual(target) : reply;
        };
        desk.patience.forData = reply.isEmpty() ? 200ms : 20s;
        const Fetched fetched = desk.fetch();
        QVERIFY(fetched.error);
        QVERIFY2(fetched.error->message.contains(says), qPrintable(fetched.error->message));
        QCOMPARE(readBytes(desk.path).count("[Site"), kept);
        desk.site.answer = usual;
        desk.patience.forData = 20s;
        QCOMPARE(desk.fetch().added, 3 - kept);
    }

    void aStudyComesWholeOrNotAtAll_data() {
        QTest::addColumn<QByteArrayList>("replies");
        QTest::addColumn<bool>("comes");
        const QByteArray first = januaryGame(1);
        const QByteArray both = first + januaryGame(2);
        const QByteArray chunked = StandInSite::chunked(both);
        const auto row = [](const char* name, const QByteArrayList& replies, bool comes) {
            QTest::newRow(name) << replies << comes;
        };
        row("of a stated length", {StandInSite::reply(both)}, true);
        row("in chunks", {chunked, chunked}, true);
        row("short of its length", {StandInSite::reply(both).chopped(both.size() - first.size())}, false);
        row("with no end but the line's", QByteArrayList(2, "HTTP/1.0 200 OK\r\n\r\n" + first), false);
        row("without its last chunk", {StandInSite::cutChunk(first), chunked}, false);
        // This is how Qt passes on a cut that it has missed.
        row("cut, and closed as if whole", {StandInSite::chunked(first), chunked}, false);
    }
    void aStudyComesWholeOrNotAtAll() {
        QFETCH(QByteArrayList, replies);
        QFETCH(bool, comes);
        const StandInSite site(
            [&replies, next = 0](const QString&) mutable { return replies.value(next++, "unasked"); });
        const auto text = fetchLink(*LichessLink::in("lichess.org/study/AbCd1234"), Progress());
        QCOMPARE(static_cast<bool>(text), comes);
        if (comes)
            QCOMPARE(q(*text), januaryGame(1) + januaryGame(2));
        else
            QCOMPARE(text.error().kind, FetchError::Kind::CutShort);
    }

    void withNoNetworkItSaysSo() {
        Progress progress;
        { const StandInSite gone({}); }
        QVERIFY(fetchLink({.path = "/"}, progress).error().message.contains("online?"));
    }

    void itWaitsAfterTooManyRequests() {
        FetchDesk desk;
        QElapsedTimer sinceRefusal;
        qint64 waited = 0;
        desk.site.answer = [&](const QString& target) {
            if (!sinceRefusal.isValid()) {
                sinceRefusal.start();
                return StandInSite::reply("", 429);
            }
            waited = sinceRefusal.elapsed();
            return StandInSite::reply(desk.gamesSince(target));
        };
        QCOMPARE(desk.fetch().added, 3);
        QVERIFY(waited >= desk.patience.afterThrottling.count());
    }

    void cancellingEndsAWait() {
        FetchDesk desk;
        desk.site.answer = [&desk](const QString&) {
            desk.progress.cancel();
            return QByteArray();
        };
        QCOMPARE(desk.fetch().error->kind, FetchError::Kind::Cancelled);
    }

    void gamesThatCouldNotBeWrittenAreAskedForAgain() {
        FetchDesk desk;
        setWriteGate([](const QString& path) {
            return path.endsWith(".pgn") ? std::optional(FileError{FileError::Kind::Unwritable, "Full"})
                                         : std::nullopt;
        });
        const Fetched fetched = desk.fetch();
        setWriteGate({});
        QCOMPARE(fetched.error->message, "Cannot save games.pgn: Full.");
        QCOMPARE(desk.fetch().added, 3);
    }

    void howATextIsCutIntoPiecesChangesNothing() {
        const QByteArray text = januaryGame(1) + januaryGame(2, "[Variant \"Atomic\"]\n") + januaryGame(3);
        for (qsizetype size = 1; size < text.size(); size += 3) {
            QByteArray again;
            GameStream games(
                [&again](const StreamedGame& game) { again += q(game.text).trimmed().toUtf8() + "\n\n\n"; });
            for (qsizetype at = 0; at < text.size(); at += size)
                games.add(text.mid(at, size).toStdString());
            QVERIFY(games.finish());
            QCOMPARE(again, text);
        }
    }

    void names() {
        for (const char* typed :
             {" Otter ", "@otter", "https://lichess.org/@/Otter", "chess.com/member/otter/"})
            QCOMPARE(OnlineAccount::typed(Site::Lichess, typed)->name(), "otter");
        for (const char* typed : {"", "../otter", "otter?max=1", "a b", "ötter"})
            QVERIFY(!OnlineAccount::typed(Site::Lichess, typed));
    }

    void links_data() {
        QTest::addColumn<QString>("path");
        QTest::newRow("https://lichess.org/q7ZvsdUF") << "/game/export/q7ZvsdUF";
        QTest::newRow("lichess.org/q7ZvsdUFab12/black#12") << "/game/export/q7ZvsdUF";
        QTest::newRow("https://lichess.org/study/AbCd1234") << "/api/study/AbCd1234.pgn";
        QTest::newRow("https://lichess.org/study/AbCd1234/Xy345678") << "/api/study/AbCd1234/Xy345678.pgn";
        QTest::newRow("https://lichess.org/training") << "";
        QTest::newRow("https://lichess.org.example/q7ZvsdUF") << "";
        QTest::newRow("1. e4 {https://lichess.org/q7ZvsdUF}") << "";
    }
    void links() {
        QTEST(LichessLink::in(QTest::currentDataTag()).value_or(LichessLink()).path.section(u'?', 0, 0),
              "path");
    }
};

SIGHTLINE_SUITE(FetchTest)
#include "FetchTest.moc"
