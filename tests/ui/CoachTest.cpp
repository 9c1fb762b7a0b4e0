#include "chess/rules/MoveGen.h"
#include "play/match/MachinePlayer.h"
#include "tests/hosting/Engines.h"
#include "tests/support/Window.h"
#include "ui/features/coach/LiveCoach.h"
#include "ui/features/coach/MoveQuestion.h"
#include "ui/features/coach/ReviewGraph.h"
#include "ui/features/coach/ReviewPanel.h"
#include "ui/features/play/GameActions.h"
#include "ui/sheet/MoveSheet.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QPlainTextEdit>

namespace {

constexpr int coachPatience = 60'000;

struct Coached : Window {
    void reviewShortGame() {
        type("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7");
        press("review");
        QTRY_VERIFY_WITH_TIMEOUT(!find<ReviewPanel>().isRunning(), coachPatience);
    }
    void askWhy() {
        trigger("explain");
        QTRY_VERIFY_WITH_TIMEOUT(!find<MoveQuestion>().isJudging(), coachPatience);
    }
    void playWithCoach(const Position& from) {
        trigger("liveCoach");
        start({from, {{std::nullopt, Machine{"", 3}}}});
        page().machine().setPause(0ms);
    }
    void useBrokenEngine(const FakeEngine& fake) {
        workspace().engines.setAnalyst(workspace().engines.add(fake.spec("uci crashes")));
    }
    QJsonArray cards() {
        return QJsonDocument::fromJson(readBytes(players.currentFolder() + "/practice.json"))["cards"]
            .toArray();
    }
    QString badge() { return shown().badges.empty() ? QString() : shown().badges.front().sign; }
};

} // namespace

class CoachTest : public QObject {
    Q_OBJECT

private slots:
    void aReviewTellsTheStoryAndExplainsTheBlunder() {
        Coached window;
        window.reviewShortGame();
        QVERIFY(window.labels().contains(
            "Black overlooked a checkmate (3... Nf6?\?). White gave checkmate on move 4."));
        QVERIFY(window.labels().contains("Accuracy: White"));
        window.pressButton("3... Nf6??");
        QVERIFY(window.labels().contains(
            "To Black: You overlooked a threat: the queen can give checkmate on f7."));
        QVERIFY(!window.shown().marks.empty());
        QCOMPARE(window.badge(), "??");

        const NodeId blunder = window.game().cursor();
        window.pressButton("Show me");
        QTRY_VERIFY_WITH_TIMEOUT(window.shown().pieces["f7"_sq].is(PieceType::Queen), coachPatience);
        QCOMPARE(window.message(), "The queen gives checkmate.");
        QVERIFY(window.shown().marks.front().to == "f7"_sq);
        window.pressButton("Done");
        QVERIFY(window.shown().pieces["h5"_sq].is(PieceType::Queen) && window.game().cursor() == blunder);

        ReviewGraph& graph = window.find<ReviewGraph>();
        window.clickOn(&graph, {qRound(graph.xOf(2)), 5});
        QVERIFY(window.shows(position({}, "e4 e5")));
        QCOMPARE(window.game().record().result, Result::WhiteWins);
    }

