#include "tests/support/Window.h"

#include "teach/puzzles/PuzzleSet.h"
#include "tests/support/Fit.h"
#include "tests/support/Preview.h"
#include "ui/features/training/PuzzlesPage.h"
#include "ui/features/training/StarRow.h"

#include <QComboBox>
#include <QProcess>
#include <QPushButton>
#include <QTabBar>

namespace {

void openPuzzles(Window& window, int section = 0) {
    window.press("puzzles");
    auto* sections = window.find<PuzzlesPage>().findChild<QTabBar*>();
    window.clickOn(sections, sections->tabRect(section).center());
}

Puzzle puzzleOnBoard(Window& window) {
    for (const Puzzle& puzzle : bundledPuzzles())
        if (puzzle.start().placement() == window.shown().pieces)
            return puzzle;
    throw std::runtime_error("the board shows no bundled puzzle");
}

QString worksheetText(Window& window, int source) {
    window.prompts.file = window.folder.filePath("sheet.pdf");
    bool asked = false;
    window.prompts.inDialog = [&](QDialog& dialog) {
        dialog.findChild<QComboBox*>()->setCurrentIndex(source);
        for (QPushButton* button : dialog.findChildren<QPushButton*>())
            if (button->isDefault())
                button->click();
        asked = true;
        window.prompts.inDialog = savePreviewAsPdf;
    };
    window.trigger("worksheet");
    if (!QTest::qWaitFor([&] { return asked; }, 30'000))
        return {};
    window.finishTasks();
    QProcess reader;
    reader.start(findProgram("pdftotext"), {window.prompts.file, "-"});
    reader.waitForFinished();
    return reader.readAll();
}

} // namespace

class PuzzlesTest : public QObject {
    Q_OBJECT

private slots:
    void aThemeIsSolvedByMouseAndCounted() {
        Window window;
        openPuzzles(window);
        QTRY_COMPARE(misfitsIn(window.main).join(u'\n'), QString());
        window.pressButton("Back-rank mate");
        const Puzzle puzzle = puzzleOnBoard(window);
        QVERIFY(puzzle.themes.has(Theme::BackRankMate));
        for (std::size_t step = 0; step < puzzle.solution.size(); step += 2) {
            const Move next = puzzle.solution[step];
            window.click(q(next.from().name()));
            window.click(q(next.to().name()));
            if (next.isPromotion())
                window.click(q(
                    window.shown().promotion->squareOf(next.promotion() == PieceType::Rook ? 2 : 0).name()));
        }
        QVERIFY2(window.message().startsWith("Back-rank mate!"), qPrintable(window.message()));
        QVERIFY(!window.labels().contains("rating")); // not until it has settled
        window.pressButton("Back");
        QVERIFY2(window.labels().contains("Solved: 1 of 1"), qPrintable(window.labels()));
    }

    void aMissTellsOfTheMateAndTheAnswerEarnsNothing() {
        Window window;
        openPuzzles(window, 2);
        window.prompts.file = window.folder.filePath("mate.epd");
        writeBytes(window.prompts.file, "6k1/5ppp/8/1p6/8/8/8/2R3K1 w - - bm Rc8#;\n");
        window.pressButton("Add Puzzles…");
        window.finishTasks();
        QTest::qWait(0);
        window.pressButton("Solve These");
        window.clickMoves("c1c4");
        QTRY_VERIFY_WITH_TIMEOUT(window.message().startsWith("That misses a checkmate."), 60'000);
        window.pressButton("Answer");
        QCOMPARE(window.message(), "That was the answer.");
        for (const StarRow* stars : window.main.findChildren<StarRow*>())
            QVERIFY(!stars->isVisible());
    }

    void anEndgameSaysWhichMoveThrewItAway() {
        Window window;
        openPuzzles(window, 1);
        window.pressButton("The square of the pawn");
        window.clickMoves("f3f4");
        QVERIFY2(window.message().contains("Kf4? That throws the draw away"), qPrintable(window.message()));
        QVERIFY(!window.labels().contains("Moves still to hold"));
        window.pressButton("Try again");
        QVERIFY(window.labels().contains("Moves still to hold"));
        window.clickMoves("f3e4");
        QCOMPARE(window.shown().pieces["e4"_sq], Piece(Color::Black, PieceType::King));
    }

    void aSetIsAddedSolvedAndRemoved() {
        Window window;
        window.main.resize(1024, 600);
        openPuzzles(window, 2);
        const QString name =
            QSysInfo::productType() == "windows" ? "club.epd" : "<b>club.epd"; // it forbids <
        window.prompts.file = window.folder.filePath(name);
        writeBytes(window.prompts.file,
                   "7k/8/6K1/8/8/8/8/2R5 w - - bm Rc8#;\n7k/8/6K1/8/8/8/8/3R4 w - - id \"x\";\n");
        window.pressButton("Add Puzzles…");
        window.finishTasks();
        QVERIFY2(window.message().startsWith("Puzzles added: 1."), qPrintable(window.message()));
        QTRY_COMPARE(window.workspace().notices.height(), window.workspace().notices.sizeHint().height());
        QVERIFY(window.labels().contains(name + ":2: The position has no solution"));

        QTest::qWait(0);
        window.pressButton("Solve These");
        window.clickMoves("c1c8");
        QVERIFY(window.message().startsWith("Mate in one!"));
        window.pressButton("Back");
        window.prompts.answers = QStringList{"Remove"};
        window.pressButton("Remove…");
        window.finishTasks();
        QVERIFY(!window.labels().contains("club") && QFile::exists(window.prompts.file));
    }

    void worksheetsAreMadeFromPuzzlesAndFromTheBoard() {
        Window window;
        QCOMPARE(worksheetText(window, 0).count(" to move"), 6);
        window.type("f3 e5 g4 Qh4");
        window.key(Qt::Key_Left);
        const QStringList pages = worksheetText(window, 3).split('\f', Qt::SkipEmptyParts);
        QCOMPARE(pages.size(), 2);
        QVERIFY(pages[0].contains("Black to move") && pages[1].contains("2... Qh4#"));
    }

    void aPrintedSetUpPositionIsADiagram() {
        Window window("7k/8/6K1/8/8/8/8/2R5 w - - 0 1");
        window.type("Rc8");
        window.prompts.file = window.folder.filePath("game.pdf");
        window.prompts.inDialog = savePreviewAsPdf;
        window.trigger("print");
        QProcess reader;
        reader.start(findProgram("pdftotext"), {window.prompts.file, "-"});
        reader.waitForFinished();
        const QString text = reader.readAll();
        QVERIFY2(text.contains("White to move") && text.contains("After 1. Rc8#") && !text.contains("7k/"),
                 qPrintable(text));
    }
};

SIGHTLINE_SUITE(PuzzlesTest)
#include "PuzzlesTest.moc"
