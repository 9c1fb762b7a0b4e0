#include "tests/hosting/Engines.h"
#include "tests/support/Window.h"

#include "data/famous/FamousGames.h"
#include "data/platform/Folders.h"
#include "play/match/MachinePlayer.h"
#include "ui/features/library/FamousActions.h"
#include "ui/features/play/GameActions.h"
#include "ui/sheet/OpponentChooser.h"

#include <QComboBox>
#include <QPushButton>

namespace {

constexpr int patience = 60'000;

struct Playing : Window {
    explicit Playing(const QString& dataFolder = {}) : Window({}, dataFolder) {
        player().setPause(0ms);
        main.engines().setDeadlines(testDeadlines());
    }

    MachinePlayer& player() { return page().machine(); }
    int plies() { return game().tree()[game().tree().endOfLine(NodeId::Root)].ply; }
    void startAgainst(const Machine& machine, const QString& fen = {}) {
        start({position(fen), {{std::nullopt, machine}}});
    }
    /// The fake engine plays the first legal move.
    void startAgainstFake(const QString& quirks, const QString& fen = {}) {
        startAgainst({main.engines().add(fake.spec(quirks)).toStdString(), 12}, fen);
    }

    FakeEngine fake;
};

void choose(QDialog& dialog, const QString& text) {
    for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>())
        if (button->isVisible() && button->text().remove('&') == text)
            return QTest::mouseClick(button, Qt::LeftButton);
    QFAIL(qPrintable("no button " + text));
}

} // namespace

class MachineTest : public QObject {
    Q_OBJECT

private slots:
    void theReplyWaitsForAClaim_data() {
        QTest::addColumn<QString>("answer");
        QTest::newRow("claim") << "Claim a draw";
        QTest::newRow("play on") << "Play on";
    }
    void theReplyWaitsForAClaim() {
        QFETCH(QString, answer);
        Playing window;
        window.startAgainstFake("uci", "7k/p7/8/8/8/8/8/KR6 w - - 99 80");
        window.clickMoves("b1c1");
        QVERIFY(window.player().awaitsClaim());
        QVERIFY(window.message().contains("Fifty moves"));
        QTest::qWait(300);
        QCOMPARE(window.plies(), 1);
        window.pressButton(answer);
        if (answer == "Play on")
            QTRY_COMPARE_WITH_TIMEOUT(window.plies(), 2, patience);
        else
            QCOMPARE(window.match().outcome().value().cause, Cause::FiftyMoves);
        QVERIFY(!window.player().awaitsClaim());
    }

