#include "tests/support/Window.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTextBlock>

class NotesTest : public QObject {
    Q_OBJECT

private slots:
    void aNoteStaysWithItsMoveWhenTheMachineReplies() {
        Window window;
        window.type("e4");
        window.key(Qt::Key_M, Qt::ControlModifier);
        window.typeText("My ");
        window.match().playForMachine(move(window.game().position(), "e5"));
        window.typeText("plan");
        QCOMPARE(window.moves(), "1. e4 {My plan} 1... e5 *");
        window.clickMoves("g1f3");
        QCOMPARE(window.find<QPlainTextEdit>().toPlainText(), "");
    }

    void aNoteStaysWithItsMoveWhenAReviewEnds() {
        Window window;
        window.type("e4 e5");
        window.key(Qt::Key_M, Qt::ControlModifier);
        window.typeText("My ");
        const NodeId noted = window.game().cursor();
        window.game().editTree(
            [noted](GameTree& tree) { tree.annotation(noted).comment += " Sound. [%eval 0.2]"; });
        window.game().goTo(NodeId::Root);
        window.typeText("plan.");
        QCOMPARE(window.moves(), "1. e4 e5 {My plan. Sound. [%eval 0.2]} *");
    }

    void aTypedCommandStandsOnce() {
        Window window;
        window.paste("1. e4 {[%clk 0:01:00]} *");
        window.key(Qt::Key_Right);
        window.key(Qt::Key_M, Qt::ControlModifier);
        window.typeText("[%eval 0.3]");
        QCOMPARE(window.moves(), "1. e4 {[%eval 0.3] [%clk 0:01:00]} *");
    }

    void aLongNoteIsWholeWhenItIsSaved() {
        Window window;
        const QString words = QString("word ").repeated(10'000);
        window.type("e4");
        window.key(Qt::Key_M, Qt::ControlModifier);
        window.paste(words);
        QVERIFY(window.find<QPlainTextEdit>().document()->firstBlock().length() < 5'000);
        window.typeText("end");
        window.prompts.file = window.folder.filePath("long.pgn");
        window.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(q(record(readBytes(window.prompts.file)).tree[NodeId{1}].annotation.comment), words + "end");
    }

    void detailsKeepAResultThatArrivedMeanwhile_data() {
        QTest::addColumn<bool>("resigns");
        QTest::newRow("mate") << false;
        QTest::newRow("resignation") << true;
    }
    void detailsKeepAResultThatArrivedMeanwhile() {
        QFETCH(bool, resigns);
        Window window;
        window.type("f3 e5 g4");
        window.prompts.inDialog = [&](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("Event"), "Club night");
            if (resigns)
                window.match().resign(Color::White);
            else
                window.match().playForMachine(move(window.game().position(), "Qh4"));
            dialog.accept();
        };
        window.key(Qt::Key_I, Qt::ControlModifier);
        const GameRecord& game = window.game().record();
        QVERIFY(game.result == Result::BlackWins && game.tags.value("Event") == "Club night");
        QCOMPARE(game.tags.value("Termination").empty(), !resigns);
    }
};

SIGHTLINE_SUITE(NotesTest)
#include "NotesTest.moc"
