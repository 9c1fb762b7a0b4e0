#include "data/storage/Stored.h"
#include "engine/hosting/EngineCatalog.h"
#include "teach/progress/Examples.h"
#include "teach/progress/SeasonCache.h"
#include "teach/progress/SeasonReviewer.h"
#include "teach/progress/SeasonSummary.h"
#include "tests/hosting/Engines.h"
#include "tests/support/Released.h"

#include <QSignalSpy>

namespace {

QByteArray seasonGame(const char* white, const char* black, const char* date, const char* moves) {
    return QByteArray("[White \"") + white + "\"]\n[Black \"" + black + "\"]\n[Date \"" + date + "\"]\n\n" +
           moves + "\n\n";
}

/// Zoë loses twice to a mate, and wins once. One game is not hers, and one is broken.
const QByteArray exported =
    seasonGame("Zoë", "Max", "2024.01.05", "1. f3 e5 2. g4 Qh4# 0-1") +
    seasonGame("Ida", "ZOE", "2024.03.01", "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0") +
    seasonGame("Zoe", "Ida", "2024.02.01", "1. e4 c5 2. Nf3 1-0") +
    seasonGame("Max", "Zoe2", "2024.02.02", "1. d4 d5 1/2-1/2") +
    seasonGame("Zoe", "Max", "2024.02.03", "1. e4 e4 1-0");

struct SeasonDesk {
    SeasonDesk() {
        QDir().mkpath(order.playerFolder + "/online");
        writeBytes(path, exported);
    }

    Season read(const QString& name = {}) const {
        Progress progress;
        SeasonOrder named = order;
        named.choice.name = name;
        return Season::read(named, progress).value();
    }
    static EngineSpec engine() {
        return EngineCatalog({.builtInFolder = qEnvironmentVariable("SIGHTLINE_BIN")}).builtIn()->runnable();
    }
    /// The problem, if any.
    QString review(const Season& season, const EngineSpec& spec = engine()) const {
        SeasonReviewer reviewer(season, season.games.size(), store, spec);
        QSignalSpy finished(&reviewer, &SeasonReviewer::finished);
        return finished.wait(120'000) ? finished.first().first().toString() : "no end";
    }

    QTemporaryDir folder;
    QString path = folder.filePath("export.pgn");
    SeasonOrder order{
        .playerFolder = folder.filePath("player"), .choice = {path}, .cacheFolder = folder.filePath("cache")};
    ReportStore store{order.playerFolder};
};

SeasonGame playedAs(Color side, Result result, const char* opening) {
    return {.side = side, .result = result, .facts = {.opening = opening}};
}

} // namespace

class SeasonTest : public QObject {
    Q_OBJECT

private slots:
    void theCommonestNameIsOfferedAndItsGamesListed() {
        const SeasonDesk desk;
        const Season season = desk.read();
        QCOMPARE(season.names.front().text, "Zoë");
        QCOMPARE(season.names.front().games, 4U);
        QCOMPARE(season.faulty, 1);
        QCOMPARE(season.games.size(), 3U);
        QVERIFY(season.games[0].side == Color::Black && season.games[0].opponent == "Ida");
        QCOMPARE(season.games[1].facts.opening, "Sicilian Defence");
        QCOMPARE(summaryOf(season).bySide[Color::White].results, (Tally{1, 0, 1}));
        QCOMPARE(desk.read("ida").games.size(), 2U);
    }

    void aPlayerWithoutANameIsNotTakenForTheMachine() {
        const SeasonDesk desk;
        writeBytes(desk.path,
                   seasonGame("?", "Sightline (Beginner)", "2024.01.05", "1. f3 e5 2. g4 Qh4# 0-1"));
        const Season season = desk.read();
        QCOMPARE(season.names.size(), 1U);
        QCOMPARE(summaryOf(season).bySide[Color::White].results, (Tally{0, 0, 1}));
    }

