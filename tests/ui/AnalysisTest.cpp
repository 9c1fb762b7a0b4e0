#include "tests/hosting/Engines.h"
#include "tests/support/System.h"
#include "tests/support/Window.h"
#include "ui/features/analysis/AnalysisBar.h"
#include "ui/features/analysis/AnalysisLine.h"
#include "ui/features/analysis/AnalysisPanel.h"
#include "ui/features/analysis/EnginesOptionForm.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace {

/// A window whose analyst is the fake engine.
struct Analysing : Window {
    explicit Analysing(const QString& quirks, const QString& fen = {}) : Window(fen) {
        catalog().setDeadlines(testDeadlines());
        catalog().setAnalyst(catalog().add(fake.spec(quirks)));
    }

    EngineCatalog& catalog() { return main.engines(); }
    AnalysisLine& row(int rank) { return *main.findChildren<AnalysisLine*>().at(rank); }
    QString trouble() { return find<AnalysisPanel>().findChild<MessageLine*>()->text(); }
    bool isThinking() const { return fake.heard().endsWith("go infinite"); }

    FakeEngine fake;
};

void clickButton(QDialog& dialog, const QString& text) {
    for (QPushButton* button : dialog.findChildren<QPushButton*>())
        if (button->text().remove('&') == text)
            return QTest::mouseClick(button, Qt::LeftButton);
    QFAIL(qPrintable("no button " + text));
}

