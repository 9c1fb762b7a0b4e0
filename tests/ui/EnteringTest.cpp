#include "tests/support/Window.h"

#include <QCompleter>
#include <QThreadPool>

/// Copying a game from its score sheet.
class EnteringTest : public QObject {
    Q_OBJECT

    static void typeLine(Window& window, const QString& line) {
        window.typeText(line);
        window.key(Qt::Key_Return);
    }

private slots:
    void aSlipWaitsInTheFieldUntilItIsMended() {
        Window window;
        window.trigger("enterGame");
        typeLine(window, "1. e4 e5 2. Nf4 Nc6");
        window.type("Bb5");
        QCOMPARE(window.moves(), "1. e4 e5 *");
        QCOMPARE(window.page().moveField().text(), "Nf4 Nc6 Bb5 ");
        QVERIFY2(window.message().startsWith("Nf4: "), qPrintable(window.message()));
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Right, Qt::Key_Right, Qt::Key_Delete})
            window.key(key);
        typeLine(window, "3");
        QCOMPARE(window.moves(), "1. e4 e5 2. Nf3 Nc6 3. Bb5 *");
        QVERIFY(window.page().moveField().text().isEmpty());
        QCOMPARE(window.game().record().tags.value("ECO"), "C60");
    }

    void aCorrectionThatWasTriedFirstLeavesNoStub() {
        Window window;
        window.trigger("enterGame");
        typeLine(window, "e4 e5 Nf3 Nc6 Bc4 a6");
        window.key(Qt::Key_Left);
        window.key(Qt::Key_Left);
        typeLine(window, "Bb5");
        window.key(Qt::Key_Up);
        window.trigger("replaceMove");
        typeLine(window, "Bb5");
        QCOMPARE(window.moves(), "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *");
    }

    void theHeaderIsTypedThroughAndItsNamesComeBack() {
        Window window;
        window.trigger("enterGame");
        window.prompts.inDialog = [](QDialog& dialog) {
            QVERIFY(QTest::qWaitForWindowActive(&dialog));
            for (const char* text :
                 {"Tal, Mikhail", "2700", "Me", "1500", "Club night", "Riga", "9 March 2024", "3"}) {
                QTest::keyClick(dialog.focusWidget(), Qt::Key_A, Qt::ControlModifier);
                QTest::keyClicks(dialog.focusWidget(), text);
                QTest::keyClick(dialog.focusWidget(), Qt::Key_Tab);
            }
            QVERIFY2(dialog.focusWidget()->inherits("QComboBox"),
                     qPrintable(dialog.focusWidget()->objectName()));
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Down);
            for (int press = 0; press < 5 && !dialog.focusWidget()->inherits("QPushButton"); ++press)
                QTest::keyClick(dialog.focusWidget(), Qt::Key_Tab);
            QVERIFY(dialog.focusWidget()->inherits("QPushButton"));
            dialog.accept();
            QVERIFY2(!dialog.isVisible(), qPrintable(dialog.findChild<QLineEdit*>("Date")->text()));
        };
        typeLine(window, "e4");
        window.press("tags");
        QVERIFY(!window.prompts.inDialog);
        typeLine(window, "e5");
        QCOMPARE(window.moves(), "1. e4 e5 1-0");
        const Tags& tags = window.game().record().tags;
        QVERIFY(tags.value("WhiteElo") == "2700" && tags.value("BlackElo") == "1500" &&
                tags.value("Round") == "3");
        QCOMPARE(tags.value("Date"), "2024.03.09");

        QThreadPool::globalInstance()->waitForDone();
        window.trigger("enterGame");
        window.prompts.inDialog = [](QDialog& dialog) {
            QCompleter* names = dialog.findChild<QLineEdit*>("Black")->completer();
            names->setCompletionPrefix("mik");
            QCOMPARE(names->currentCompletion(), "Tal, Mikhail");
        };
        window.trigger("tags");
    }

    void aWrongMoveIsReplacedAndTheRestStays() {
        Window window;
        window.trigger("enterGame");
        typeLine(window, "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O");
        window.game().goTo(window.game().tree().mainLine()[3]);
        window.trigger("replaceMove");
        window.clickMoves("h7h6");
        QCOMPARE(window.moves(), "1. e4 e5 2. Nf3 h6 3. Bb5 a6 4. Ba4 Nf6 5. O-O *");
        QCOMPARE(window.action("undo").toolTip(), "Undo replacing the move");
        window.press("undo");
        QCOMPARE(window.moves(), "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O *");

        window.trigger("replaceMove");
        window.pressButton("Cancel");
        window.type("d4");
        QVERIFY(window.moves().contains("Nc6 3. Bb5 (3. d4)"));
    }
};

SIGHTLINE_SUITE(EnteringTest)
#include "EnteringTest.moc"
