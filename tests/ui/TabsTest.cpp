#include "tests/support/Window.h"
#include "ui/features/network/NetworkActions.h"
#include "ui/features/play/GameActions.h"

#include <QListWidget>
#include <QPushButton>
#include <QTableView>

using namespace sightline;
using namespace sightline::test;
using namespace std::chrono_literals;

namespace {

void clickTab(Window& window, int index) {
    Tabs& tabs = window.workspace().tabs;
    window.clickOn(&tabs, tabs.tabRect(index).center() - QPoint(10, 0));
}

void clickListedGame(Window& window, int row) {
    window.finishTasks();
    auto& list = window.find<QTableView>();
    window.clickOn(list.viewport(), list.visualRect(list.model()->index(row, 1)).center());
    window.finishTasks();
}

} // namespace

class TabsTest : public QObject {
    Q_OBJECT

private slots:
    void eachTabHasItsOwnUndoToolsAndSide() {
        Window window;
        window.type("e4 e5");
        window.press("explorer");
        QVERIFY(!window.workspace().tabs.isVisible());
        window.paste("1. d4 d5 2. c4 *");
        QVERIFY(window.workspace().tabs.isVisible() && !window.action("explorer").isChecked());
        window.key(Qt::Key_End);
        window.press("flip");
        window.press("undo");

        clickTab(window, 0);
        QVERIFY(window.shows(position({}, "e4 e5")) && window.action("explorer").isChecked());
        QCOMPARE(window.shown().bottom, Color::White);
        QCOMPARE(window.action("undo").toolTip(), "Undo 1... e5");
        window.key(Qt::Key_Tab, Qt::ControlModifier);
        QVERIFY(window.shows(position({}, "d4 d5")));
        QCOMPARE(window.shown().bottom, Color::Black);
    }

    void aClosedTabCanBeReopened() {
        Window window;
        window.type("e4 c5");
        window.key(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(window.moves(), "*");
        window.key(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(window.moves(), "1. e4 c5 *");
        window.type("Nf3");
        QVERIFY(window.shows(position({}, "e4 c5 Nf3")));
    }

    void gamesListsAndToolsComeBackAfterARestart() {
        const QTemporaryDir data;
        writeBytes(data.filePath("club.pgn"), "1. a4 *\n\n1. b4 *\n");
        {
            Window window({}, data.path());
            window.type("e4");
            window.press("notes");
            window.open(data.filePath("club.pgn"));
            window.trigger("findGames");
        }
        Window window({}, data.path());
        QCOMPARE(window.documents().count(), 3);
        window.finishTasks();
        QCOMPARE(window.find<QTableView>().model()->rowCount(), 2);
        clickTab(window, 0);
        QCOMPARE(window.moves(), "1. e4 *");
        QVERIFY(window.action("notes").isChecked());
    }

    void steppingThroughAListReusesOneTab() {
        Window window;
        window.type("h4");
        writeBytes(window.folder.filePath("club.pgn"), "1. a4 *\n\n1. b4 *\n\n1. c4 *\n");
        window.open(window.folder.filePath("club.pgn"));
        clickListedGame(window, 1);
        clickListedGame(window, 2);
        QCOMPARE(window.moves(), "1. c4 *");
        QCOMPARE(window.documents().count(), 2);

        for (const int card : {0, 1}) {
            window.press("famous");
            auto& cards = window.find<QListWidget>();
            window.clickOn(cards.viewport(), cards.visualItemRect(cards.item(card)).center());
        }
        QCOMPARE(window.documents().count(), 3);
        clickTab(window, 0);
        QCOMPARE(window.moves(), "1. h4 *");
    }

    void aNoteOnOneOfMyGamesIsKeptThereWithoutSaving() {
        const QTemporaryDir data;
        const QString mine = data.filePath("my-games.pgn");
        const QByteArray later = "[White \"Max\"]\n\n1. d4 0-1\n";
        writeBytes(mine, "[White \"Ida\"]\n[Black \"Max\"]\n\n1. e4 e5 1-0\n\n" + later);
        Window window({}, data.path());
        window.trigger("games");
        clickListedGame(window, 0);
        window.trigger("notes");
        window.typeText("Bold");
        window.key(Qt::Key_Escape);
        QCOMPARE(window.main.windowTitle(), "Ida – Max[*] – Sightline");
        QVERIFY(!window.document().isModified());
        QTRY_VERIFY_WITH_TIMEOUT(readBytes(mine).contains("{Bold}"), 20'000);
        window.type("c4");
        window.trigger("closeTab");
        QVERIFY(window.documents().flush());
        QVERIFY(readBytes(mine).contains("(1. c4)") && readBytes(mine).endsWith(later));
        QCOMPARE(readBytes(mine).count("Ida"), 1);
        window.trigger("reopenTab");
        QVERIFY(!window.document().isModified());
    }

    void theGamesPageListsNoFileThatIsGone() {
        Window window;
        for (const char* name : {"gone.pgn", "here.pgn"}) {
            writeBytes(window.folder.filePath(name), "1. e4 *\n");
            window.open(window.folder.filePath(name));
        }
        QFile::remove(window.folder.filePath("gone.pgn"));
        window.trigger("games");
        QCOMPARE(window.find<QListWidget>().count(), 1);
    }

    void aLocalClockStandsWhileItsBoardIsHidden() {
        Millis now{};
        Window window;
        Clock& clock = window.match().clock();
        clock.setTimeSource([&now] { return now; });
        window.start({.clocks = parseTimeControls("300")});
        window.type("e4");
        now += 10s;
        window.press("famous");
        now += 1h;
        window.press("play");
        now += 5s;
        QCOMPARE(clock.timeLeft(Color::Black), 285s);
    }

    void aSharedGamesClocksAreShownOnEveryPage() {
        Window host;
        QVERIFY(!host.main.feature<NetworkActions>().host({.clocks = parseTimeControls("600")}, 0));
        Seating seating = host.main.feature<NetworkActions>().sharedGame()->seating();
        seating.seat = Seat::Guest;
        Window guest;
        QVERIFY(!guest.main.feature<NetworkActions>().join(seating));
        QTRY_VERIFY_WITH_TIMEOUT(guest.match().clock().controls() && host.match().clock().controls(), 60'000);
        guest.press("famous");
        host.clickMoves("e2e4");
        QTRY_VERIFY_WITH_TIMEOUT(guest.match().clock().runningSide() == Color::Black, 60'000);

        auto* clocks = guest.main.findChild<QWidget*>("sharedClocks")->findChild<QPushButton*>();
        QTRY_VERIFY(clocks->isVisible() && clocks->text().startsWith("You 9:5"));
        guest.clickOn(clocks);
        QVERIFY(guest.shows(position({}, "e4")) && !clocks->isVisible());
    }
};

SIGHTLINE_SUITE(TabsTest)
#include "TabsTest.moc"