    void newGameRemembersTheLevelAndTheColour() {
        Playing window;
        window.prompts.inDialog = [](QDialog& dialog) {
            choose(dialog, "The machine");
            choose(dialog, "Black");
            choose(dialog, "3");
            choose(dialog, "Play");
        };
        window.key(Qt::Key_N, Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(window.plies(), 1, patience);
        QCOMPARE(window.shown().bottom, Color::Black);
        QVERIFY(!window.action("undo").isEnabled());

        window.prompts.inDialog = &QDialog::accept;
        window.press("new");
        QVERIFY(window.match().state().machines[Color::White] == (Machine{"", 3}));
    }

    void undoGoesBackToYourOwnTurn() {
        Playing window;
        window.startAgainst({"", 1});
        window.clickMoves("e2e4");
        QTRY_COMPARE_WITH_TIMEOUT(window.plies(), 2, patience);
        const Position replied = window.game().position();
        QCOMPARE(window.action("undo").toolTip(), "Undo 1. e4");
        window.press("undo");
        QVERIFY(window.shows(Position::initial()) && !window.player().isThinking());
        window.press("redo");
        QVERIFY(window.shows(replied) && !window.player().isThinking());
    }

    void aLateReplyNeverLands() {
        Playing window;
        window.startAgainstFake("uci");
        window.player().setPause(1h);
        window.type("e4");
        QTRY_VERIFY_WITH_TIMEOUT(!window.fake.heard().filter("go ").empty(), patience);
        window.press("undo");
        QVERIFY(!window.action("moveNow").isEnabled());
        window.player().setPause(0ms);
        window.type("f3");
        QTRY_COMPARE_WITH_TIMEOUT(window.plies(), 2, patience);
        QVERIFY2(window.moves().startsWith("1. f3 (1. e4) 1... "), qPrintable(window.moves()));
    }

    void undoAfterBeingMated() {
        const QString fen = "r5k1/8/8/8/8/8/1P3PPP/6K1 w";
        Playing window;
        window.startAgainst({"", 11}, fen);
        window.type("b3");
        QTRY_COMPARE_WITH_TIMEOUT(window.status(), "Black wins by checkmate", patience);
        window.press("undo");
        QVERIFY(window.shows(position(fen)));
        QCOMPARE(window.status(), "White to move");
    }

    void lookingBackDoesNotStopTheMachine() {
        Playing window;
        window.startAgainstFake("xboard");
        window.player().setPause(1h);
        window.type("e4");
        window.key(Qt::Key_Left);
        window.trigger("moveNow");
        QTRY_COMPARE_WITH_TIMEOUT(window.plies(), 2, patience);
        QVERIFY(window.shows(Position::initial()));
        window.key(Qt::Key_Right);
        window.click("a7");
        QVERIFY(window.message().contains("machine's move"));
    }

    void premoves() {
        Playing window;
        window.startAgainstFake("uci");
        window.player().setPause(1h);
        window.clickMoves("e2e4 g1f3");
        QVERIFY(window.shown().marks == (std::vector<Mark>{{"g1"_sq, "f3"_sq, Ink::Blue}}));
        window.trigger("moveNow");
        QTRY_COMPARE_WITH_TIMEOUT(window.plies(), 3, patience);
        QVERIFY(window.moves().contains("2. Nf3"));

        window.type("Ra3"); // the pawn will still be in the way
        window.trigger("moveNow");
        QTRY_VERIFY_WITH_TIMEOUT(window.message().contains("cannot jump"), patience);
        window.type("h3 d4");
        window.key(Qt::Key_Escape);
        window.click("b1"); // and a piece in the hand stays there
        window.trigger("moveNow");
        QTRY_COMPARE_WITH_TIMEOUT(window.plies(), 6, patience);
        QVERIFY(window.shown().selected == "b1"_sq);
    }

    void aHintGivesTheIdeaThenThePieceThenTheMove() {
        Playing window;
        window.startAgainst({"", 1}, "6k1/5ppp/8/8/8/8/8/1R4K1 w");
        window.press("hint");
        QTRY_COMPARE_WITH_TIMEOUT(window.message(), "Look for a checkmate.", patience);
        QVERIFY(window.shown().marks.empty());
        window.pressButton("Tell me more");
        QCOMPARE(window.message(), "Try moving the rook on b1.");
        QVERIFY(window.shown().marks.at(0).isCircle());
        window.press("hint");
        QVERIFY(window.message().startsWith("Play Rb8#") && window.shown().marks.at(0).to == "b8"_sq);
        window.type("Rb8");
        QVERIFY(window.shown().marks.empty());
    }

    void swapResignAndOfferADraw() {
        Playing window;
        window.startAgainst({"", 8}, "4k3/pppp4/8/8/8/8/PPPP4/QR2K3 w");
        window.type("a3");
        QTRY_COMPARE_WITH_TIMEOUT(window.plies(), 2, patience);
        window.press("offerDraw");
        QCOMPARE(window.status(), "Draw by agreement");
        window.press("undo");
        window.trigger("swapSides");
        QTRY_COMPARE_WITH_TIMEOUT(window.plies(), 3, patience);
        QVERIFY(q(window.game().record().playerName(Color::White)).endsWith(" (Sightline)"));
        window.press("offerDraw");
        QVERIFY(window.message().endsWith("would rather play on."));
        window.press("resign");
        window.clickOn(window.find<MessageLine>().findChild<QPushButton*>());
        QCOMPARE(window.status(), "White wins: Black resigned");
    }

    void playFromHereLeavesTheOriginal() {
        Playing window;
        const FamousGame& famous = famousGames().front();
        const std::string before = pgnOf(famous.record);
        window.main.feature<FamousActions>().open(famous);
        for (int ply = 0; ply < 3; ++ply)
            window.key(Qt::Key_Right);
        window.prompts.inDialog = &QDialog::accept;
        window.trigger("playFromHere");
        window.type("d5");
        QTRY_COMPARE_WITH_TIMEOUT(window.plies(), 2, patience);
        QVERIFY(window.moves().startsWith("2... d5 3. "));
        QCOMPARE(pgnOf(famous.record), before);
    }

    void twoEnginesPlayAGameOut_data() {
        QTest::addColumn<QString>("program");
        QTest::newRow("Stockfish") << "stockfish";
        QTest::newRow("Fairy-Max") << "fairymax";
    }
    void twoEnginesPlayAGameOut() {
        QFETCH(QString, program);
        Playing window;
        const auto engines = window.main.engines().engines();
        const auto other = std::find_if(engines.begin(), engines.end(), [&](const EngineEntry& each) {
            return programNameOf(each.spec.program) == program;
        });
        QVERIFY2(other != engines.end(), "that engine is not installed");
        window.prompts.inDialog = [&](QDialog& dialog) {
            choose(dialog, "More");
            dialog.findChild<QComboBox*>("engine")->setCurrentText(other->spec.name);
            dialog.findChild<OpponentChooser*>("opponentLevel")->setLevel(4);
            dialog.findChild<QComboBox*>("standIn")->setCurrentIndex(1);
            dialog.accept();
        };
        window.press("new");
        QTRY_VERIFY_WITH_TIMEOUT(window.match().outcome(), 3 * patience);
        QVERIFY(window.game().record().result != Result::Unknown);
        window.press("undo");
        QVERIFY(window.action("pause").isChecked() && !window.player().isThinking());
    }

    void aCrashLeavesTheGameAndOffersARestart() {
        Playing window;
        window.startAgainstFake("uci crashes");
        window.type("e4");
        QTRY_VERIFY_WITH_TIMEOUT(window.player().hasFailed(), patience);
        QCOMPARE(window.moves(), "1. e4 *");
        const int started = window.fake.timesStarted();
        window.type("no move"); // which is refused in a message of its own
        window.pressButton("Restart");
        QTRY_VERIFY_WITH_TIMEOUT(window.fake.timesStarted() > started, patience);
        QTRY_COMPARE_WITH_TIMEOUT(window.fake.stillRunning(), 0, patience);
    }

    void aMissingEngineIsNamed() {
        Playing window;
        window.startAgainst({"Gone", 12});
        window.type("e4");
        QTRY_VERIFY(window.message().contains("Gone") && window.message().contains("not installed"));
    }

    void theMachineIsStillThereAfterARestart() {
        const QTemporaryDir saves;
        {
            Playing window(saves.path());
            window.player().setPause(1h);
            window.startAgainst({"", 2});
            window.type("e4");
        }
        Playing window(saves.path());
        QTRY_COMPARE_WITH_TIMEOUT(window.plies(), 2, patience);
    }
};

SIGHTLINE_SUITE(MachineTest)
#include "MachineTest.moc"
