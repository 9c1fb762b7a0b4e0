#include "tests/support/Fit.h"
#include "tests/support/Window.h"
#include "ui/kit/Appearance.h"
#include "ui/sheet/MoveSheet.h"
#include "ui/sheet/PlayerCard.h"
#include "ui/shell/StepActions.h"
#include "ui/shell/ToolCard.h"

#include <QApplication>
#include <QLabel>
#include <QListWidget>
#include <QSplitter>
#include <QTextBlock>
#include <QTextBrowser>

using namespace sightline;
using namespace sightline::test;

namespace {

const QStringList everyTool{"review", "analysis", "explorer", "probes", "notes"};

/// The language belongs to the whole program, so it is put back.
struct Speaking : Window {
    explicit Speaking(const QString& language) { speak(language); }
    ~Speaking() {
        settings.change([](Preferences& preferences) { preferences.looks = {.language = "en"}; });
    }
    Q_DISABLE_COPY_MOVE(Speaking)

    void speak(const QString& language) {
        settings.change([&](Preferences& preferences) { preferences.looks.language = language; });
        finishTasks();
    }
    Appearance appearance{settings};
};

void pasteAGame(Window& window) {
    window.paste("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 Bxc6 dxc6 Nxe5 Qd4 *");
}

int rowsOfMoves(Window& window) {
    auto& sheet = window.find<MoveSheet>();
    return sheet.viewport()->height() / sheet.rectOf(*window.game().tree().next(NodeId::Root)).height();
}

void verifyFit(Window& window) {
    // Layouts settle over a few turns of the event loop.
    if (!QTest::qWaitFor([&window] { return misfitsIn(window.main).empty(); }))
        QFAIL(qPrintable(misfitsIn(window.main).join('\n')));
}

QStringList titlesOfShownTools(Window& window) {
    QList<ToolCard*> cards = window.page().findChildren<ToolCard*>();
    cards.removeIf([](const ToolCard* card) { return !card->isVisible(); });
    std::ranges::sort(cards, {}, &QWidget::y);
    QStringList titles;
    for (const ToolCard* card : std::as_const(cards))
        titles << card->tool().title;
    return titles;
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void withEveryToolOpenTheMovesKeepTheirRoom_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("rows");
        for (const char* language : {"en", "de"}) {
            QTest::addRow("%s small", language) << language << QSize(1024, 600) << 6;
            QTest::addRow("%s laptop", language) << language << QSize(1366, 768) << 15;
            QTest::addRow("%s large", language) << language << QSize(1920, 1080) << 25;
        }
    }
    void withEveryToolOpenTheMovesKeepTheirRoom() {
        QFETCH(QString, language);
        QFETCH(QSize, size);
        QFETCH(int, rows);
        Speaking window(language);
        window.main.resize(size);
        pasteAGame(window);
        window.key(Qt::Key_End);
        for (const QString& tool : everyTool)
            window.trigger(tool);

        QCOMPARE(window.main.size(), size);
        QVERIFY2(rowsOfMoves(window) >= rows, qPrintable(QString::number(rowsOfMoves(window))));
        QList<QWidget*> alwaysInView{&window.find<StepActions>()};
        for (PlayerCard* card : window.page().findChildren<PlayerCard*>())
            alwaysInView << card;
        QCOMPARE(alwaysInView.size(), 3);
        for (const QWidget* widget : std::as_const(alwaysInView))
            QCOMPARE(widget->visibleRegion().boundingRect(), widget->rect());
        for (const ToolCard* card : window.page().findChildren<ToolCard*>()) {
            window.page().tools().bringForward(card->panel());
            verifyFit(window);
        }
    }

    void everyPlaceFitsASmallScreen_data() {
        QTest::addColumn<QString>("language");
        for (const QString& language : Appearance::languages())
            QTest::newRow(qPrintable(language)) << language;
    }
    void everyPlaceFitsASmallScreen() {
        QFETCH(QString, language);
        Speaking window(language);
        window.main.resize(1024, 600);
        for (const char* place : {"learn", "famous", "games", "progress", "setUp", "manual", "play"}) {
            window.trigger(place);
            QCOMPARE(window.main.size(), QSize(1024, 600));
            verifyFit(window);
        }
    }

    void theFitCheckSeesWhatIsCutOff() {
        Window window;
        auto* label = new QLabel("far too many words for this room", &window.page());
        label->setGeometry(window.view().mapTo(&window.page(), QPoint(5, 5)).x(), 5, 30, 20);
        label->show();
        const QString found = misfitsIn(window.main).join('\n');
        QVERIFY(found.contains("is cut off") && found.contains("overlaps"));
    }

    void toolsStandInOneOrderAndCanBeResized() {
        Window window;
        window.main.resize(1920, 1080);
        for (const char* tool : {"notes", "probes", "explorer"})
            window.trigger(tool);
        QCOMPARE(titlesOfShownTools(window), QStringList({"Explorer", "Probes", "Notes"}));

        auto* splitter = window.page().tools().findChild<QSplitter*>();
        const int before = splitter->widget(0)->height();
        QWidget* grip = splitter->handle(1);
        const QPoint from = grip->mapTo(&window.main, grip->rect().center());
        QTest::mousePress(window.main.windowHandle(), Qt::LeftButton, {}, from);
        QTest::mouseMove(window.main.windowHandle(), from + QPoint(0, 60));
        QTest::mouseRelease(window.main.windowHandle(), Qt::LeftButton, {}, from + QPoint(0, 60));
        QCOMPARE(splitter->widget(0)->height(), before + 60);

        window.pressButton("Close Probes");
        QCOMPARE(titlesOfShownTools(window), QStringList({"Explorer", "Notes"}));
        QVERIFY(!window.action("probes").isChecked());
        window.trigger("resetLayout");
        QVERIFY(titlesOfShownTools(window).empty());
    }

