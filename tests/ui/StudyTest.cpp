#include "tests/support/Window.h"

#include "ui/sheet/PlayerCard.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>

namespace {

QCheckBox& checkBox(Window& window, const QString& text) {
    for (QCheckBox* box : window.main.findChildren<QCheckBox*>())
        if (box->text() == text)
            return *box;
    throw std::runtime_error("no such box");
}

} // namespace

class StudyTest : public QObject {
    Q_OBJECT

private slots:
    void notesKeepTheirCommands() {
        Window window;
        window.paste("1. e4 {[%clk 0:01:00] old} e5 (1... c5) *");
        window.key(Qt::Key_Right);
        window.key(Qt::Key_M, Qt::ControlModifier);
        QCOMPARE(window.find<QPlainTextEdit>().toPlainText(), "old");
        window.key(Qt::Key_Home); // belongs to the text now
        window.typeText("very ");
        window.press("glyph?");
        window.press("glyph!");
        window.trigger("glyph±");
        window.key(Qt::Key_Escape);
        window.key(Qt::Key_Right);
        QCOMPARE(window.find<QPlainTextEdit>().toPlainText(), "");
        QCOMPARE(window.moves(), "1. e4 $1 $16 {very old [%clk 0:01:00]} 1... e5 (1... c5) *");
    }

    void arrowsAndCircles() {
        Window window;
        window.paste("1. e4 {note [%csl Oa1]} *");
        window.key(Qt::Key_End);
        window.drag("g8", "f6", Qt::RightButton);
        window.drag("e4", "e4", Qt::RightButton, Qt::ShiftModifier);
        QCOMPARE(window.moves(), "1. e4 {note [%csl Oa1,Re4] [%cal Gg8f6]} *");
        QCOMPARE(window.shown().marks.size(), 2U);
        window.drag("g8", "f6", Qt::RightButton);
        QCOMPARE(window.moves(), "1. e4 {note [%csl Oa1,Re4]} *");
        window.trigger("clearMarks");
        QVERIFY(window.shown().marks.empty());
    }

    void variationsMoveAmongTheirFellowsAndTheProjectorShowsThem() {
        Window window;
        window.paste("1. e4 e5 (1... c5) (1... e6) *");
        window.type("e4 e6");
        window.key(Qt::Key_Up, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(window.moves(), "1. e4 e5 (1... e6) (1... c5) *");
        QVERIFY(!window.action("moveVariationUp").isEnabled());
        window.trigger("promote");
        QCOMPARE(window.message(), "1... e6 is the main line now.");

        window.key(Qt::Key_Left);
        window.trigger("present");
        QVERIFY(window.labels().contains("The next move has 2 variations.") &&
                !window.labels().contains("c5"));
        window.trigger("next");
        window.pressButton("1... c5");
        QCOMPARE(window.game().position(), position({}, "e4 c5"));
    }

    void promoteDeleteAndRestore() {
        Window window;
        window.paste("1. e4 e5 (1... c5 2. Nf3) *");
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_Right})
            window.key(key);
        window.trigger("deleteVariation");
        QCOMPARE(window.moves(), "1. e4 e5 *");
        window.pressButton("Restore");
        window.key(Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(window.moves(), "1. e4 c5 (1... e5) 2. Nf3 *");
    }

    void editTheTags() {
        Window window;
        window.prompts.inDialog = [](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("White"), "Mia");
            dialog.findChild<QLineEdit*>("Date")->setText("01/02/2024");
            dialog.accept();
            QVERIFY(dialog.isVisible());
            dialog.findChild<QLineEdit*>("Date")->setText("2024-2-1");
            auto* table = dialog.findChild<QTableWidget*>();
            table->item(0, 0)->setText("My tag");
            table->item(0, 1)->setText("kept");
            dialog.accept();
            QVERIFY(dialog.isVisible());
            table->item(0, 0)->setText("MyTag");
            dialog.findChild<QComboBox*>()->setCurrentText("Draw");
            dialog.accept();
        };
        window.clickOn(&window.find<PlayerCard>());
        const QString written = q(pgnOf(window.game().record()));
        for (const char* tag :
             {"[White \"Mia\"]", "[Date \"2024.02.01\"]", "[MyTag \"kept\"]", "[Result \"1/2-1/2\"]"})
            QVERIFY2(written.contains(tag), tag);
    }

    void theEditorSaysWhatIsWrong() {
        Window window;
        window.trigger("setUp");
        window.pressButton("Empty board");
        QCOMPARE(window.message(), "White has no king.");
        for (const auto& [tool, where] : {std::pair("White king", "e1"),
                                          {"Black king", "a8"},
                                          {"Black king", "e8"},
                                          {"White pawn", "a8"}}) {
            window.pressButton(tool);
            window.click(where);
        }
        QVERIFY(window.message().contains("pawn on a8"));
        window.pressButton("Play from here");
        window.click("a8", Qt::RightButton);
        window.pressButton("White rook");
        window.click("e4");
        QVERIFY(window.message().startsWith("Black is in check"));
        window.pressButton("Move pieces");
        window.drag("e4", "h1");
        window.clickOn(&checkBox(window, "White may play O-O"), {8, 8});
        window.prompts.inDialog = &QDialog::accept;
        window.pressButton("Play from here");
        QCOMPARE(q(fenOf(window.game().position())), "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
    }

    void theEditorKeepsRightsHonest() {
        Window window;
        window.trigger("setUp");
        window.drag("h1", "h3");
        QVERIFY(!checkBox(window, "White may play O-O").isEnabled());
        window.clickMoves("h3h1");
        QVERIFY(checkBox(window, "White may play O-O").isEnabled() &&
                !checkBox(window, "White may play O-O").isChecked());
        window.drag("e8", "e6");
        window.prompts.inDialog = &QDialog::accept;
        window.pressButton("Play from here");
        QCOMPARE(names(window.game().position().castlingRooks()), "a1");
    }

    void otherStarts() {
        Window window;
        const auto start = [&](const char* choice) {
            window.prompts.inDialog = [choice](QDialog& dialog) {
                dialog.findChild<QComboBox*>("start")->setCurrentText(choice);
                dialog.accept();
            };
            window.press("new");
            return q(pgnOf(window.game().record()));
        };
        QVERIFY(start("Chess960").contains("[Variant \"Chess960\"]"));
        QVERIFY(start("Black without the queen").contains("rnb1kbnr/"));
        QVERIFY(start("White without a rook").contains("/1NBQKBNR w Kkq"));
    }

    void theOpeningIsNamed() {
        Window window;
        window.type("e4 c5");
        QVERIFY(window.labels().contains("Sicilian Defence"));
    }
};

SIGHTLINE_SUITE(StudyTest)
#include "StudyTest.moc"
