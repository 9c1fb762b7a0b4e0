#include "document/Opening.h"
#include "tests/support/Window.h"
#include "ui/features/library/CollectionPage.h"
#include "ui/features/library/ExplorerPanel.h"

#include <QTableView>
#include <QTreeWidget>

namespace {

struct Browsing : Window {
    void openLarge() {
        prompts.file = folder.filePath("large.pgn");
        writeBytes(prompts.file,
                   "[White \"Åberg\"]\n\n1. e4 c5 2. Nf3 d6 1-0\n\n[White \"Long\"]\n\n1. a3 {" +
                       QByteArray(largestSmallFile, 'x') +
                       "} *\n\n[White \"Berg\"]\n\n1. Nf3 c5 2. e4 Nc6 0-1\n");
        key(Qt::Key_O, Qt::ControlModifier);
    }
    QTreeWidget& list(int which) { return *find<ExplorerPanel>().findChildren<QTreeWidget*>().at(which); }
    void clickRow(QAbstractItemView& rows, int row) {
        clickOn(rows.viewport(), rows.visualRect(rows.model()->index(row, 1)).center());
        finishTasks();
    }
};

} // namespace

class ExplorerTest : public QObject {
    Q_OBJECT

private slots:
    void aLargeFileIsFilteredAndItsGameEditedInPlace() {
        Browsing window;
        window.openLarge();
        QVERIFY(window.labels().contains("3 games"));
        window.typeText("aberg");
        window.finishTasks();
        QVERIFY(window.labels().contains("1 of 3 games"));
        QVERIFY(!window.find<QTableView>().model()->data(QModelIndex()).isValid());
        window.clickRow(window.find<QTableView>(), 0);
        QCOMPARE(window.moves(), "1. e4 c5 2. Nf3 d6 1-0");
        window.type("d4");
        window.key(Qt::Key_S, Qt::ControlModifier);
        const QByteArray saved = readBytes(window.prompts.file);
        QVERIFY(saved.contains("1. e4 (1. d4)") && saved.endsWith("2. e4 Nc6 0-1\n"));

        window.key(Qt::Key_L, Qt::ControlModifier);
        window.prompts.file = window.folder.filePath("chosen.pgn");
        window.pressButton("Export…");
        window.finishTasks();
        QCOMPARE(readBytes(window.prompts.file).count("[Event "), 1);
    }

    void aFileThatIsCutShortIsReadAgain() {
        Browsing window;
        window.openLarge();
        writeBytes(window.prompts.file, "1. g3 *\n");
        window.clickRow(window.find<QTableView>(), 2);
        QVERIFY(window.message().contains("changed on disk"));
        QCOMPARE(window.moves(), "*");
        QCOMPARE(window.find<QTableView>().model()->rowCount(), 1);
    }

    void theExplorerFollowsTheBoardAndOpensAGameAtThatPly() {
        Browsing window;
        window.openLarge();
        window.start({});
        window.trigger("explorer");
        QCOMPARE(window.list(0).topLevelItemCount(), 3);
        window.type("e4");
        window.clickRow(window.list(0), 0);
        window.type("Nf3");
        QCOMPARE(window.list(1).topLevelItemCount(), 2);
        window.clickRow(window.list(1), 1);
        QCOMPARE(window.moves(), "1. Nf3 c5 2. e4 Nc6 0-1");
        QVERIFY(window.shows(position({}, "Nf3 c5 e4")));
    }

    void theExplorerStartsOnTheFamousGames() {
        Browsing window;
        window.trigger("explorer");
        QCOMPARE(window.list(0).topLevelItem(0)->text(0).trimmed(), "e4");
        window.clickRow(window.list(1), 0);
        QVERIFY(!window.game().record().tags.value("Title").empty());
    }
};

SIGHTLINE_SUITE(ExplorerTest)
#include "ExplorerTest.moc"
