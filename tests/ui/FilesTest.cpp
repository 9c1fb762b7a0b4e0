#include "tests/support/Window.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QTableView>

namespace {

void open(Window& window, const QByteArray& contents) {
    window.prompts.file = window.folder.filePath("club.pgn");
    writeBytes(window.prompts.file, contents);
    window.key(Qt::Key_O, Qt::ControlModifier);
}

void chooseGame(Window& window, int row) {
    auto& table = window.find<QTableView>();
    window.clickOn(table.viewport(), table.visualRect(table.model()->index(row, 1)).center());
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void saveKeepsBothLines() {
        Window window;
        window.type("e4 e5");
        window.press("undo");
        window.type("c5");
        QVERIFY(window.main.isWindowModified());
        window.prompts.file = window.folder.filePath("mine.pgn");
        window.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(readBytes(window.prompts.file).endsWith("\n1. e4 c5 (1... e5) *\n"));
        QVERIFY(!window.main.isWindowModified());
        QVERIFY(window.main.windowTitle().startsWith("mine.pgn") &&
                window.main.windowTitle().endsWith("Sightline"));
    }

    void editOneGameOfSeveral() {
        Window window;
        open(window, "1.a4   a5 *\n\n1.b4 b5 *\n\n1.c4 Kc5 *\n");
        chooseGame(window, 1);
        window.key(Qt::Key_End);
        window.type("h3");
        window.prompts.answers = {"Save"};
        chooseGame(window, 2);
        window.finishTasks();
        const QByteArray saved = readBytes(window.prompts.file);
        QVERIFY(saved.startsWith("1.a4   a5 *\n\n[Event") &&
                saved.endsWith("1. b4 b5 2. h3 *\n\n1.c4 Kc5 *\n"));
        QCOMPARE(window.moves(), "1. c4 *");
        QVERIFY(window.message().contains("illegal move \"Kc5\""));
    }

    void nothingUnsavedGoesWithoutAsking() {
        Window window;
        window.type("e4");
        window.prompts.answers = {"Cancel", "Cancel", "Cancel", "Save", "Don't Save"};
        window.prompts.inDialog = &QDialog::accept;
        window.key(Qt::Key_N, Qt::ControlModifier);
        open(window, "1. d4 *");
        window.paste("1. c4 *");
        window.prompts.file.clear(); // Save is chosen, and then its dialog is cancelled
        window.prompts.inDialog = &QDialog::accept;
        window.press("new");
        QCOMPARE(window.moves(), "1. e4 *");
        window.prompts.inDialog = &QDialog::accept;
        window.press("new");
        QCOMPARE(window.moves(), "*");
    }

    void closingAsksAboutAChangedFile() {
        Window window;
        open(window, "1. d4 *");
        window.type("e4");
        window.prompts.answers = {"Cancel", "Save"};
        QVERIFY(!window.main.close());
        window.main.close();
        QTRY_VERIFY(!window.main.isVisible());
        QVERIFY(readBytes(window.prompts.file).contains("1. d4 (1. e4) *"));
    }

    void aFileChangedOnDiskIsNotOverwrittenUnasked() {
        Window window;
        open(window, "1. d4 *\n");
        window.type("e4");
        writeBytes(window.prompts.file, "1. d4 d5 *\n");
        window.prompts.answers = {"Cancel", "Keep Both"};
        window.trigger("save");
        QCOMPARE(readBytes(window.prompts.file), "1. d4 d5 *\n");
        window.trigger("save");
        const QByteArray saved = readBytes(window.prompts.file);
        QVERIFY(saved.startsWith("1. d4 d5 *\n") && saved.contains("1. d4 (1. e4) *"));
    }

    void aFailedSaveKeepsTheGame() {
        Window window;
        window.type("e4");
        window.prompts.file = window.folder.filePath("missing/mine.pgn");
        window.trigger("save");
        QVERIFY(window.message().startsWith("Cannot save mine.pgn: "));
        QVERIFY(window.main.isWindowModified());
        QCOMPARE(window.moves(), "1. e4 *");
    }

    void copyAndPaste() {
        Window window;
        const QString fen = "7k/8/8/8/8/8/R7/K7 b - - 3 9";
        window.paste(fen);
        window.paste("Kg8 Rb2");
        window.key(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(QApplication::clipboard()->text(), "6k1/8/8/8/8/8/1R6/K7 b - - 5 10");
        window.key(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(QApplication::clipboard()->text().contains(fen));
        window.paste("8/8/8/8/8/8/R7/K7 b");
        QVERIFY(window.message().contains("Black has no king"));
        QCOMPARE(window.moves(), "9... Kg8 10. Rb2 *");
    }

    void dropAFile() {
        Window window;
        writeBytes(window.folder.filePath("dropped.pgn"), "1. g3 g6 *");
        QMimeData offer;
        offer.setUrls({QUrl::fromLocalFile(window.folder.filePath("dropped.pgn"))});
        // Qt 6.4 has only this constructor, and later versions want another.
        QT_WARNING_PUSH
        QT_WARNING_DISABLE_DEPRECATED
        QDragEnterEvent enter(QPoint(50, 200), Qt::CopyAction, &offer, Qt::LeftButton, {});
        QT_WARNING_POP
        QDropEvent drop({50, 200}, Qt::CopyAction, &offer, Qt::LeftButton, {});
        QApplication::sendEvent(window.view().viewport(), &enter);
        QApplication::sendEvent(window.view().viewport(), &drop);
        QTRY_COMPARE(window.moves(), "1. g3 g6 *");
    }

    void openingCanBeCancelled() {
        Window window;
        const QString path = window.folder.filePath("large.pgn");
        writeBytes(path, QByteArray("1. a4 a5 2. b4 b5 3. c4 c5 4. d4 d5 *\n").repeated(1'000'000));
        window.main.document().open(path);
        window.pressButton("Cancel");
        window.finishTasks();
        QCOMPARE(window.moves(), "*");
    }

    void settingsAreKept() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("settings.ini");
        Settings(path).change([](Preferences& preferences) {
            preferences.sheet = {SheetStyle::Words, Notation::Old};
        });
        QVERIFY(Settings(path)->sheet == (SheetFormat{SheetStyle::Words, Notation::Old}));
        QVERIFY(readBytes(path).contains("version=1"));
    }
};

SIGHTLINE_SUITE(FilesTest)
#include "FilesTest.moc"