    void theWidthOfTheToolsComesBackAfterARestart() {
        const QTemporaryDir data;
        int width = 0;
        {
            Window first({}, data.path());
            first.main.resize(1800, 780);
            first.trigger("notes");
            first.type("e4");
            const int before = first.page().tools().width();
            const QWidget* grip = qobject_cast<QSplitter*>(first.page().tools().parentWidget())->handle(1);
            const QPoint from = grip->mapTo(&first.main, grip->rect().center());
            QTest::mousePress(first.main.windowHandle(), Qt::LeftButton, {}, from);
            QTest::mouseMove(first.main.windowHandle(), from - QPoint(80, 0));
            QTest::mouseRelease(first.main.windowHandle(), Qt::LeftButton, {}, from - QPoint(80, 0));
            width = first.page().tools().width();
            QCOMPARE(width, before + 80);
        }
        Window second({}, data.path());
        second.main.resize(1800, 780);
        QTRY_VERIFY(std::abs(second.page().tools().width() - width) <= 2);
    }

    void inANarrowWindowTheToolsAreTabsUnderTheMoves() {
        Window window;
        window.main.resize(1040, 860);
        window.trigger("explorer");
        window.trigger("notes");
        QCOMPARE(titlesOfShownTools(window), QStringList("Notes"));
        const auto top = [&window](const QWidget& widget) {
            return widget.mapTo(&window.main, QPoint()).y();
        };
        QVERIFY(top(window.page().tools()) > top(window.find<StepActions>()));
        auto* tabs = window.page().tools().findChild<QTabBar*>();
        window.clickOn(tabs, tabs->tabRect(0).center());
        QCOMPARE(titlesOfShownTools(window), QStringList("Explorer"));
        verifyFit(window);
    }

    void anotherLanguageClosesNothing() {
        Speaking window("en");
        window.type("e4");
        window.trigger("notes");
        window.key(Qt::Key_Escape);
        window.paste("1. d4 d5 *");
        window.trigger("setUp");
        window.drag("a2", "a5");
        window.speak("de");

        QVERIFY(window.action("undo").text() != "&Undo");
        QVERIFY(window.shown().pieces["a5"_sq]);
        QCOMPARE(window.documents().count(), 2);
        window.trigger("play");
        window.trigger("nextTab");
        QCOMPARE(window.moves(), "1. e4 *");
        QVERIFY(window.action("notes").isChecked());
    }

    void presentingShowsTheNoteAndNoComingMoves() {
        Window window;
        window.paste("1. e4 {The centre first.} e5 {A secret.} *");
        window.key(Qt::Key_F5);
        QVERIFY(window.main.isFullScreen());
        window.key(Qt::Key_Right);
        QVERIFY(window.shows(position({}, "e4")));
        QVERIFY(window.labels().contains("The centre first.") && !window.labels().contains("secret"));
        QVERIFY(!window.page().sheet().isVisible());
        window.drag("g1", "f3", Qt::RightButton);
        QCOMPARE(window.shown().marks.size(), 1U);
        window.key(Qt::Key_Escape);
        QVERIFY(!window.main.isFullScreen() && window.page().sheet().isVisible());
    }

    void helpOpensTheManual() {
        Window window;
        window.trigger("manual");
        auto& text = window.find<QTextBrowser>();
        QVERIFY(text.toPlainText().contains("Undo"));
        const auto picture = text.document()
                                 ->resource(QTextDocument::ImageResource, QUrl("images/window.png"))
                                 .value<QImage>();
        QVERIFY(picture.width() > text.width() / 2 && picture.width() < text.width());

        emit text.anchorClicked(QUrl("playing.md#playing-with-a-clock"));
        QCOMPARE(text.cursorForPosition({20, 8}).block().text(), "Playing with a clock");
    }

    void theManualLinksOnlyToItsOwnPages() {
        Window window;
        window.trigger("manual");
        auto& chapters = window.find<QListWidget>();
        QStringList pages;
        for (int row = 0; row < chapters.count(); ++row)
            pages << chapters.item(row)->data(Qt::UserRole).toString();
        QVERIFY(pages.contains("command-line.md") && !pages.contains("architecture.md"));
        const QRegularExpression link("href=\"(?!https:)([^\"#]+)");
        for (int row = 0; row < chapters.count(); ++row) {
            chapters.setCurrentRow(row);
            const QString html = window.find<QTextBrowser>().toHtml();
            QVERIFY(html.contains("<h1"));
            for (const QRegularExpressionMatch& found : link.globalMatch(html))
                QVERIFY2(pages.contains(found.captured(1)), qPrintable(found.captured(1)));
        }
    }
};

SIGHTLINE_SUITE(LayoutTest)
#include "LayoutTest.moc"