    void reviewingAgainChangesNothing() {
        Coached window;
        window.reviewShortGame();
        const Game::Revision reviewed = window.game().revision();
        window.press("review");
        window.press("review");
        QTRY_VERIFY_WITH_TIMEOUT(!window.find<ReviewPanel>().isRunning(), coachPatience);
        QCOMPARE(window.game().revision(), reviewed);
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

    void tryAgainGoesBackBeforeTheMistake() {
        Coached window;
        window.type("f3 e5 g4 Qh4");
        window.press("review");
        QTRY_VERIFY_WITH_TIMEOUT(!window.cards().isEmpty(), coachPatience);
        QCOMPARE(window.cards().last()["motif"].toString(), "mate");
        window.pressButton("Try again");
        QTRY_VERIFY(window.shown().pieces["g2"_sq].is(PieceType::Pawn));
        QVERIFY(std::ranges::all_of(window.shown().marks, [](Mark mark) { return mark.ink == Ink::Red; }));
    }

    void aMissedChanceIsKeptForTryAgainUntilItIsAskedFor() {
        Coached window;
        window.type("e4 e5 Nf3 Qg5 a3 Qe7");
        window.press("review");
        QTRY_VERIFY_WITH_TIMEOUT(!window.find<ReviewPanel>().isRunning(), coachPatience);
        window.pressButton("3. a3??");
        const auto sheetHasIt = [&window] {
            return std::ranges::any_of(window.page().sheet().sheet().cells(),
                                       [](const SheetCell& cell) { return cell.text.contains("Nxg5"); });
        };
        QVERIFY(!window.labels().contains("Nxg5") && !sheetHasIt());
        QVERIFY(window.shown().marks.empty() && window.shown().explanation.empty());
        window.pressButton("Better move");
        QVERIFY(window.labels().contains("could take the queen"));
        window.press("review");
        QVERIFY(sheetHasIt());
    }

    void anyMoveCanBeAskedAbout() {
        Coached window;
        window.type("e4 e5 Nf3");
        window.trigger("explain");
        QVERIFY(window.labels().contains("It attacks the pawn on e5 and develops the knight."));
        QVERIFY(!window.shown().explanation.empty());
        window.type("Qg5");
        QVERIFY(!window.labels().contains("develops the knight"));
        window.trigger("explain");
        QTRY_VERIFY_WITH_TIMEOUT(window.labels().contains("can take your queen"), coachPatience);
    }

    void anOpenReviewAnswersWhyItself() {
        Coached window;
        window.reviewShortGame();
        window.pressButton("3... Nf6??");
        const qsizetype remarks = window.labels().count("can give checkmate");
        QVERIFY(!window.labels().contains("Better was"));
        window.trigger("explain");
        QVERIFY(window.labels().contains("Better was"));
        QCOMPARE(window.labels().count("can give checkmate"), remarks);
    }

    void whatIfAnswersEveryDefence() {
        Coached window;
        const QString fen = "r3k3/7p/8/3N4/8/8/6PP/4K3 b - - 0 1";
        window.start({position(fen)});
        window.type("h6");
        const QString game = window.moves();
        window.askWhy();
        window.pressButton("What if?");
        const Position forked = position(fen, "h6 Nc7+");
        QVERIFY(window.shows(forked));
        QVERIFY(!window.labels().contains("White to move") && !window.labels().contains("'s turn"));

        window.clickMoves("a8a1");
        QVERIFY(window.shows(forked) && window.message().contains("check"));
        for (const Move defence : legalMoves(forked)) {
            window.clickMoves(q(defence.from().name() + defence.to().name()));
            QTRY_COMPARE_WITH_TIMEOUT(window.badge(), "✗", coachPatience);
            QVERIFY2(window.message().contains("rook"), qPrintable(window.message()));
            window.key(Qt::Key_Right);
            QVERIFY(window.shown().pieces["a8"_sq].is(PieceType::Knight));
            window.pressButton("Try another");
            QVERIFY(window.shows(forked));
        }
        QVERIFY(window.labels().contains("none of them helps"));

        // Back before the mistake, another move may well hold.
        window.key(Qt::Key_Left);
        window.key(Qt::Key_Z, Qt::ControlModifier);
        window.type("Kd7");
        QTRY_VERIFY_WITH_TIMEOUT(!window.badge().isEmpty(), coachPatience);
        QVERIFY(window.labels().contains("What if Kd7?"));
        window.key(Qt::Key_Escape);
        QVERIFY(window.shows(position(fen, "h6")));
        QCOMPARE(window.moves(), game);
        window.type("Nc7");
        QVERIFY(window.game().position() == forked);
    }

    void whatIfAdmitsAGoodMove() {
        Coached window;
        window.start({position("6k1/5ppp/8/8/8/8/8/RR4K1 w")});
        window.type("Kf2");
        window.askWhy();
        window.pressButton("What if?");
        window.clickMoves("b1b8");
        QTRY_COMPARE_WITH_TIMEOUT(window.badge(), "✓", coachPatience);
    }

    void theCoachsWordsAreNotTheUsersNotes() {
        Coached window;
        window.reviewShortGame();
        window.pressButton("3... Nf6??");
        window.press("notes");
        QVERIFY(window.find<QPlainTextEdit>().toPlainText().isEmpty());
        window.typeText("Oops");
        QTRY_VERIFY(window.moves().contains("{Oops") && window.moves().contains("Blunder."));
        window.trigger("removeReview");
        QCOMPARE(window.moves(), "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 {Oops} 4. Qxf7# 1-0");
        QVERIFY(!window.action("removeReview").isEnabled());
    }

    void tryAgainStartsAtTheSelectedMove() {
        Coached window;
        window.type("e4 e5 Nf3 Qg5 a3 Qe7");
        window.press("review");
        QTRY_VERIFY_WITH_TIMEOUT(!window.find<ReviewPanel>().isRunning(), coachPatience);
        window.pressButton("3. a3??");
        window.pressButton("Try again");
        QTRY_VERIFY(window.labels().contains("White played a3 here."));
    }

    void theLiveCoachStopsAfterABlunder() {
        Coached window;
        const Position start = position({}, "e4 e5 Nc3 Nf6");
        window.playWithCoach(start);
        for (const bool playOn : {false, true}) {
            window.type("Qh5");
            QTRY_VERIFY_WITH_TIMEOUT(window.labels().contains("can take your queen"), coachPatience);
            QCOMPARE(window.game().position().sideToMove(), Color::Black);
            window.pressButton(playOn ? "Play on" : "Take it back");
            QTRY_COMPARE_WITH_TIMEOUT(window.game().position().sideToMove(), Color::White, coachPatience);
            QCOMPARE(window.shows(start), !playOn);
        }
        QTRY_COMPARE(window.cards().size(), 1);
    }

    void theLiveCoachMindsSlipsInAWonGame_data() {
        for (const char* name : {"fen", "slip", "says"})
            QTest::addColumn<QString>(name);
        QTest::newRow("stalemate") << "7k/8/5K2/8/8/8/8/6Q1 w"
                                   << "Qg6"
                                   << "This is stalemate";
        QTest::newRow("queen") << "3r2k1/5ppp/8/8/8/2N2N2/PPP2PPP/R1B1QRK1 w"
                               << "Qd2"
                               << "can take your queen";
        QTest::newRow("missed mate") << "6k1/5ppp/8/8/8/8/8/RR4K1 w"
                                     << "Kf2"
                                     << "Look for a checkmate";
    }
    void theLiveCoachMindsSlipsInAWonGame() {
        QFETCH(QString, fen);
        QFETCH(QString, slip);
        QFETCH(QString, says);
        Coached window;
        window.playWithCoach(position(fen));
        window.type(slip);
        QTRY_VERIFY_WITH_TIMEOUT(window.labels().contains(says), coachPatience);
        window.pressButton("Take it back");
        QTRY_VERIFY(window.shows(position(fen)));
    }

    void theLiveCoachSaysWhenItsEngineFails() {
        const FakeEngine fake;
        Coached window;
        window.useBrokenEngine(fake);
        window.playWithCoach(position({}));
        window.page().machine().setPause(1h);
        window.type("e4");
        QTRY_VERIFY_WITH_TIMEOUT(window.message().startsWith("The coach could not check that move."),
                                 coachPatience);
    }
};

SIGHTLINE_SUITE(CoachTest)
#include "CoachTest.moc"
