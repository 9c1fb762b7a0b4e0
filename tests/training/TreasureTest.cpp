#include "data/storage/Stored.h"
#include "engine/search/Levels.h"
#include "teach/training/Treasures.h"
#include "tests/support/Chess.h"

#include <QTemporaryDir>

namespace {

/// White plays level 3, and whoever is to move resigns if the moves do not end the game.
void playForTreasures(Match& match, const QString& moves, const Position& start = Position::initial()) {
    match.start({GameTree(start)}, Match::Mode::Play, {{std::nullopt, Machine{{}, 3}}});
    for (const QString& san : moves.split(' ')) {
        const Move next = move(match.game().position(), san);
        if (match.machineToPlay())
            match.playForMachine(next);
        else
            match.play(next);
    }
    if (!match.isOverAtHead())
        match.resign(match.game().position().sideToMove());
}

QString namesOfTreasures(const std::vector<Treasure>& treasures) {
    QStringList list;
    for (const Treasure& treasure : treasures)
        list << treasure.name;
    return list.join(", ");
}

} // namespace

class TreasureTest : public QObject {
    Q_OBJECT

private slots:
    void aGameEarnsWhatHappenedInIt_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("earned");
        const QString quiet = "e4 e5 Nf3 Nc6 Bc4 Bc5 d3 d6 O-O Nf6 h3 h6 a3 a6 Nc3 O-O Be3 Bxe3 fxe3 Be6 "
                              "Bxe6 fxe6 Qe2 Qe7 Rad1 Rad8 Kh1 Kh8 ";
        QTest::newRow("mate") << "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#"
                              << "Hazel, Flag, Bell, Crown";
        QTest::newRow("a loss") << "f3 e5 g4 Qh4#"
                                << "Flag";
        QTest::newRow("giving up") << "e4 e5 Nf3 Nc6"
                                   << "";
        QTest::newRow("a fork that wins") << "Nc3 e6 Nb5 Qh4 Nxc7+ Kd8 Nxa8"
                                          << "Hazel, Flag, Bell, Golden fork";
        QTest::newRow("a fork that is taken") << "Nc3 e6 Nb5 a6 Nxc7+ Qxc7"
                                              << "Bell";
        QTest::newRow("a pawn's career") << "e4 a6 e5 d5 exd6 a5 dxc7 a4 cxd8=Q+ Kxd8"
                                         << "Bell, Diamond, Butterfly, Ghost, Golden fork";
        QTest::newRow("careful, with trades") << quiet + "b3"
                                              << "Hazel, Flag, Fortress, Shield";
        QTest::newRow("a knight given away") << quiet + "Ng5"
                                             << "Hazel, Flag, Fortress";
    }
    void aGameEarnsWhatHappenedInIt() {
        QFETCH(QString, moves);
        Match match;
        playForTreasures(match, moves);
        QTEST(namesOfTreasures(TreasureChest().newAmong(featsOf(match, Color::White))), "earned");
    }

    void aPositionThatWasSetUpEarnsNothing() {
        Match match;
        playForTreasures(match, "Ra8#", position("6k1/5ppp/8/8/8/8/8/R3K3 w"));
        QCOMPARE(namesOfTreasures(TreasureChest().newAmong(featsOf(match, Color::White))), "");
    }

    void anEarlierWinCounts_data() {
        QTest::addColumn<QString>("tags");
        QTest::addColumn<bool>("counts");
        const QString won = "[BlackLevel \"3\"][Result \"1-0\"]";
        QTest::newRow("her own") << won + "[White \"Mia\"]" << true;
        QTest::newRow("with no name") << won + "[White \"?\"]" << true;
        QTest::newRow("a guest's") << won + "[White \"Sam\"]" << false;
        QTest::newRow("swapped") << won + "[SidesSwapped \"true\"]" << false;
        QTest::newRow("set up") << won + "[FEN \"4k3/8/8/8/8/8/4P3/Q3K3 w - - 0 1\"]" << false;
        QTest::newRow("between machines") << won + "[WhiteLevel \"9\"]" << false;
        QTest::newRow("lost") << "[WhiteLevel \"3\"][Result \"1-0\"]" << false;
        QTest::newRow("no such level") << "[BlackLevel \"99\"][Result \"1-0\"]" << false;
    }
    void anEarlierWinCounts() {
        QFETCH(QString, tags);
        const auto beaten =
            levelsBeatenIn(tags.toStdString() + "[Date \"2026.05.01\"]\n\n1. e4 1-0\n", "Mia");
        QTEST(!beaten.empty(), "counts");
        QVERIFY(beaten.empty() || beaten.at(3) == QDate(2026, 5, 1));
    }

    void theLadderIsClimbedByWinningAndKept() {
        const QTemporaryDir folder;
        QCOMPARE(TreasureChest().nextLevel(1), 1);
        QCOMPARE(TreasureChest().nextLevel(5), 5);
        const Feats feats{{First::Mate}, 3};
        QVERIFY(!Stored<TreasureChest>::write(
            folder.path(), [feats](TreasureChest& own) { own.add(feats, QDate(2026, 5, 1)); }));
        TreasureChest chest = *Stored<TreasureChest>::read(folder.path());
        QVERIFY(chest.newAmong(feats).empty());
        QCOMPARE(chest.nextLevel(1), 4);
        chest.add({{}, levelCount}, QDate(2026, 5, 2));
        QCOMPARE(chest.nextLevel(1), levelCount);
    }
};

SIGHTLINE_SUITE(TreasureTest)
#include "TreasureTest.moc"
