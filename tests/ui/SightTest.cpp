#include "tests/support/Window.h"

#include "library/Lessons.h"

#include <QMenu>
#include <QMenuBar>
#include <QSlider>

namespace {

void openLesson(Window& window, std::size_t index) {
    window.main.feature<TrainingActions>().openLesson(index);
}

void playByMouse(Window& window, Move made) {
    window.drag(q(made.from().name()), q(made.destination().name()));
    for (std::size_t choice = 0; window.shown().promotion && choice < promotionTypes.size(); ++choice)
        if (promotionTypes[choice] == made.promotion())
            window.click(q(window.shown().promotion->squareOf(choice).name()));
}

} // namespace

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
        QCOMPARE(names(window.shown().sight.safe), "a7 b7 b8");
    }

    void areYouSure() {
        Window window;
        window.trigger("confirmLosses");
        window.type("e4 d5 Ba6");
        QVERIFY(window.message().startsWith("Are you sure?"));
        QCOMPARE(window.moves(), "1. e4 d5 *");
        window.pressButton("Play it");
        window.type("Bh3");
        QCOMPARE(window.moves(), "1. e4 d5 2. Ba6 *");
        window.type("Bh3 g4"); // a second time confirms; a mere pawn is not asked about
        QCOMPARE(window.moves(), "1. e4 d5 2. Ba6 Bh3 3. g4 *");
    }

    void theThreatMapFollowsTheCursor() {
        Window window;
        window.press("threatMap");
        window.type("e4 e5 Bc4 Nc6 Qh5 g6");
        QVERIFY(window.shown().threats->hanging.has("h5"_sq));
        window.key(Qt::Key_Left);
        QCOMPARE(window.message(), "White threatens checkmate with Qxf7#.");
        const ThreatPicture map = window.shown().threats.value();
        QVERIFY(map.shadow.has("g6"_sq) && !map.shadow.has("f6"_sq));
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

    void everyLesson_data() {
        QTest::addColumn<std::size_t>("index");
        QVERIFY(lessons().size() >= 12);
        QCOMPARE(lessons()[0].title + ", " + lessons()[1].title, "Attacked square, Pinned");
        for (std::size_t index = 0; index < lessons().size(); ++index)
            QTest::newRow(qPrintable(lessons()[index].title)) << index;
    }
    void everyLesson() {
        QFETCH(std::size_t, index);
        const Lesson& lesson = lessons()[index];
        Window window;
        window.type("a3");
        openLesson(window, index);
        const Position start = lesson.opening.tree[lesson.opening.tree.endOfLine(NodeId::Root)].position;
        Position current = start;
        for (const LessonStep& step : lesson.steps) {
            const MoveList legal = legalMoves(current);
            for (const Move each : legal)
                QVERIFY2(!isCheckmate(current.after(each)) || step.isSolvedBy(each),
                         "a mate would be judged wrong");
            playByMouse(window, *std::find_if(legal.begin(), legal.end(),
                                              [&](Move each) { return !step.isSolvedBy(each); }));
            QVERIFY(window.shows(current) && window.labels().contains(step.task) &&
                    !window.message().isEmpty());

            QCOMPARE(legal.contains(step.moves.front()), step.goal == LessonStep::Goal::Play);
            playByMouse(window, step.moves.front());
            if (step.goal == LessonStep::Goal::Play)
                current.play(step.moves.front());
            if (step.reply)
                current.play(*step.reply);
            QVERIFY(window.shows(current) && !window.labels().contains(step.task));
        }
        QCOMPARE(window.message(), "Well done!");
        window.pressButton("Reset");
        QVERIFY(window.shows(start) && window.labels().contains(lesson.steps.front().task));
        window.pressButton("Back to my game");
        QVERIFY(window.shows(position("", "a3")));
    }

    void aStalemateIsCalledByItsName() {
        const auto lesson = std::find_if(lessons().begin(), lessons().end(),
                                         [](const Lesson& each) { return each.title == "Stalemate"; });
        Window window;
        openLesson(window, static_cast<std::size_t>(lesson - lessons().begin()));
        window.type("Qg6");
        QVERIFY(window.message().startsWith("That would be stalemate"));
    }
};

SIGHTLINE_SUITE(SightTest)
#include "SightTest.moc"
#include "ui/features/training/TrainingActions.h"
