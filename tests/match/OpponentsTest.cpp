#include "play/match/Opponents.h"
#include "engine/search/Levels.h"
#include "play/match/MachinePlayer.h"
#include "tests/hosting/Engines.h"

#include <QJsonObject>

class OpponentsTest : public QObject {
    Q_OBJECT

private slots:
    void aPlayerIsMatchedAsNearlyAsCanBe() {
        QVERIFY(opponentFor(1013) == (Machine{{}, 4, 1010}));
        QVERIFY(opponentFor(-50) == (Machine{{}, 1, 400}));
        QVERIFY(opponentFor(2170) == (Machine{{}, 8, 2100}));
        QVERIFY(opponentFor(2400) == (Machine{{}, 9}));
        QVERIFY(opponentFor(9000) == (Machine{{}, levelCount}));
    }

    void aMatchedOpponentSurvivesTheAutosave() {
        for (const Machine& machine : {opponentFor(1013), Machine{"Crafty", 3}})
            QVERIFY(machineIn(jsonOf(machine)) == machine);
        QVERIFY(machineIn({{"level", 99}, {"rating", -7}}) == (Machine{{}, levelCount, 400}));
    }

    void theNextLevelIsAlwaysStronger() {
        QVERIFY(nextLevel({"Crafty", 3}) == (Machine{"Crafty", 4}));
        QVERIFY(nextLevel(opponentFor(1013)) == (Machine{{}, 4}));
        QVERIFY(nextLevel(opponentFor(1150)) == (Machine{{}, 5}));
        QVERIFY(!nextLevel({{}, levelCount}));
    }

    void anotherEngineIsHeldBackByRatingWhereItCanBe() {
        const EngineOptions offered{
            *readUciOption("option name UCI_Elo type spin default 1350 min 1350 max 2850")};
        const Handicap within = handicapFor({"Other", 6}, offered);
        QCOMPARE(within.options, (OptionValues{{"UCI_LimitStrength", "true"}, {"UCI_Elo", "1600"}}));
        QVERIFY(!within.depth);
        const Handicap below = handicapFor({"Other", 2}, offered);
        QCOMPARE(below.options["UCI_Elo"], "1350");
        QCOMPARE(below.depth, 2);
        QCOMPARE(handicapFor({"Other", 6}, {}).depth, 6);
        const Handicap full = handicapFor({"Other", levelCount}, offered);
        QVERIFY(full.options.empty() && !full.depth);
    }

    void itsFirstSearchAlreadyHasTheRating() {
        const FakeEngine fake;
        EngineCatalog catalog({.searchFolders = QStringList()});
        catalog.add(fake.spec("uci rated"));
        Match match;
        MachinePlayer player(match, catalog, nullptr);
        player.setPause(0ms);
        match.start({}, Match::Mode::Play, {{Machine{"Fake", 5}, std::nullopt}});
        QTRY_VERIFY_WITH_TIMEOUT(!match.machineToPlay(), 30'000);
        const QString heard = fake.heard().join('\n');
        QVERIFY(heard.contains("\ngo "));
        QVERIFY(heard.left(heard.indexOf("\ngo ")).contains("UCI_Elo value 1350"));
        QVERIFY(!heard.contains("depth"));
    }

    void aRecaptureIsQuickerThanAQuietChoice() {
        const auto hesitation = [](const QString& moves) {
            const GameTree tree = record(moves).tree;
            return hesitationOf({{}, 4}, tree, tree.endOfLine(NodeId::Root));
        };
        const QString opening = "e4 e5 Nf3 Nc6 Bc4 Bc5 d3 d6 Nc3 Nf6 h3 h6 O-O O-O ";
        QCOMPARE_GT(hesitation(opening + "a3 a6 *"), 2 * hesitation(opening + "Be3 Bxe3 *"));
    }
};

SIGHTLINE_SUITE(OpponentsTest)
#include "OpponentsTest.moc"
