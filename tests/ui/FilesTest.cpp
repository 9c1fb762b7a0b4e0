#include "data/players/SavedFiles.h"
#include "data/storage/Troubles.h"
#include "tests/support/Window.h"

#include "data/storage/FileLock.h"
#include "data/storage/ReplacedFiles.h"
#include "ui/features/library/UnfinishedGames.h"
#include "ui/kit/TaskBar.h"
#include "ui/shell/Requests.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QSemaphore>
#include <QTableView>

class FilesTest : public QObject {
    Q_OBJECT

    static void openClubFile(Window& window, const QByteArray& contents) {
        window.prompts.file = window.folder.filePath("club.pgn");
        writeBytes(window.prompts.file, contents);
        window.key(Qt::Key_O, Qt::ControlModifier);
    }
    static void chooseGame(Window& window, int row) {
        auto& table = window.find<QTableView>();
        window.clickOn(table.viewport(), table.visualRect(table.model()->index(row, 1)).center());
        window.finishTasks();
    }
    static void chooseInMenu(Window& window, ActionId id, const QString& text) {
        QMenu& menu = window.workspace().actions.menu(id);
        emit menu.aboutToShow();
        const QList<QAction*> entries = menu.actions();
        const auto found = std::ranges::find_if(
            entries, [&text](const QAction* each) { return each->text().contains(text); });
        QVERIFY(found != entries.end());
        (*found)->trigger();
        window.finishTasks();
    }
    static void takeUpUnfinished(Window& window) {
        QTRY_VERIFY(window.labels().contains("Carry on"));
        auto* cards = window.find<UnfinishedGames>().findChild<QListWidget*>();
        window.clickOn(cards->viewport(), cards->visualItemRect(cards->item(0)).center());
        window.finishTasks();
    }
    static QByteArray cyrillic(const char* text) {
        return QByteArray::fromStdString(*Encoding::named("cp1251")->encode(text));
    }

private slots:
    void saveKeepsBothLines() {
        Window window;
        window.type("e4 e5");
        window.press("undo");
        window.type("c5");
        window.prompts.file = window.folder.filePath("mine.pgn");
        window.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(readBytes(window.prompts.file).endsWith("\n1. e4 c5 (1... e5) *\n"));
        QVERIFY(window.main.windowTitle().startsWith("mine.pgn") && !window.main.isWindowModified());
        QCOMPARE(recentFilesOf(window.players)->paths, QStringList{window.prompts.file});
        window.type("Nf3");
        QVERIFY(window.main.isWindowModified());
    }

    void editOneGameOfSeveral() {
        Window window;
        openClubFile(window, "1.a4   a5 *\n\n1.b4 b5 *\n\n1.c4 Kc5 *\n");
        chooseGame(window, 1);
        window.key(Qt::Key_End);
        window.type("h3");
        window.key(Qt::Key_S, Qt::ControlModifier);
        const QByteArray saved = readBytes(window.prompts.file);
        QVERIFY(saved.startsWith("1.a4   a5 *\n\n[Event") &&
                saved.endsWith("1. b4 b5 2. h3 *\n\n1.c4 Kc5 *\n"));
        chooseGame(window, 2);
        QCOMPARE(window.moves(), "1. c4 *");
        QVERIFY(window.message().contains("illegal move \"Kc5\""));
        chooseGame(window, 1);
        QCOMPARE(window.moves(), "1. b4 b5 2. h3 *");
        QCOMPARE(window.documents().count(), 1);
    }