void retype(QWidget* field, const QString& text) {
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

    QTemporaryDir data_;

private slots:
    void initTestCase() { qputenv("XDG_DATA_HOME", data_.path().toUtf8()); }

    void followsTheCursorAndAClickPlays() {
        Analysing window("uci");
        QVERIFY(!window.main.findChild<AnalysisPanel*>());
        window.key(Qt::Key_E, Qt::ControlModifier);
        const MoveList white = legalMoves(Position::initial());
        const QString second = sanLine(Position::initial(), {white[1]});
        QTRY_COMPARE(window.row(1).text(), "+1.00 1. " + second);
        QCOMPARE(window.find<AnalysisBar>().text(), "White is better");
        QVERIFY(window.shown().marks == std::vector<Mark>({{white[0].from(), white[0].to(), Ink::Blue}}));
        QCOMPARE(window.shown().explanation.size(), 2U);

        window.clickOn(&window.row(1));
        QVERIFY(window.shows(position("", second)));
        QTRY_VERIFY(window.row(0).text().startsWith("−1.50 1... "));
        QVERIFY(window.find<AnalysisBar>().whiteShare() < 0.5);

        window.key(Qt::Key_Left);
        for (const Mark& arrow : window.shown().marks)
            QVERIFY(Position::initial().at(arrow.from).is(Color::White));
        QTRY_COMPARE(window.row(1).text(), "+1.00 1. " + second);
    }

    void aLineThatWasLookedAtWaitsForItsButton() {
        QWidget strip;
        AnalysisLine row(&strip);
        const Position start = position({});
        const auto offer = [&](const char* text) {
            EngineLine line;
            line.moves = {move(start, text)};
            row.showLine(start, line, {});
        };
        row.resize(row.sizeHint());
        offer("e4");
        const QPoint place = row.movePlaces().front().center();
        QMouseEvent pointing(QEvent::MouseMove, place, place, {}, {}, {});
        QEvent leaving(QEvent::Leave);
        QApplication::sendEvent(&row, &pointing);
        offer("d4");
        QApplication::sendEvent(&row, &leaving);
        QVERIFY(row.firstMove() == move(start, "e4"));
        QApplication::sendEvent(&strip, &leaving);
        QVERIFY(row.firstMove() == move(start, "d4"));
    }

    void aLineIsLookedThroughAndPutIntoTheGame() {
        Analysing window("uci");
        window.type("e4 e5");
        window.key(Qt::Key_Left);
        window.press("analysis");
        QTRY_VERIFY(window.row(2).firstMove());
        const Position start = window.game().position();
        QTest::mouseMove(window.main.windowHandle(),
                         window.row(1).mapTo(&window.main, window.row(1).movePlaces().at(0).center()));
        QTRY_VERIFY(window.shown().pieces == start.after(*window.row(1).firstMove()).placement());
        window.hover("e4");
        QTRY_VERIFY(window.shown().pieces == start.placement());

        const QString best = sanLine(start, {*window.row(0).firstMove()});
        window.pressButton("Add this line to the game");
        QCOMPARE(window.moves(), "1. e4 e5 (1... " + best + " {Fake: −1.50}) *");
        window.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(window.moves(), "1. e4 e5 *");
        QTRY_VERIFY(window.row(0).firstMove());
        window.pressButton("Write the score into the game");
        QVERIFY2(window.moves().contains("[%eval -1.50]"), qPrintable(window.moves()));

        QTest::keyClicks(window.find<AnalysisPanel>().findChildren<QComboBox*>().at(1), "1");
        QTRY_VERIFY(window.row(0).firstMove() && !window.row(1).isVisible());

        window.workspace().tabs.showTab(window.documents().add({}));
        QVERIFY(window.documents().count() == 2 && !window.action("analysis").isChecked());
        window.press("analysis");
        QCOMPARE(window.find<AnalysisPanel>().findChildren<QComboBox*>().at(1)->currentText(), "1 line");
    }

    void aLineGoesInAsFarAsItIsShown() {
        Window window;
        window.press("analysis");
        const AnalysisLine& row = window.find<AnalysisLine>();
        QTRY_VERIFY_WITH_TIMEOUT(row.line() && row.line()->moves.size() > row.movePlaces().size(), 60'000);
        const std::size_t shown = row.movePlaces().size();
        row.parentWidget()->findChild<QToolButton*>()->click();
        QCOMPARE(window.game().tree().mainLine().size(), shown);
    }

    void theThreatIsTheOtherSidesBestMove() {
        Analysing window("uci");
        window.press("analysis");
        QTRY_VERIFY(window.row(0).firstMove());
        window.pressButton("Threat");
        QTRY_VERIFY(window.message().startsWith("If Black could move again"));
        const Mark arrow = window.shown().marks.at(0);
        QVERIFY(arrow.ink == Ink::Red && Position::initial().at(arrow.from).is(Color::Black));
        window.type("e4");
        QTRY_VERIFY(!window.shown().marks.empty() && window.shown().marks.front().ink == Ink::Blue);
    }

    void aSlowStarterIsShownAndCanBeCancelled() {
        Analysing window("uci loads");
        window.catalog().setDeadlines({.slow = 20ms, .exit = 50ms});
        // Not key(), which would wait for the engine as for any task.
        QTest::keyClick(window.main.windowHandle(), Qt::Key_E, Qt::ControlModifier);
        QTRY_VERIFY(window.labels().contains("Waiting for Fake to start"));
        window.pressButton("Cancel");
        QTRY_COMPARE(window.trouble(), "Fake was stopped before it had started.");
        QTRY_VERIFY(!window.labels().contains("Waiting for"));
        writeBytes(window.fake.folder.filePath("loaded"), "");
        window.pressButton("Restart");
        QTRY_VERIFY(window.row(0).firstMove());
    }

    void restsWhenOutOfSight() {
        Analysing window("uci");
        window.press("analysis");
        QTRY_VERIFY(window.isThinking());
        window.press("famous");
        QTRY_VERIFY(window.fake.heard().endsWith("stop"));
        window.key(Qt::Key_Escape);
        QTRY_VERIFY(window.isThinking() && !window.shown().marks.empty());
        window.pressButton("Close Analysis");
        QVERIFY(!window.action("analysis").isChecked());
        QTRY_COMPARE(window.fake.stillRunning(), 0);
        QVERIFY(window.shown().marks.empty() && window.shown().explanation.empty());
    }

    void aFailureOffersARestart_data() {
        QTest::addColumn<QString>("quirk");
        QTest::addColumn<QString>("cause");
        QTest::newRow("crash") << "crashes"
                               << "crashed";
        QTest::newRow("hang") << "hangs"
                              << "stopped responding";
        QTest::newRow("flood") << "floods"
                               << "flooded";
        QTest::newRow("illegal move") << "illegal"
                                      << "illegal move \"e2e5\"";
    }
    void aFailureOffersARestart() {
        QFETCH(QString, quirk);
        QFETCH(QString, cause);
        Analysing window("uci once " + quirk);
        if (quirk == "hangs")
            window.catalog().setDeadlines({.answer = 3s, .silence = 50ms, .exit = 50ms});
        window.type("e4");
        window.press("analysis");
        QTRY_VERIFY_WITH_TIMEOUT(window.trouble().contains(cause), 30'000);
        QTRY_COMPARE(window.fake.stillRunning(), 0);
        QVERIFY(window.labels().contains("It last said: "));
        window.type("e5");
        QCOMPARE(window.moves(), "1. e4 e5 *");
        QVERIFY(window.trouble().contains(cause));
        window.pressButton("Restart");
        QTRY_VERIFY(window.row(0).isVisible() && window.row(0).text().startsWith("+1.50 2. "));
    }

    void aPositionThatTheEngineCannotTakeNeedsNoRestart() {
        Analysing window("uci", "3k4/8/8/8/8/8/8/R4K2 w A - 0 1");
        window.press("analysis");
        QTRY_COMPARE(window.trouble(), "Fake does not play Chess960.");
        window.type("Ra2");
        QTRY_VERIFY(window.row(0).isVisible() && window.row(0).firstMove());
    }

    void realEnginesAnalyseInASmallWindow_data() {
        QTest::addColumn<QString>("engine");
        QTest::newRow("UCI") << "Stockfish";
        QTest::newRow("XBoard") << "Fairy-Max";
    }
    void realEnginesAnalyseInASmallWindow() {
        QFETCH(QString, engine);
        Analysing window("uci");
        QVERIFY2(window.catalog().find(engine), "the engine is not installed");
        window.main.resize(1024, 600);
        window.type("f3 e5 g4");
        window.press("analysis");
        QTest::keyClicks(window.find<AnalysisPanel>().findChild<QComboBox*>(), engine.left(4));
        QCOMPARE(window.catalog().analyst()->spec.name, engine);
        QTRY_COMPARE(window.row(0).text(), "#−1 2... Qh4#");
        QCOMPARE(window.find<AnalysisBar>().text(), "Black mates in 1");
        window.clickOn(&window.row(0));
        QCOMPARE(window.status(), "Black wins by checkmate");
        QCOMPARE(window.find<AnalysisBar>().text(), "Checkmate");
    }

    void optionsFromTheFormReachTheEngine() {
        Analysing window("uci");
        window.press("analysis");
        window.prompts.inDialog = [&](QDialog& dialog) {
            QTRY_VERIFY(dialog.findChild<EnginesOptionForm*>());
            QCOMPARE(dialog.findChild<QComboBox*>("protocol")->currentText(), "Automatic (UCI)");
            QVERIFY(!dialog.findChild<QWidget*>("MultiPV"));
            for (const QLabel* label : dialog.findChildren<QLabel*>())
                QVERIFY(!label->text().contains('<') || label->textFormat() == Qt::PlainText);
            retype(dialog.findChild<QSpinBox*>("Skill Level"), "17");
            retype(dialog.findChild<QLineEdit*>("Log"), "my log");
            QTest::keyClick(dialog.findChild<QCheckBox*>("<b>Book</b>"), Qt::Key_Space);
            QTest::keyClick(dialog.findChild<QComboBox*>("Style"), Qt::Key_Down);
            clickButton(dialog, "Clear Hash");
            QVERIFY(dialog.isVisible());
            clickButton(dialog, "Close");
        };
        window.pressButton("Engines…");
        for (const char* option : {"Skill Level value 17", "Log value my log", "<b>Book</b> value true",
                                   "Style value Very Wild", "Clear Hash"})
            QTRY_VERIFY2(window.fake.heard().contains(QString("setoption name ") + option), option);

        window.prompts.inDialog = [&](QDialog& dialog) {
            QTRY_VERIFY(dialog.findChild<QSpinBox*>("Skill Level"));
            QCOMPARE(dialog.findChild<QSpinBox*>("Skill Level")->value(), 17);
            clickButton(dialog, "Reset Options");
        };
        window.trigger("engines");
        QVERIFY(window.catalog().find("Fake")->spec.options.empty());
    }

    void enginesAreAddedSetUpAndRemoved() {
        Analysing window("uci");
        const FakeEngine other;
        window.prompts.file = other.folder.filePath(programFileName("my engine"));
        QVERIFY(QFile::copy(other.spec({}).program, window.prompts.file));
        window.prompts.inDialog = [&](QDialog& dialog) {
            clickButton(dialog, "Add…");
            QCOMPARE(dialog.findChild<QListWidget*>()->currentItem()->text(), "my engine");
            auto* protocol = dialog.findChild<QComboBox*>("protocol");
            QTRY_COMPARE(protocol->currentText(), "Automatic (XBoard)");

            QTest::keyClick(protocol, Qt::Key_Down);
            QTRY_VERIFY(window.labels().contains("my engine crashed or quit unexpectedly."));
            retype(dialog.findChild<QWidget*>("folder")->focusProxy(), window.folder.path());
            retype(dialog.findChild<QLineEdit*>("arguments"), "uci \"two words\"");
            QTRY_VERIFY(dialog.findChild<QSpinBox*>("Skill Level"));
            QCOMPARE(window.catalog().find("my engine")->spec.arguments, QStringList({"uci", "two words"}));
            QVERIFY(QFile::exists(window.folder.filePath("heard")));
            clickButton(dialog, "Remove");
        };
        window.trigger("engines");
        QVERIFY(!window.catalog().find("my engine"));
        QTRY_COMPARE(other.stillRunning(), 0);
    }
};

SIGHTLINE_SUITE(AnalysisTest)
#include "AnalysisTest.moc"
