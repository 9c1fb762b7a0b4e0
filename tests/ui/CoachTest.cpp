#include "play/MachinePlayer.h"
#include "tests/hosting/Engines.h"
#include "tests/support/Window.h"
#include "ui/features/coach/LiveCoach.h"
#include "ui/features/coach/ReviewGraph.h"
#include "ui/features/coach/ReviewPanel.h"
#include "ui/features/play/GameActions.h"

namespace {

constexpr int coachPatience = 60'000;

struct Coached : Window {

    void reviewShortGame() {
        type("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7");
        press("review");
        QTRY_VERIFY_WITH_TIMEOUT(!find<ReviewPanel>().isRunning(), coachPatience);
    }
    Deck deck() {
        Learner& learner = main.feature<TrainingActions>().learner();
        learner.load();
        learner.flush();
        return learner.deck();
    }
    QByteArray myGames() {
        documents().flush();
        return readBytes(documents().folder() + "/my-games.pgn");
    }
};

} // namespace

class CoachTest : public QObject {
    Q_OBJECT

private slots:
    void aReviewExplainsTheBlunderAndOffersTheBetterMove() {
        Coached window;
        window.reviewShortGame();
        window.pressButton("3... Nf6??");
        QCOMPARE(window.message(),
                 "Blunder. You overlooked a threat. The queen on h5 can give checkmate (4. Qxf7#).");
        QVERIFY(!window.shown().marks.empty());
        QVERIFY(window.labels().contains("Accuracy: White"));
        for (QAbstractButton* button : window.find<ReviewPanel>().findChildren<QAbstractButton*>())
            if (button->text().startsWith("Better: "))
                window.clickOn(button);
        QVERIFY(window.game().tree().variationStart(window.game().cursor()));

        ReviewGraph& graph = window.find<ReviewGraph>();
        window.clickOn(&graph, {qRound(graph.xOf(2)), 5});
        QVERIFY(window.shows(position({}, "e4 e5")));
        QCOMPARE(window.game().record().result, Result::WhiteWins);
        QCOMPARE(window.myGames().count("[Event "), 1);
        QVERIFY(window.myGames().contains("Nf6 $4"));
    }

    void cancellingAReviewLeavesTheGameAlone() {
        Coached window;
        window.type("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7");
        const QString before = window.moves();
        window.press("review");
        window.pressButton("Cancel");
        QVERIFY(!window.main.findChild<ReviewPanel*>()->isRunning());
        QCOMPARE(window.moves(), before);
    }

    void theLiveCoachStopsAfterABlunder() {
        Coached window;
        window.page().machine().setPause(0ms);
        window.trigger("liveCoach");
        const Position start = position({}, "e4 e5 Nc3 Nf6");
        window.start({start, {{std::nullopt, Machine{"", 3}}}});
        for (const bool playOn : {false, true}) {
            window.type("Qh5");
            QTRY_VERIFY_WITH_TIMEOUT(window.labels().contains("queen on h5"), coachPatience);
            QCOMPARE(window.game().position().sideToMove(), Color::Black);
            window.pressButton(playOn ? "Play on" : "Take it back");
            QTRY_COMPARE_WITH_TIMEOUT(window.game().position().sideToMove(), Color::White, coachPatience);
            QCOMPARE(window.shows(start), !playOn);
        }
        QCOMPARE(window.deck().cards().size(), 1U);
    }

    void aGameThatIsTakenBackAndFinishedAgainIsKeptOnce() {
        Coached window;
        window.type("f3 e5 g4 Qh4");
        QVERIFY(window.myGames().contains("2. g4 Qh4# 0-1"));
        window.key(Qt::Key_Z, Qt::ControlModifier);
        window.type("e4 h3 Qh4");
        QCOMPARE(window.myGames().count("[Event "), 1);
        window.press("games");
        QTRY_VERIFY(window.labels().contains("1 game"));
    }
};

SIGHTLINE_SUITE(CoachTest)
#include "CoachTest.moc"
#include "ui/features/training/TrainingActions.h"
