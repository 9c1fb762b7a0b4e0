#include "engine/hosting/EngineCatalog.h"
#include "teach/progress/SeasonReviewer.h"
#include "teach/progress/SeasonSummary.h"
#include "tests/hosting/Engines.h"
#include "tests/support/Chess.h"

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
    SeasonDesk() { writeBytes(path, exported); }

    Season read(const QString& name = {}) const {
        Progress progress;
        auto season = readSeason({path, name}, {}, store, progress);
        if (!season)
            throw std::runtime_error(season.error().message.toStdString());
        return *season;
    }
    static EngineSpec engine() {
        return EngineCatalog({.builtInFolder = qEnvironmentVariable("SIGHTLINE_BIN")}).builtIn()->runnable();
    }
    /// The problem, if any.
    QString review(Season& season, const EngineSpec& spec = engine()) const {
        SeasonReviewer reviewer(season, store, spec);
        QSignalSpy finished(&reviewer, &SeasonReviewer::finished);
        return finished.wait(120'000) ? finished.first().first().toString() : "no end";
    }

    QTemporaryDir folder;
    QString path = folder.filePath("export.pgn");
    SeasonStore store{folder.filePath("player")};
};

SeasonGame playedAs(Color side, Result result, const char* opening, double inOpening, double inEndgame) {
    return {.side = side,
            .result = result,
            .opening = opening,
            .report = GameReport{(inOpening + inEndgame) / 2, {{inOpening, std::nullopt, inEndgame}}}};
}

} // namespace

class SeasonTest : public QObject {
    Q_OBJECT

private slots:
    void theCommonestNameIsOfferedAndItsGamesListed() {
        const SeasonDesk desk;
        const Season season = desk.read();
        QCOMPARE(season.choice.name, "Zoë");
        QCOMPARE(season.names.front().games, 4U);
        QCOMPARE(season.faulty, 1);
        QCOMPARE(season.games.size(), 3U);
        QVERIFY(season.games[0].side == Color::Black && season.games[0].opponent == "Ida");
        QCOMPARE(season.games[1].opening, "Sicilian Defence");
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
        Progress progress;
        const auto season = readSeason({desk.path}, {}, desk.store, progress);
        QVERIFY(!season);
        QVERIFY2(season.error().message.contains(says), qPrintable(season.error().message));
    }

    void aReviewGoesOnWhereItStoppedAndLeavesTheFileAlone() {
        const SeasonDesk desk;
        Season first = desk.read();
        {
            SeasonReviewer reviewer(first, desk.store, SeasonDesk::engine());
            QVERIFY(QSignalSpy(&reviewer, &SeasonReviewer::progressed).wait(120'000));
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
        QVERIFY(remarksOn(summary).front().contains("a checkmate. It happened in 2 games."));
        QVERIFY(moveText(*annotatedRecord(third.file, third.games[1])).contains("Nf6 $4"));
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
        QCOMPARE(desk.store.keep("a", {90.0}), std::nullopt);
        const QString file = desk.folder.filePath("player/season/a.json");
        writeBytes(file, "{\"version\": 1, \"mist");
        QVERIFY(!desk.store.report("a") && !desk.store.keep("a", {80.0}));
        QCOMPARE(desk.store.report("a")->accuracy, 80.0);
        writeBytes(file, "{\"version\": 2}");
        QVERIFY(desk.store.keep("a", {70.0})->contains("newer"));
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

    void everyGameIsInARowOfTheOpenings() {
        Season season;
        for (const char* opening : {"A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "K", ""})
            season.games.push_back(playedAs(Color::White, Result::WhiteWins, opening, 80, 70));
        const SeasonSummary summary = summaryOf(season);
        QCOMPARE(summary.openings.size(), 10U);
        QCOMPARE(summary.openings.front().name, "K");
        QCOMPARE(summary.otherOpenings.finished(), 2);
    }

    void theCoachSpeaksOnlyOfWhatEnoughGamesShow() {
        Season season;
        season.games.assign(2, playedAs(Color::Black, Result::WhiteWins, "French Defence", 90, 60));
        QCOMPARE(remarksOn(summaryOf(season)), QStringList());
        season.games.resize(5, season.games.front());
        season.games.resize(10, playedAs(Color::White, Result::WhiteWins, "Italian Game", 80, 70));
        const SeasonSummary summary = summaryOf(season);
        QCOMPARE(summary.byPhase[Phase::Endgame].accuracy.percent(), 65);
        QCOMPARE(summary.byPhase[Phase::Middlegame].accuracy.percent(), std::nullopt);
        const QStringList remarks = remarksOn(summary);
        QCOMPARE(remarks.size(), 3);
        QVERIFY(remarks[0].startsWith("You are least accurate in the endgame."));
        QCOMPARE(remarks[1], "You score better with White (100%) than with Black (0%).");
        QCOMPARE(remarks[2], "With Black, this opening needs work: French Defence. You score 0% in it.");
    }
};

SIGHTLINE_SUITE(SeasonTest)
#include "SeasonTest.moc"