    void closingAsksNothingAndLosesNothing() {
        Window window;
        openClubFile(window, "1. d4 *");
        window.type("e4");
        window.key(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(window.message().contains("kept under Games"));
        window.key(Qt::Key_O, Qt::ControlModifier);
        QCOMPARE(window.moves(), "1. d4 *");
        QTRY_VERIFY(window.message().contains("not in the file"));
        window.pressButton("Show them");
        QCOMPARE(window.moves(), "1. d4 (1. e4) *");
        QVERIFY(window.main.close());
        QCOMPARE(readBytes(window.prompts.file), "1. d4 *");
    }

    void openingAFileAgainShowsItsTab() {
        Window window;
        openClubFile(window, "1. d4 *");
        window.type("e4");
        window.key(Qt::Key_O, Qt::ControlModifier);
        window.key(Qt::Key_S, Qt::ControlModifier);
        window.key(Qt::Key_O, Qt::ControlModifier);
        QCOMPARE(window.moves(), "1. d4 (1. e4) *");
        QCOMPARE(window.documents().count(), 1);
    }

    void onlyAChangeToTheSameGameIsAskedAbout() {
        Window window;
        openClubFile(window, "1. d4 *\n");
        window.type("e4");
        writeBytes(window.prompts.file, "1. h4 *\n\n1. d4 *\n");
        window.trigger("save");
        QCOMPARE(window.message(), "Saved club.pgn.");

        window.type("e5");
        writeBytes(window.prompts.file, "1. d4 d5 *\n");
        window.prompts.answers = {"Cancel", "Keep Both"};
        window.trigger("save");
        QCOMPARE(readBytes(window.prompts.file), "1. d4 d5 *\n");
        window.trigger("save");
        const QByteArray saved = readBytes(window.prompts.file);
        QVERIFY(saved.startsWith("1. d4 d5 *\n") && saved.contains("1. d4 (1. e4 e5) *"));
    }

    void whatArrivesDuringAQuestionIsSaved() {
        Window window;
        window.type("e4");
        window.prompts.file = window.folder.filePath("club.pgn");
        writeBytes(window.prompts.file, "1. a4 *\n");
        window.prompts.answers = {"Add This Game"};
        window.prompts.whileAsking = [&window](const QString& /*question*/) {
            window.game().annotate(window.game().cursor(), {.comment = "Reviewed"});
        };
        window.trigger("save");
        QVERIFY(readBytes(window.prompts.file).endsWith("1. e4 {Reviewed} *\n"));
    }

    void addingOnePastedGameKeepsTheOthers() {
        Window window;
        window.paste("1. a4 *\n\n1. b4 *\n\n1. c4 *\n");
        window.prompts.file = window.folder.filePath("club.pgn");
        writeBytes(window.prompts.file, "1. h4 *\n");
        window.prompts.answers = {"Add This Game"};
        window.trigger("saveAlone");
        QVERIFY(readBytes(window.prompts.file).endsWith("1. a4 *\n"));
        window.trigger("games");
        takeUpUnfinished(window);
        chooseGame(window, 2);
        QCOMPARE(window.moves(), "1. c4 *");
    }

    void replacingSaysHowManyAndCanBeTakenBack() {
        Window window;
        window.type("e4");
        window.prompts.file = window.folder.filePath("club.pgn");
        const QByteArray old = QByteArray("1. a4 *\n\n").repeated(32);
        writeBytes(window.prompts.file, old);
        window.prompts.answers = {"Replace All 32 Games", "Restore"};
        window.trigger("save");
        QVERIFY(!readBytes(window.prompts.file).contains("a4"));
        window.pressButton("Restore");
        window.finishTasks();
        QCOMPARE(readBytes(window.prompts.file), old);
        window.prompts.answers = {"Restore"};
        chooseInMenu(window, "replacedFiles", "club.pgn");
        QVERIFY(readBytes(window.prompts.file).endsWith("1. e4 *\n"));
        window.prompts.answers = {"Delete"};
        chooseInMenu(window, "replacedFiles", "Delete These Copies");
        QVERIFY(replacedFiles(window.documents().folder()).empty());
    }

    void aTabFollowsItsGameThroughADeletionAndARestore() {
        Window window;
        openClubFile(window, "1. a4 *\n\n1. b4 *\n\n1. c4 *\n");
        chooseGame(window, 2);
        const auto rewrite = [&window](const char* text) {
            writeBytes(window.prompts.file, text);
            emit window.documents().fileWritten(window.prompts.file);
            window.documents().flush();
        };
        const auto marked = [&window] { return window.find<QTableView>().selectionModel()->selectedRows(); };
        rewrite("1. b4 *\n\n1. c4 *\n");
        QVERIFY(window.main.windowTitle().startsWith("club.pgn · 2") && !window.main.isWindowModified());
        QTRY_COMPARE(marked().value(0).row(), 1);
        rewrite("1. a4 *\n\n1. b4 *\n");
        QVERIFY(window.main.isWindowModified());
        QTRY_COMPARE(window.find<QTableView>().model()->rowCount(), 2);
        QVERIFY(marked().empty());
        window.prompts.answers = {"Add It to the File"};
        window.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(readBytes(window.prompts.file).endsWith("1. c4 *\n") && !window.main.isWindowModified());
    }

    void anUnfinishedPositionIsKeptUntilItIsCancelled() {
        const QTemporaryDir data;
        Placement unfinished;
        {
            Window window({}, data.path());
            window.trigger("setUp");
            window.click("e8", Qt::RightButton);
            unfinished = window.shown().pieces;
            QVERIFY(!unfinished[square("e8")]);
            window.key(Qt::Key_W, Qt::ControlModifier);
        }
        Window window({}, data.path());
        window.trigger("setUp");
        QVERIFY(window.shown().pieces == unfinished && window.message().contains("unfinished"));
        window.pressButton("Cancel");
        window.trigger("setUp");
        QVERIFY(window.shows(Position::initial()));
    }

    void anotherEncodingIsChosenRememberedAndKept() {
        Window window;
        openClubFile(window, cyrillic("[White \"Карпов\"]\n\n1. e4 *\n"));
        QVERIFY(window.message().contains("--encoding NAME"));
        chooseInMenu(window, "encodings", "windows-1251");
        QCOMPARE(window.documents().count(), 1);
        window.key(Qt::Key_W, Qt::ControlModifier);
        window.key(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(window.game().record().playerName(Color::White) == "Карпов");
        QVERIFY(!window.message().contains("--encoding"));
        window.type("d4");
        window.trigger("save");
        QVERIFY(readBytes(window.prompts.file).contains(cyrillic("Карпов")));

        window.game().annotate(NodeId::Root, {.comment = "Hübner"});
        window.prompts.answers = {"Cancel", "Convert"};
        window.trigger("save");
        QVERIFY(window.main.isWindowModified());
        window.trigger("save");
        QVERIFY(readBytes(window.prompts.file).contains("Карпов") &&
                readBytes(window.prompts.file).contains("Hübner"));
    }

    void theFilesOtherGamesAreReadInThatEncodingToo() {
        Window window;
        openClubFile(window, cyrillic("[White \"Карпов\"]\n\n1. e4 *\n\n[White \"Таль\"]\n\n1. d4 *\n"));
        chooseInMenu(window, "encodings", "windows-1251");
        window.finishTasks();
        auto& list = window.find<QTableView>();
        window.clickOn(list.viewport(), list.visualRect(list.model()->index(1, 1)).center());
        QVERIFY(window.game().record().playerName(Color::White) == "Таль");
    }

    void aFailedSaveKeepsTheGame() {
        Window window;
        window.type("e4");
        window.prompts.file = window.folder.filePath("missing/mine.pgn");
        window.trigger("save");
        QVERIFY(window.message().contains(
            QRegularExpression("^Cannot save mine.pgn: (No such file|Path not found|.*cannot find)")));
        QCOMPARE(window.moves(), "1. e4 *");
    }

    void aSaveThatWaitsForALockCanBeCancelled() {
        Window window;
        openClubFile(window, "1. d4 *\n");
        window.type("e4");
        const auto suspendedWindow = lockFile(window.prompts.file, Progress());
        window.action("save").trigger();
        QTRY_VERIFY(window.workspace().tasks.isVisible());
        window.pressButton("Cancel");
        window.finishTasks();
        QVERIFY(window.message().startsWith("Saving was cancelled"));
        QVERIFY(window.main.isWindowModified());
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

    void openingCanBeCancelled_data() {
        QTest::addColumn<bool>("cancels");
        QTest::newRow("cancelled") << true;
        QTest::newRow("left alone") << false;
    }
    /// Other work holds the opening up, so that Cancel always comes in time.
    void openingCanBeCancelled() {
        QFETCH(bool, cancels);
        Window window;
        const QString path = window.folder.filePath("club.pgn");
        writeBytes(path, "1. a4 a5 *\n");
        const auto gate = std::make_shared<QSemaphore>();
        window.workspace().tasks.run(
            this, "Earlier work", [gate](Progress& /*progress*/) { return gate->tryAcquire(1, 60'000); },
            [](bool /*opened*/) {});
        window.workspace().actions.request(OpenPath{path});
        QTRY_VERIFY(window.workspace().tasks.isVisible());
        if (cancels)
            window.pressButton("Cancel");
        gate->release();
        window.finishTasks();
        QCOMPARE(window.moves(), cancels ? "*" : "1. a4 a5 *");
    }

    void aSecondWindowKeepsTheFirstOnesPreferences() {
        const QTemporaryDir folder;
        const QString path = folder.path();
        writeBytes(path + "/settings.ini",
                   readBytes(qEnvironmentVariable("SIGHTLINE_TESTS") + "/document/data/1.0.0/settings.ini"));
        {
            Settings second(path + "/.");
            Settings(path).change([](Preferences& preferences) { preferences.autoplayPace = Pace::Fast; });
            Troubles::ofProgram().settle();
            second.change([](Preferences& preferences) { preferences.windowGeometry = "moved"; });
        }
        Troubles::ofProgram().settle();
        const Settings later(path);
        QCOMPARE(later->autoplayPace, Pace::Fast);
        QVERIFY(later->windowGeometry == "moved" && later->looks.board == theme::Board::Slate &&
                later->reducedMotion);
    }
};

SIGHTLINE_SUITE(FilesTest)
#include "FilesTest.moc"
