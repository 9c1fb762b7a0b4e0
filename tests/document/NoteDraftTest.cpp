#include "tests/support/Chess.h"

#include "chess/pgn/Comment.h"
#include "play/document/NoteDraft.h"

class NoteDraftTest : public QObject {
    Q_OBJECT

private slots:
    void aTypedCommandStandsOnceAndHarmsNoOther() {
        NoteDraft draft("[%clk 0:03:00] [%eval 1.5]");
        const std::string typed = "Good [%eval 0.3] move";
        for (std::size_t keys = 0; keys < typed.size(); ++keys)
            QCOMPARE(q(commandIn(draft.type(typed.substr(0, keys)), "clk")), "0:03:00");
        QCOMPARE(q(draft.type(typed)), "Good [%eval 0.3] move [%clk 0:03:00]");
        QCOMPARE(q(draft.type("Good")), "Good [%clk 0:03:00] [%eval 1.5]");
    }

    void whatIsAddedMeanwhileStays_data() {
        QTest::addColumn<QString>("becomes");
        QTest::addColumn<QString>("ends");
        QTest::newRow("after") << "My Blunder. [%eval -3]"
                               << "My idea Blunder. [%eval -3]";
        QTest::newRow("before") << "Blunder. My [%eval -3]"
                                << "Blunder. My idea [%eval -3]";
        QTest::newRow("an arrow") << "My [%cal Ge2e4]"
                                  << "My idea [%cal Ge2e4]";
    }
    void whatIsAddedMeanwhileStays() {
        QFETCH(QString, becomes);
        QFETCH(QString, ends);
        NoteDraft draft;
        draft.type("My ");
        QVERIFY(draft.follow(becomes.toStdString()));
        QCOMPARE(q(draft.type("My idea")), ends);
        QVERIFY(!draft.follow("Other words"));
    }
};

SIGHTLINE_SUITE(NoteDraftTest)
#include "NoteDraftTest.moc"
