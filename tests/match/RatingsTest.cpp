#include "play/match/Ratings.h"
#include "data/storage/Troubles.h"
#include "tests/support/Chess.h"

#include <QSignalSpy>

namespace {

/// The first player has Black, so that the fool's mate is their win.
struct RatedTable {
    explicit RatedTable(const QString& folder = {}) : players(folder) { ratings.watch(match); }

    void start(const std::optional<Machine>& white, const QString& fen = {},
               std::optional<PlayerId> other = {}) {
        match.start({GameTree(position(fen))}, Match::Mode::Play, {{white, std::nullopt}},
                    {.players = {{other, PlayerId::First}}});
    }
    void play(const QString& moves) {
        for (const QString& text : moves.split(' ')) {
            const Move next = move(match.game().position(), text);
            if (match.machineToPlay())
                match.playForMachine(next);
            else
                match.play(next);
        }
    }
    void winAgainst(int level) {
        start(Machine{{}, level});
        play("g4 e6 f3 Qh4");
    }
    int games() { return ratings.gamesRated(PlayerId::First); }
    int rating() { return ratings.of(PlayerId::First).rounded(); }

    Players players;
    Ratings ratings{players};
    Match match;
};

} // namespace

class RatingsTest : public QObject {
    Q_OBJECT

private slots:
    void winsRaiseItAndLossesLowerIt() {
        RatedTable table;
        RatedTable bolder;
        table.winAgainst(1);
        bolder.winAgainst(5);
        const int afterWin = table.rating();
        QCOMPARE_GT(afterWin, firstRating(Experience::Unknown).rounded());
        QCOMPARE_GT(bolder.rating(), afterWin);
        table.start(Machine{{}, 1});
        table.play("e4 e5");
        table.match.resign(Color::Black);
        QCOMPARE_LT(table.rating(), afterWin);
        QCOMPARE(table.ratings.history(PlayerId::First).back().second, table.rating());
    }

    void onlyAPlayersOwnWorkCounts_data() {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"hint", "takeback", "odds", "another engine", "guest", "no move"})
            QTest::newRow(kind) << kind;
    }
    void onlyAPlayersOwnWorkCounts() {
        QFETCH(QString, kind);
        RatedTable table;
        const Machine machine{kind == "another engine" ? "Stockfish" : "", 3};
        table.start(kind == "guest" ? std::nullopt : std::optional(machine),
                    kind == "odds" ? "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w" : "");
        table.play("g4");
        if (kind == "hint")
            table.match.noteHint();
        if (kind == "takeback") {
            table.play("a6");
            table.match.undo();
        }
        if (kind == "no move")
            table.match.resign(Color::Black);
        else
            table.play("e6 f3 Qh4");
        QVERIFY(table.match.isOverAtHead());
        QCOMPARE(table.games(), 0);
    }

    void aWithdrawnResignationIsNoLossAndAGameCountsOnce() {
        RatedTable table;
        table.ratings.watch(table.match);
        table.start(Machine{{}, 3});
        table.play("g4 e6 f3");
        table.match.resign(Color::Black);
        QCOMPARE(table.games(), 1);
        table.match.undo();
        QCOMPARE(table.games(), 0);
        table.play("Qh4");
        QCOMPARE(table.games(), 1);

        table.start(Machine{{}, 3});
        table.play("e4 e5 d4");
        table.match.resign(Color::Black);
        table.match.resume(table.match.game().record(), table.match.game().cursor(),
                           table.match.stateToSave());
        table.match.undo();
        table.match.redo();
        QVERIFY(table.match.isOverAtHead());
        QCOMPARE(table.games(), 2);
    }

    void twoPlayersRateEachOther() {
        RatedTable table;
        const PlayerId other = *table.players.add("Mia");
        table.start(std::nullopt, {}, other);
        table.play("g4 e6 f3 Qh4");
        QCOMPARE_GT(table.rating(), firstRating(Experience::Unknown).rounded());
        QCOMPARE(table.rating() + table.ratings.of(other).rounded(),
                 2 * firstRating(Experience::Unknown).rounded());
    }

    void twoWindowsBothKeepTheirGames() {
        const QTemporaryDir folder;
        RatedTable first(folder.path());
        RatedTable second(folder.filePath("."));
        QCOMPARE(second.games(), 0);
        first.winAgainst(2);
        QVERIFY(Troubles::ofProgram().settle());
        QCOMPARE(RatedTable(folder.path()).rating(), first.rating());
        second.winAgainst(2);
        QVERIFY(Troubles::ofProgram().settle());
        QCOMPARE(RatedTable(folder.path()).games(), 2);
    }

    void aFileThatCannotBeReadIsReportedAndKept_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("cut short") << QByteArray("{\"version\": 1, \"ga");
        QTest::newRow("later") << QByteArray("{\"version\": 2, \"games\": []}");
        QTest::newRow("no list") << QByteArray("{\"version\": 1, \"games\": 3}");
        QTest::newRow("a wrong score") << QByteArray(
            "{\"version\": 1, \"games\": [{\"day\": \"2026-01-02\", \"opponent\": 600, \"deviation\": 100, \"score\": 7}]}");
    }
    void aFileThatCannotBeReadIsReportedAndKept() {
        QFETCH(QByteArray, bytes);
        const QTemporaryDir folder;
        writeBytes(folder.filePath("rating.json"), bytes);
        RatedTable table(folder.path());
        table.winAgainst(1);
        QVERIFY(!Troubles::ofProgram().settle());
        QVERIFY(Troubles::ofProgram().all().at(0).text.contains("rating.json"));
        Troubles::ofProgram().giveUp();
        QCOMPARE(readBytes(folder.filePath("rating.json")), bytes);
    }
};

SIGHTLINE_SUITE(RatingsTest)
#include "RatingsTest.moc"
