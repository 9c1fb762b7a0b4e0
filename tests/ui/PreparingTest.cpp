#include "data/storage/Stored.h"
#include "teach/repertoire/RepertoireChoices.h"
#include "tests/support/Window.h"
#include "ui/features/library/ExplorerPanel.h"
#include "ui/features/repertoire/RepertoirePanel.h"
#include "ui/features/training/ExercisePage.h"

#include <QComboBox>
#include <QTreeWidget>

namespace {

/// A window whose repertoire as White has been chosen in the tool.
struct Prepared : Window {
    Prepared() {
        prompts.file = folder.filePath("white.pgn");
        writeBytes(prompts.file, "1. e4 e5 2. Nf3 Nc6 3. Bb5 {The Spanish.} *\n");
        trigger("repertoire");
        pressButton("Choose a File…");
    }
    QTreeWidget& list() { return *find<RepertoirePanel>().findChild<QTreeWidget*>(); }
    bool lists(const QString& text) { return !list().findItems(text, Qt::MatchExactly).empty(); }
    bool isAsked() { return find<ExercisePage>().attempt()->phase() == Attempt::Phase::Asking; }
};

} // namespace

class PreparingTest : public QObject {
    Q_OBJECT

private slots:
    void theToolShowsWhatIsPreparedAndWhatIsNot() {
        Prepared window;
        QTRY_VERIFY(window.lists("1. e4") && window.lists("1. e4 c5"));
        window.clickOn(window.list().viewport(),
                       window.list().visualItemRect(window.list().topLevelItem(1)).center());
        QCOMPARE(window.moves(), "1. e4 *");
        QTRY_VERIFY(window.lists("1... e5"));

        window.trigger("repertoire");
        window.type("e5 Qh5 Ke7 Qxe5#");
        QVERIFY(window.labels().contains("2. Qh5 leaves your repertoire, which has 2. Nf3."));
    }

    void gapsAreThoseOfTheGamesThatTheExplorerShows() {
        Prepared window;
        const QString club = window.folder.filePath("club.pgn");
        writeBytes(club, "1. e4 h5 *\n\n1. e4 h5 *\n");
        window.open(club);
        window.workspace().tabs.currentGame()->setOpenTools({"repertoire"});
        QTRY_VERIFY(window.lists("1. e4 h5") && !window.lists("1. e4 c5"));

        window.trigger("explorer");
        auto& sources = *window.main.findChild<ExplorerPanel*>()->findChild<QComboBox*>();
        QCOMPARE(sources.currentText(), "club.pgn");
        QTest::keyClick(&sources, Qt::Key_Home);
        window.trigger("explorer");
        QTRY_VERIFY(window.lists("1. e4 c5") && !window.lists("1. e4 h5"));

        for (QAction* entry : window.find<RepertoirePanel>().findChildren<QAction*>())
            if (entry->text() == "Stop using this file")
                entry->trigger();
        QTRY_VERIFY(window.labels().contains("A repertoire is a PGN file"));
    }

    void gapsFollowAFilterThatIsRemembered() {
        Prepared window;
        const QString club = window.folder.filePath("club.pgn");
        writeBytes(club, "[White \"Ida\"]\n\n1. e4 h5 *\n\n[White \"Max\"]\n\n1. e4 a5 *\n");
        window.open(club);
        window.trigger("findGames");
        window.typeText("ida");
        while (!window.document().isBlank())
            window.trigger("closeTab");
        window.finishTasks();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        window.documents().open(Content::ofFile({club, {}, "1. e4 h5 *"}, 0));
        window.page().setOpenTools({"repertoire"});
        QTRY_VERIFY(window.lists("1. e4 h5") && window.lists("Not covered, in the filtered games"));
        QVERIFY(!window.lists("1. e4 a5"));
    }

    void theExplorerDrawsOnTheRepertoire() {
        Window window;
        window.prompts.file = window.folder.filePath("white.pgn");
        writeBytes(window.prompts.file, "1. d4 (1. c4 {By the side door.} e6 2. d4) 1... e6 2. c4 Nf6 *\n");
        window.trigger("repertoire");
        window.pressButton("Choose a File…");
        window.trigger("repertoire");
        window.trigger("explorer");
        auto& sources = *window.find<ExplorerPanel>().findChild<QComboBox*>();
        auto& moves = *window.find<ExplorerPanel>().findChild<QTreeWidget*>();
        const auto lists = [&moves](const QString& start) {
            return !moves.findItems(start, Qt::MatchStartsWith).empty();
        };
        QTRY_VERIFY(lists("d4 ★") && lists("e4") && !lists("e4 ★"));

        sources.setFocus();
        window.key(Qt::Key_End);
        QCOMPARE(sources.currentText(), "My repertoire as White");
        QVERIFY(!lists("e4"));
        QCOMPARE(moves.topLevelItem(1)->text(2), "By the side door.");
        for (const auto& [row, name] : {std::pair(1, "c4"), {0, "e6"}, {0, "d4"}}) {
            QTRY_VERIFY(lists(name));
            window.clickOn(moves.viewport(), moves.visualItemRect(moves.topLevelItem(row)).center());
        }
        QTRY_VERIFY(lists("Nf6"));
    }

    void linesFromTheBoardStartAFileAndJoinIt() {
        Window window;
        window.type("e4 e5 Nf3");
        window.trigger("repertoire");
        window.prompts.file = window.folder.filePath("new.pgn");
        window.pressButton("Add This Line");
        window.finishTasks();
        QTRY_VERIFY(window.labels().contains("The line ends here."));
        window.type("Nc6 Bb5");
        window.key(Qt::Key_Left);
        QCoreApplication::processEvents();
        window.pressButton("Add This Line");
        window.finishTasks();
        const QByteArray file = readBytes(window.prompts.file);
        QVERIFY2(file.contains("1. e4 e5 2. Nf3 *") && file.endsWith("1. e4 e5 2. Nf3 Nc6 *\n"), file);
    }

    void theToolOpensOnTheSideThatHasAFile() {
        const QTemporaryDir data;
        writeBytes(data.filePath("black.pgn"), "1. e4 c5 *\n");
        {
            Window window({}, data.path());
            window.press("flip");
            window.prompts.file = data.filePath("black.pgn");
            window.trigger("repertoire");
            window.pressButton("Choose a File…");
            window.press("flip");
        }
        Window window({}, data.path());
        QTRY_COMPARE(window.find<RepertoirePanel>().findChild<QComboBox*>()->currentText(), "As Black");
    }

    void aLineIsDrilledWithItsRepliesAndScheduled() {
        Prepared window;
        QTRY_VERIFY(window.lists("1. e4"));
        window.pressButton("Drill Lines (1)");
        for (const char* played : {"e2e4", "g1f3", "f1b5"}) {
            QTRY_VERIFY(window.isAsked());
            window.clickMoves(played);
        }
        QTRY_VERIFY(window.find<ExercisePage>().attempt()->score().isClean());
        QVERIFY(window.labels().contains("The Spanish."));
        const auto stored = [&window] {
            return Stored<RepertoireChoices>::read(window.documents().folder());
        };
        QTRY_COMPARE(stored()->schedule.dueOn(QDate::currentDate().addYears(1)).size(), 1);
        QCOMPARE(stored()->paths[Color::White], window.prompts.file);
    }
};

SIGHTLINE_SUITE(PreparingTest)
#include "PreparingTest.moc"
