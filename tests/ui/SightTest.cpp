#include "play/match/NewGame.h"
#include "tests/support/Window.h"
#include "ui/board/Legend.h"

#include <QMenu>
#include <QMenuBar>
#include <QSemaphore>
#include <QSlider>
#include <QThreadPool>

class SightTest : public QObject {
    Q_OBJECT

private slots:
    void hoveringOverRedTellsTheExchange() {
        Window window("7k/8/5n2/8/4P3/2N5/8/K7 w");
        window.click("c3");
        window.hover("d5");
        QVERIFY(window.message().endsWith("an even trade."));
        const std::vector<Mark> drawing{
            {"e4"_sq, "d5"_sq, Ink::Green}, {"f6"_sq, "f6"_sq, Ink::Red}, {"f6"_sq, "d5"_sq, Ink::Red}};
        QVERIFY(window.shown().explanation == drawing);
        QVERIFY(window.shown().sight.threatened.has("d5"_sq) && !window.shown().sight.losing);
        window.hover("b5");
        QVERIFY(window.shown().explanation.empty());
    }

    void theDangerIsDrawnWhereItIs() {
        Window window;
        window.settings.change([](Preferences& preferences) { preferences.liveCoach = true; });
        window.type("e4 e5 Nf3 d6 Bc4 Bg4");
        window.click("f3");
        const std::vector<Mark> drawing{{"g4"_sq, "d1"_sq, Ink::Red}, {"d1"_sq, "d1"_sq, Ink::Red}};
        QVERIFY(!window.shown().sight.safe && window.shown().explanation == drawing);
        QCOMPARE(window.message(), "Wherever this piece goes, the bishop takes your queen.");
        window.hover("g1");
        QVERIFY(window.shown().explanation == drawing);
        QCOMPARE(window.message(), "Then the bishop takes your queen.");
        window.click("g1");
        QCOMPARE(window.message(), "Are you sure? Then the bishop takes your queen.");
        QCOMPARE(window.moves(), "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 *");
    }

    void aLossThatNoMoveAvoidsIsNotCalledSafe() {
        Window window("5rk1/5ppp/8/8/8/8/2n2PPP/R3Q1K1 w");
        window.click("e1");
        QVERIFY(window.shown().sight.safe.has("d1"_sq));
        QVERIFY(window.find<Legend>().names().contains("No move is safe"));
        QVERIFY(!window.find<Legend>().names().contains("Safe"));
    }

    void eachPlayerHasTheirOwnHelp_data() {
        QTest::addColumn<int>("level");
        QTest::addColumn<QString>("blueGreenRed");
        QTest::newRow("full") << 0 << "e3 e4|e4|c2 d2 e3 f2";
        QTest::newRow("king safety") << 1 << "e3 e4||c2 d2 f2";
        QTest::newRow("legal moves") << 2 << "e3 e4||";
        QTest::newRow("off") << 3 << "||";
    }
    void eachPlayerHasTheirOwnHelp() {
        QFETCH(int, level);
        Window window("k7/8/8/8/4r3/8/1P2R1P1/4K3 w");
        window.choose("whiteHelp", level);
        window.click("e2");
        const Sight sight = window.shown().sight;
        QTEST(names(sight.legal) + '|' + names(sight.safe) + '|' + names(sight.threatened), "blueGreenRed");
        window.type("b3");
        window.click("a8");
        QCOMPARE(names(window.shown().sight.losing), "a7 b7 b8"); // they leave the rook
    }

    void areYouSure() {
        Window window;
        window.settings.change([](Preferences& preferences) { preferences.liveCoach = true; });
        window.type("e4 d5 Ba6");
        QVERIFY(window.message().startsWith("Are you sure?"));
        QCOMPARE(window.moves(), "1. e4 d5 *");
        window.pressButton("Play it");
        window.type("Bh3");
        QCOMPARE(window.moves(), "1. e4 d5 2. Ba6 *");
        window.type("Bh3"); // a second time confirms
        QCOMPARE(window.moves(), "1. e4 d5 2. Ba6 Bh3 *");
        window.start({});
        window.type("e4 e5 b4"); // a mere pawn is not asked about
        QCOMPARE(window.moves(), "1. e4 e5 2. b4 *");
    }

    void theBoardIsPaintedWhileEveryCoreHasAJob() {
        Window window;
        window.type("e4 e5 Bc4 Nc6 Qh5 g6");
        QSemaphore painted;
        std::atomic<int> outwaited = 0;
        const int jobs = QThread::idealThreadCount();
        for (int job = 0; job < jobs; ++job)
            QThreadPool::globalInstance()->start([&] { outwaited += painted.tryAcquire(1, 30'000) ? 0 : 1; });
        window.press("threatMap");
        window.main.resize(2000, 1400);
        window.main.grab();
        painted.release(jobs);
        QThreadPool::globalInstance()->waitForDone();
        QCOMPARE(outwaited, 0);
    }

    void theThreatMapFollowsTheCursor() {
        Window window;
        window.press("threatMap");
        window.type("e4 e5 Bc4 Nc6 Qh5 g6");
        QVERIFY(window.shown().threats->hanging.has("h5"_sq));
        window.key(Qt::Key_Left);
        QCOMPARE(window.message(), "White threatens checkmate with Qxf7#.");
        const ThreatPicture map = window.shown().threats.value();
        QVERIFY(map.shadow.has("g6"_sq) && !map.shadow.has("f6"_sq) && !map.shadow.has("f3"_sq));
        QCOMPARE(map.pins.size(), 1U);
        const auto contest = std::ranges::find(map.contests, "f7"_sq, &Contest::square);
        QVERIFY(contest != map.contests.end() && contest->attackers == 2 && contest->defenders == 1);
        window.hover("f7");
        QCOMPARE(
            window.message(),
            "The pawn on f7 is attacked by the bishop on c4 and the queen on h5, and defended by the king on e8.");
        window.click("g7");
        QVERIFY(!window.shown().threats);
    }

    void probesWalkSquareBySquare() {
        Window window("6k1/8/b7/8/8/8/7P/4K3 w");
        window.settings.change([](Preferences& preferences) { preferences.reducedMotion = false; });
        window.trigger("probes");
        auto* timer = window.main.findChild<QTimer*>("probeTimer");
        window.find<QSlider>().setValue(0);
        QCOMPARE(timer->interval(), 1000);
        window.type("Ke2");
        QVERIFY(timer->isActive() && window.shown().probes->origin == "e2"_sq);
        window.press("pauseProbes");
        QVERIFY(!timer->isActive());
        window.press("replayProbes");
        window.press("stepProbes");
        QCOMPARE(names(window.shown().probes->clear), "c1 c3 d1 d2 d3 d4 e1 e3 f1 f2 f3 f4 g1 g3");
        for (int step = 2; step <= 4; ++step) {
            QVERIFY(!window.shown().probes->hostile);
            window.press("stepProbes");
        }
        QCOMPARE(names(window.shown().probes->hostile), "a6");
    }

    void withReducedMotionProbesArriveAtOnce() {
        Window window("6k1/8/b7/8/8/8/7P/4K3 w");
        window.trigger("probes");
        window.click("f1");
        QCOMPARE(window.message(), "Does Black attack f1? Yes, with the bishop on a6.");
        QVERIFY(!window.main.findChild<QTimer*>("probeTimer")->isActive());
        window.click("h2");
        window.hover("h4");
        QVERIFY(window.message().startsWith("Would your pawn be safe on h4? Yes"));
        window.trigger("probes");
        QVERIFY(!window.shown().probes);
    }
};

SIGHTLINE_SUITE(SightTest)
#include "SightTest.moc"