    void aFileThatIsNoSeasonSaysWhy_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("says");
        QTest::newRow("no names") << QByteArray("1. e4 e5 *\n") << "names its players";
        QTest::newRow("a web page") << QByteArray("<!DOCTYPE html><html><body>Sign in</body></html>")
                                    << "HTML";
        QTest::newRow("too many")
            << QByteArray("[White \"A\"]\n\n1. e4 *\n\n").repeated(Season::mostGames + 1) << "at most";
    }
    void aFileThatIsNoSeasonSaysWhy() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, says);
        const SeasonDesk desk;
        writeBytes(desk.path, bytes);
        const QString problem = desk.read().problems.value(0);
        QVERIFY2(problem.startsWith("Cannot open export.pgn") && problem.contains(says), qPrintable(problem));
    }

    void allOfAPlayersFilesCountAndNoGameTwice() {
        SeasonDesk desk;
        desk.order.playerName = "Mia";
        desk.order.choice.accounts = {*OnlineAccount::typed(Site::Lichess, "zoe")};
        writeBytes(fetchedGamesPath(desk.order.playerFolder, desk.order.choice.accounts[0]),
                   seasonGame("Zoe", "Ida", "2024.02.01", "1. e4 c5 2. Nf3 1-0") +
                       seasonGame("Zoe", "Ida", "2024.02.09", "1. b3 1-0"));
        const QByteArray level = "[BlackLevel \"3\"]\n";
        writeBytes(desk.order.playerFolder + "/my-games.pgn",
                   level + seasonGame("Her old name", "Sightline (Pupil)", "2024.05.01", "1. a3 1-0") +
                       level + seasonGame("Mia", "Sightline (Pupil)", "2024.05.02", "1. a4 0-1") + level +
                       "[SidesSwapped \"1\"]\n" +
                       seasonGame("Mia", "Sightline (Pupil)", "2024.05.03", "1. h3 1-0") +
                       seasonGame("Tom", "Mia", "2024.05.04", "1. h4 1-0"));
        const Season season = desk.read();
        QCOMPARE(season.games.size(), 7U);
        QVERIFY(season.games.front().opponent == "Tom" && season.games.front().side == Color::Black);
        QCOMPARE(summaryOf(season).byLevel.at(3), (Tally{1, 0, 1}));
    }

    void whatRelease110StoredIsReadWhole() {
        const ReleasedAccount club("club");
        QCOMPARE(Stored<SeasonChoice>::read(club.data())->name, "Weber, Anna");
        const ReportStore reports(club.data());
        QCOMPARE(reports.ids().size(), 4);
        for (const QString& id : reports.ids())
            QCOMPARE(std::ssize(reports.report(id).value().cards),
                     readBytes(club.data() + "/season/" + id + ".json").count("\"ply\""));
    }

    void theCacheChangesNothing() {
        const SeasonDesk desk;
        const QString id = desk.read().games[0].facts.id;
        const Card card{position({}), move(position({}), "f3"), move(position({}), "e4"), Motif::Fork};
        QVERIFY(!desk.store.keep(id, {{.accuracy = 70, .mistakes = {{}}}, {card}}));
        const QString cache = SeasonCache::pathFor(desk.order.playerFolder, desk.order.cacheFolder);
        for (const int damage : {0, 0, 1, 30}) {
            writeBytes(cache, readBytes(cache).chopped(damage));
            const Season season = desk.read();
            QCOMPARE(season.games[1].facts.opening, "Sicilian Defence");
            QCOMPARE(season.games[0].report->accuracy, 70.0);
            QCOMPARE(season.games[0].report->mistakes.at(0).motif, Motif::Fork);
        }
        QVERIFY(QFile::remove(desk.order.playerFolder + "/season/" + id + ".json"));
        QCOMPARE(desk.read().reviewed(), 0U);
    }

    void aReviewGoesOnWhereItStoppedAndLeavesTheFileAlone() {
        const SeasonDesk desk;
        Season first = desk.read();
        {
            SeasonReviewer reviewer(first, 3, desk.store, SeasonDesk::engine());
            QVERIFY(QSignalSpy(&reviewer, &SeasonReviewer::reviewed).wait(120'000));
        }
        Season second = desk.read();
        QCOMPARE(second.reviewed(), 1U);
        QCOMPARE(desk.review(second), QString());
        QCOMPARE(readBytes(desk.path), exported);

        // A later export has the same games in another order, and one more.
        writeBytes(desk.path, seasonGame("Zoe", "Ida", "2024.04.01", "1. c4 1-0") + exported);
        const Season third = desk.read();
        QCOMPARE(third.reviewed(), 3U);
        const SeasonSummary summary = summaryOf(third);
        QCOMPARE(summary.mistakes.front().motif, Motif::Mate);
        QCOMPARE(summary.mistakes.front().games, 2);
        const auto examples = examplesOf({Topic::of(Motif::Mate)}, third, desk.store, Progress());
        QCOMPARE(examples.front().heading, "3... Nf6?? against Ida");
        QCOMPARE(examples.front().move.number, 2U);
        QVERIFY(examples.front().explanation.contains("mate"));
    }

    void aReviewThatCannotBeKeptOrMadeStopsAndSaysSo() {
        const SeasonDesk desk;
        Season season = desk.read();
        const FakeEngine fake;
        QVERIFY(!desk.review(season, fake.spec("uci crashes")).isEmpty());
        setWriteGate([](const QString&) {
            return FileError{FileError::Kind::Unwritable, "No space left on device"};
        });
        const QString problem = desk.review(season);
        setWriteGate({});
        QVERIFY2(problem.contains("No space left"), qPrintable(problem));
        QCOMPARE(desk.read().reviewed(), 0U);
    }

    void aDamagedReportIsMadeAgainAndANewerOneIsLeft() {
        const SeasonDesk desk;
        QCOMPARE(desk.store.keep("a", {{90.0}}), std::nullopt);
        const QString file = desk.folder.filePath("player/season/a.json");
        writeBytes(file, "{\"version\": 1, \"mist");
        QVERIFY(!desk.store.report("a") && !desk.store.keep("a", {{80.0}}));
        QCOMPARE(desk.store.report("a")->report.accuracy, 80.0);
        writeBytes(file, "{\"version\": 2}");
        QVERIFY(desk.store.keep("a", {{70.0}})->contains("newer"));
    }

    void phases_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("phase");
        const QString men = "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/2N2N2/PPPP1PPP/R1BQK2R w KQkq - 0 ";
        QTest::newRow("move 10") << men + "10"
                                 << "Opening";
        QTest::newRow("move 11") << men + "11"
                                 << "Middlegame";
        QTest::newRow("seven pieces") << "r1b1k2r/8/8/8/8/8/8/RNB1K2R w - - 0 30"
                                      << "Middlegame";
        QTest::newRow("six pieces") << "r1b1k2r/8/8/8/8/8/8/R1B1K2R w - - 0 30"
                                    << "Endgame";
    }
    void phases() {
        QFETCH(QString, fen);
        QTEST(q(nameOf(phaseOf(position(fen)))), "phase");
    }

    void everyGameIsInARowOfTheOpeningsAndNoneAlone() {
        Season season;
        for (const char* opening : {"A", "B", "B", "K", "K", "K", ""})
            season.games.push_back(playedAs(Color::White, Result::WhiteWins, opening));
        const SeasonSummary summary = summaryOf(season);
        QCOMPARE(summary.openings.size(), 2U);
        QCOMPARE(summary.openings.front().name, "K");
        QCOMPARE(summary.otherOpenings.finished(), 2);
    }

    void theCoachSpeaksOnlyOfResultsThatChanceCannotExplain() {
        Season season;
        const auto add = [&season](std::size_t count, Color side, const char* opening) {
            season.games.insert(season.games.end(), count, playedAs(side, Result::WhiteWins, opening));
        };
        add(4, Color::Black, "French Defence");
        add(4, Color::White, "Italian Game");
        QCOMPARE(remarksOn(summaryOf(season)), QStringList());
        add(6, Color::Black, "French Defence");
        add(16, Color::White, "Italian Game");
        season.games.resize(40, playedAs(Color::Black, Result::BlackWins, "Slav Defence"));
        QCOMPARE(remarksOn(summaryOf(season)),
                 (QStringList{"You score better with White (100%) than with Black (50%).",
                              "With Black, this opening needs work: French Defence. You score 0% in it."}));
    }

    void theWaysOutOfTheRepertoireAreCounted() {
        const SeasonDesk desk;
        writeBytes(desk.path, seasonGame("Zoe", "A", "2024.01.01", "1. e4 c5 2. Nc3 1-0").repeated(2) +
                                  seasonGame("Zoe", "B", "2024.01.02", "1. e4 e6 2. d4 1-0") +
                                  seasonGame("Zoe", "C", "2024.01.03", "1. e4 c5 2. Nf3 d6 1-0"));
        const auto white = std::make_shared<Repertoire>(Color::White);
        white->add(record("1. e4 c5 2. Nf3 *"));
        const RepertoireUse use = RepertoireUse::of(desk.read(), {{white, nullptr}});
        QCOMPARE(use.forgotten[Color::White], 2);
        QCOMPARE(use.exits.size(), 2U);
        QVERIFY(use.exits[0].games == 2 && use.exits[0].move.ply == 2 &&
                use.exits[0].text.contains("2. Nc3"));
        QVERIFY(!use.exits[1].isOwn);
    }
};

SIGHTLINE_SUITE(SeasonTest)
#include "SeasonTest.moc"
