#include "play/document/Opening.h"
#include "play/match/NewGame.h"
#include "tests/support/Window.h"
#include "ui/features/library/CollectionPage.h"
#include "ui/features/library/ExplorerPanel.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QTableView>
#include <QThreadPool>
#include <QTreeWidget>

namespace {

const QByteArray talsGames =
    "[White \"Vitaly\"]\n[Black \"Other\"]\n\n1. e4 e5 1-0\n\n"
    "[White \"Abel\"]\n[Black \"Tal\"]\n[Date \"1960\"]\n[BlackElo \"2600\"]\n\n1. e4 c5 2. Nf3 0-1\n\n"
    "[White \"Tal\"]\n[Black \"Abel\"]\n\n1. e4 d5 2. exd5 1-0\n\n"
    "[White \"Abel, A\"]\n[Black \"Tal, M\"]\n\n1. e4 c5 2. Nf3 0-1\n";

struct Browsing : Window {
    using Window::Window;

    void openLarge() {
        prompts.file = folder.filePath("large.pgn");
        writeBytes(prompts.file,
                   "[White \"Åberg\"]\n\n1. e4 c5 2. Nf3 d6 1-0\n\n[White \"Long\"]\n\n1. a3 {" +
                       QByteArray(largestSmallFile, 'x') +
                       "} *\n\n[White \"Berg\"]\n\n1. Nf3 c5 2. e4 Nc6 0-1\n");
        key(Qt::Key_O, Qt::ControlModifier);
    }
    void openList(const QString& name, const QByteArray& bytes) {
        writeBytes(folder.filePath(name), bytes);
        workspace().tabs.showTab(documents().add(Content::list(folder.filePath(name))));
        finishTasks();
    }
    template <class Field>
    Field* field(const QString& name) {
        for (Field* each : main.findChildren<Field*>())
            if (each->isVisible() && each->accessibleName() == name)
                return each;
        throw std::runtime_error("no field " + name.toStdString());
    }
    void fill(const QString& name, const QString& text) {
        clickOn(field<QLineEdit>(name));
        key(Qt::Key_A, Qt::ControlModifier);
        key(Qt::Key_Backspace);
        typeText(text);
        finishTasks();
    }
    int listed() { return find<QTableView>().model()->rowCount(); }
    QTreeWidget& list(int which) { return *find<ExplorerPanel>().findChildren<QTreeWidget*>().at(which); }
    void clickRow(QAbstractItemView& rows, int row, int column = 1) {
        clickOn(rows.viewport(), rows.visualRect(rows.model()->index(row, column)).center());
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

    void anAnswerThatComesAfterTheNextMoveIsNotShown() {
        Browsing window;
        window.openList("masters.pgn", talsGames);
        window.start({});
        window.trigger("explorer");
        window.game().play(move(position({}), "e4"), Game::Branch::MainLine);
        QCoreApplication::sendPostedEvents(&window.find<ExplorerPanel>());
        QThreadPool::globalInstance()->waitForDone();
        window.game().undo(); // the answer is ready, and waits its turn
        QStringList shown;
        connect(window.list(0).model(), &QAbstractItemModel::rowsInserted, this, [&] { shown << "row"; });
        window.finishTasks();
        QCOMPARE(window.list(0).topLevelItem(0)->text(0).trimmed(), "e4");
        QCOMPARE(shown.size(), 1);
    }

    void theExplorerComesBackBesideTheFilesGames() {
        const QTemporaryDir data;
        writeBytes(data.filePath("masters.pgn"), talsGames);
        {
            Window window({}, data.path());
            window.open(data.filePath("masters.pgn"));
            window.trigger("explorer");
        }
        Window window({}, data.path());
        QVERIFY(window.labels().contains("Games in this file") && window.action("explorer").isChecked());
    }

    void findWhatTalPlayedAndMergeIt() {
        Browsing window;
        window.type("e4");
        Document& mine = window.document();
        window.openList("masters.pgn", talsGames);
        window.fill("Material", "KQRRBBNNP*-KQRRBBNNPPPPPPP");
        QCOMPARE(window.listed(), 1);
        window.fill("Material", "rooks");
        QVERIFY(window.listed() == 0 && window.labels().contains("KRP-KR"));
        window.fill("Material", "");
        window.fill("Black", "tal");
        QCOMPARE(window.listed(), 2);

        window.workspace().tabs.showTab(mine);
        window.trigger("explorer");
        QTRY_COMPARE(window.list(0).topLevelItemCount(), 1);
        const QTreeWidgetItem& reply = *window.list(0).topLevelItem(0);
        QCOMPARE(QStringList({reply.text(0).trimmed(), reply.text(3), reply.text(4), reply.text(5)}),
                 QStringList({"c5", "100%", "2600", "1960"}));
        for (int time = 0; time < 2; ++time) {
            window.clickRow(window.list(1), 0, 3);
            auto* offers = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            QVERIFY(offers != nullptr);
            QCOMPARE(offers->actions().first()->text(), "1... c5 2. Nf3");
            QTest::mouseClick(offers, Qt::LeftButton, {},
                              offers->actionGeometry(offers->actions().first()).center());
            QCOMPARE(window.moves(), "1. e4 (1. e4 c5 2. Nf3 {Abel – Tal, 1960, 0-1}) *");
        }

        QVERIFY(window.labels().contains("Only: Black: tal"));
        window.pressButton("Filtered");
        window.fill("Black", "");
        window.workspace().tabs.showTab(mine);
        QTRY_COMPARE(window.list(0).topLevelItemCount(), 3);
    }

    void wholeNamesComeFirstAndMaterialOpensWhereItWasFound() {
        Browsing window;
        window.openList("two.pgn",
                        "[White \"Talbot\"]\n\n1. e4 d5 2. exd5 a6 *\n\n[White \"Tal\"]\n\n1. a3 *\n");
        window.fill("White", "tal");
        const QAbstractItemModel& games = *window.find<QTableView>().model();
        QCOMPARE(games.index(0, 1).data().toString() + ' ' + games.index(1, 1).data().toString(),
                 "Tal Talbot");
        window.fill("Material", "KQRRBBNNP*-KQRRBBNNPPPPPPP");
        window.clickOn(window.find<QTableView>().viewport(), {40, 5});
        window.finishTasks();
        QCOMPARE(window.game().position(), position({}, "e4 d5 exd5"));

        while (window.documents().count() > 1 || !window.document().isBlank())
            window.trigger("closeTab");
        window.open(window.folder.filePath("two.pgn"));
        window.trigger("findGames");
        QCOMPARE(window.field<QLineEdit>("White")->text(), "tal");
        QCOMPARE(window.listed(), 1);
    }

    void thePawnsOnTheBoardFindTheirGames() {
        Browsing window;
        window.type("Nc3 c5 e4");
        window.openList("masters.pgn", talsGames);
        QTest::keyClicks(window.field<QComboBox>("Position"), "Paw");
        window.finishTasks();
        QCOMPARE(window.listed(), 2);
    }

    void aSmallFileDoesNotTakeTheExplorerFromALargeOne() {
        Browsing window;
        window.openList("masters.pgn", talsGames);
        window.openList("other.pgn", "1. a3 *\n\n1. b3 *\n");
        window.start({});
        window.trigger("explorer");
        QCOMPARE(window.field<QComboBox>("Games to explore")->currentText(), "masters.pgn");
    }

    void theKeyboardGoesFromAnyFilterToTheGames() {
        Browsing window;
        window.openList("masters.pgn", talsGames);
        window.fill("Date", "1960");
        window.key(Qt::Key_Down);
        QVERIFY(window.find<QTableView>().selectionModel()->isRowSelected(0));
        window.fill("Date", "1960");
        window.key(Qt::Key_Return);
        QCOMPARE(window.game().record().tags.value("Date").substr(0, 4), "1960");
    }

    void theReferenceStaysPutWhileOtherFilesAreOpened() {
        Browsing window;
        window.openList("masters.pgn", talsGames);
        window.start({});
        window.trigger("explorer");
        window.field<QComboBox>("Games to explore")->setFocus();
        window.key(Qt::Key_Up);
        window.key(Qt::Key_Down);
        window.openList("other.pgn", QByteArray("1. a3 *\n\n").repeated(100));
        window.workspace().tabs.showTab(window.documents().add({}));
        if (!window.action("explorer").isChecked())
            window.trigger("explorer");
        QCOMPARE(window.field<QComboBox>("Games to explore")->currentText(), "masters.pgn");
        QCOMPARE(window.document().view().value("reference").toString(),
                 window.folder.filePath("masters.pgn"));
    }

    void duplicatesAreCopiedDeletedAndRestored() {
        Browsing window;
        const QByteArray games = talsGames + "\n" + talsGames.left(talsGames.indexOf("[White \"Abel"));
        window.openList("club.pgn", games);
        window.pressButton("Duplicates");
        window.finishTasks();
        QCOMPARE(window.listed(), 1);
        const QAbstractItemModel& rows = *window.find<QTableView>().model();
        const int copyColumn = rows.columnCount() - 1;
        QVERIFY(!window.find<QTableView>().isColumnHidden(copyColumn));
        QCOMPARE(rows.index(0, copyColumn).data().toString(), "Game 1");
        window.find<QTableView>().setFocus();
        window.key(Qt::Key_A, Qt::ControlModifier);

        window.prompts.file = window.folder.filePath("kept.pgn");
        writeBytes(window.prompts.file, "1. h4 *\n");
        window.pressButton("Add to File…");
        window.finishTasks();
        const QByteArray kept = readBytes(window.prompts.file);
        QVERIFY(kept.startsWith("1. h4 *\n\n[Event") && kept.count("[Event") == 1);

        window.prompts.answers = {"Delete"};
        window.pressButton("Delete…");
        window.finishTasks();
        QCOMPARE(readBytes(window.folder.filePath("club.pgn")), talsGames + "\n");
        QTRY_COMPARE(window.listed(), 0);
        const QString club = window.folder.filePath("club.pgn");
        writeBytes(club, readBytes(club) + "1. g4 *\n"); // which restoring takes out again
        window.prompts.answers = {"Restore"};
        window.pressButton("Restore");
        window.finishTasks();
        QCOMPARE(readBytes(window.folder.filePath("club.pgn")), games);
    }

    void theFiltersComeBackAfterARestart() {
        const QTemporaryDir data;
        const QString path = data.filePath("club.pgn");
        writeBytes(path, talsGames + "\n" + talsGames);
        {
            Browsing first({}, data.path());
            first.type("e4 c5");
            first.workspace().tabs.showTab(first.documents().add(Content::list(path)));
            first.fill("White", "Abel");
            QTest::keyClick(first.field<QComboBox>("Position"), Qt::Key_Down);
            first.pressButton("Duplicates");
            first.finishTasks();
            QCOMPARE(first.listed(), 2);
        }
        Browsing second({}, data.path());
        QTRY_COMPARE(second.listed(), 2);
        QCOMPARE(second.field<QLineEdit>("White")->text(), "Abel");
        QCOMPARE(second.field<QComboBox>("Position")->currentText(), "Position on the board");
        const auto& table = dynamic_cast<GameTable&>(*second.find<QTableView>().model());
        QVERIFY(table.query().onlyDuplicates && table.query().position->key() == position({}, "e4 c5").key());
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
