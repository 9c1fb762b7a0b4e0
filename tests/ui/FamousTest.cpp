#include "tests/support/Window.h"

#include "tests/support/Fit.h"
#include "ui/features/library/FamousActions.h"
#include "ui/features/library/ReadingPanel.h"
#include "ui/kit/Look.h"
#include "ui/sheet/MoveSheet.h"

#include <QApplication>
#include <QComboBox>
#include <QListWidget>
#include <QTextEdit>
#include <QWheelEvent>

namespace {

void openFirstCard(Window& window) {
    auto& cards = window.find<QListWidget>();
    window.clickOn(cards.viewport(), cards.visualItemRect(cards.item(0)).center());
}

QString largeNote(Window& window) {
    return window.find<ReadingPanel>().findChild<QTextEdit*>()->toPlainText();
}

} // namespace

class FamousTest : public QObject {
    Q_OBJECT

private slots:
    void oneClickOpensAGameAtItsStart() {
        Window window;
        window.press("famous");
        QCOMPARE(window.find<QListWidget>().count(), 102);
        openFirstCard(window);
        QVERIFY(window.labels().contains("The Immortal Game"));
        QVERIFY(window.shows(Position::initial()));
        window.press("redo");
        window.key(Qt::Key_Right);
        QWheelEvent wheel({9, 9}, {9, 9}, {}, {0, -240}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(window.view().viewport(), &wheel);
        QVERIFY(window.shows(position("", "e4 e5 f4 exf4")));
        window.key(Qt::Key_End);
        QCOMPARE(window.status(), "White wins by checkmate");
        window.press("undo");
        QVERIFY(!window.main.isWindowModified());
    }

    void aPathIsReadNoteByNoteAndRemembered() {
        const QTemporaryDir data;
        {
            Window window({}, data.path());
            window.press("famous");
            window.pressButton("Start here");
            QCOMPARE(window.find<QListWidget>().count(), 8);
            window.pressButton("Read: The Opera Game");
            QVERIFY(largeNote(window).startsWith("Morphy played this game"));
            window.pressButton("Read On");
            QVERIFY(window.shows(position("", "e4")) && !largeNote(window).isEmpty());
            QTRY_VERIFY_WITH_TIMEOUT(largeNote(window).startsWith("The pin does not really"), 20'000);
            while (window.game().redoNode())
                window.pressButton("Read On");
            window.pressButton("Next Game");
            QVERIFY(largeNote(window).startsWith("Legal, the teacher"));
            window.key(Qt::Key_End); // which is no reading
        }
        Window window({}, data.path());
        window.press("famous");
        QCOMPARE(window.main.feature<FamousActions>().log()->titles, QStringList{"The Opera Game"});
        QTRY_COMPARE(misfitsIn(window.main).join(u'\n'), QString());
        window.pressButton("Read: Legal's Mate");

        window.players.switchTo(*window.players.add("Ada"));
        window.finishTasks();
        QVERIFY(window.main.feature<FamousActions>().log()->titles.isEmpty());
    }

    void readingOnLeadsOutOfASideLine() {
        Window window;
        window.main.feature<FamousActions>().open(*famousGameCalled("Legal's Mate"));
        window.type("e4 c5");
        window.find<ReadingPanel>().findChild<QAbstractButton*>()->click();
        QVERIFY(window.shows(position("", "e4 e5")));
    }

    void aNoteStandsInOnePlace() {
        Window window;
        window.main.feature<FamousActions>().open(*famousGameCalled("Legal's Mate"));
        const auto isOnTheSheet = [&window] {
            return std::ranges::count(window.page().sheet().sheet().cells(), SheetCell::Kind::Comment,
                                      &SheetCell::kind) > 0;
        };
        QVERIFY(!largeNote(window).isEmpty() && !isOnTheSheet());
        window.trigger("reading");
        QVERIFY(isOnTheSheet());
    }

    void theNoteFollowsAChangeOfColours() {
        Window window;
        window.main.feature<FamousActions>().open(*famousGameCalled("Legal's Mate"));
        const QTextEdit* note = window.find<ReadingPanel>().findChild<QTextEdit*>();
        for (const Scheme scheme : {Scheme::Dark, Scheme::Light}) {
            window.settings.change([scheme](Preferences& all) { all.looks.scheme = scheme; });
            QTRY_COMPARE(note->palette().color(QPalette::Text), look::colours().text);
        }
    }

    void aRowOfCardsFillsTheList() {
        Window window;
        window.trigger("famous");
        const auto& cards = window.find<QListWidget>();
        const auto unusedWidth = [&cards] {
            int right = 0;
            for (int index = 0; index < cards.count(); ++index)
                right = std::max(right, cards.visualItemRect(cards.item(index)).right());
            return std::abs(cards.viewport()->width() - right);
        };
        for (const int width : {1024, 1150, 1300}) {
            window.main.resize(width, 600);
            QTRY_COMPARE(window.main.width(), width);
            QTRY_VERIFY(unusedWidth() < 20);
        }
    }

    void theTitleNamesAGameOnlyWhileItIsShown() {
        Window window;
        window.main.feature<FamousActions>().open(*famousGameCalled("Legal's Mate"));
        window.trigger("famous");
        QVERIFY(window.main.windowTitle().startsWith("Player 1"));
        window.trigger("play");
        QVERIFY(window.main.windowTitle().startsWith("Legal's Mate"));
    }

    void searchAndFilters() {
        Window window;
        window.press("famous");
        auto& cards = window.find<QListWidget>();
        window.typeText("morphy 1858");
        QCOMPARE(cards.count(), 2);
        window.find<QLineEdit>().clear();
        const auto boxes = window.main.findChildren<QComboBox*>();
        boxes[0]->setCurrentText("Fischer, Robert James");
        QCOMPARE(cards.count(), 6);
        boxes[1]->setCurrentText("1972 to 1999");
        QCOMPARE(cards.count(), 2);
        boxes[2]->setCurrentText("Miniature");
        QCOMPARE(cards.count(), 0);
        window.key(Qt::Key_Escape);
        window.type("e4");
        QCOMPARE(window.moves(), "1. e4 *");
    }

    void autoplayRunsPausesAndHasASpeed() {
        Window window;
        window.paste("1. a3 a6 2. b3 b6 *");
        auto* timer = window.main.findChild<QTimer*>("autoplayTimer");
        const auto tick = [timer] { QMetaObject::invokeMethod(timer, "timeout"); };
        window.choose("pace", 0);
        window.press("autoplay");
        const int slow = timer->interval();
        window.choose("pace", 2);
        tick();
        QVERIFY(timer->interval() < slow);
        window.press("autoplay");
        QVERIFY(!timer->isActive() && window.shows(position("", "a3 a6")));
        window.press("autoplay");
        tick();
        QVERIFY(!timer->isActive() && window.shows(position("", "a3 a6 b3 b6")));
    }
};

SIGHTLINE_SUITE(FamousTest)
#include "FamousTest.moc"
