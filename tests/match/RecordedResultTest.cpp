#include "tests/support/Chess.h"

#include "play/match/Match.h"

class RecordedResultTest : public QObject {
    Q_OBJECT

private slots:
    void onlyANewEndChangesIt_data() {
        QTest::addColumn<QString>("result");
        for (const char* result : {"0-1", "1/2-1/2", "*"})
            QTest::newRow(result) << result;
    }
    void onlyANewEndChangesIt() {
        QFETCH(QString, result);
        Match match;
        Game& game = match.game();
        match.start(record(QString("[Result \"%1\"]\n1. e4 f6 2. d4 g5 3. Qh5# %1").arg(result)),
                    Match::Mode::Study);
        const auto written = [&game] { return q(pgnOf(game.record().result)); };
        match.play(move(game.position(), "c4"));
        QCOMPARE(written(), result);

        // As a review adds its better lines.
        game.goTo(game.tree().endOfLine(NodeId::Root));
        game.editTree([](GameTree& tree) { tree.add(NodeId::Root, move(tree.start(), "Nf3")); });
        QCOMPARE(written(), result);
        match.undo();
        QCOMPARE(written(), result);
    }

    void aMateThatIsPlayedOnTheBoardEndsAnOpenGame() {
        Match match;
        match.start(record("1. e4 f6 2. d4 g5 *"), Match::Mode::Study);
        match.game().goTo(match.game().tree().endOfLine(NodeId::Root));
        match.play(move(match.game().position(), "Qh5"));
        QVERIFY(match.game().record().result == Result::WhiteWins);
    }
};

SIGHTLINE_SUITE(RecordedResultTest)
#include "RecordedResultTest.moc"
