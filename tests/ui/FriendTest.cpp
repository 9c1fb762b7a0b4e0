#include "tests/support/Fit.h"
#include "tests/support/Window.h"

#include "play/match/NewGame.h"
#include "ui/features/play/Confetti.h"
#include "ui/features/play/SeatPicker.h"
#include "ui/sheet/MoveSheet.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTableView>

/// Two people at one computer: players, New Game, taking back, the end and the rematch.
class FriendTest : public QObject {
    Q_OBJECT

    static void clickIn(QDialog& dialog, const QString& text) {
        for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>())
            if (button->isVisible() && button->text().remove('&') == text)
                return QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
        QFAIL(qPrintable("no button " + text));
    }

    template <class Widget>
    static Widget& inSeat(QDialog& dialog, const char* seat, const char* name) {
        return *dialog.findChild<SeatPicker*>(seat)->findChild<Widget*>(name);
    }

    static void pick(QComboBox& box, const QString& text) {
        QTest::mouseClick(&box, Qt::LeftButton);
        QAbstractItemView* list = box.view();
        const QPoint point = list->visualRect(box.model()->index(box.findText(text), 0)).center();
        // A list ignores a click that comes at once after the one that opened it.
        QTRY_VERIFY((QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, point), !list->isVisible()));
        QCOMPARE(box.currentText(), text);
    }

    static void choosePlayerEntry(Window& window, const QStringList& path) {
        QMenu* menu = &window.workspace().actions.menu("players");
        emit menu->aboutToShow();
        for (const QString& text : path) {
            const QList<QAction*> entries = menu->actions();
            const auto entry = std::ranges::find_if(
                entries, [&](QAction* each) { return each->text().remove('&') == text; });
            QVERIFY2(entry != entries.end(), qPrintable(text));
            menu = (*entry)->menu();
            if (menu == nullptr)
                (*entry)->trigger();
        }
        window.finishTasks();
    }

    /// "1. e4 (d4)" for a try that is shown, and "1. e4 ↶" for one that has a fold.
    static QString sheetText(Window& window) {
        const SheetLayout& sheet = window.page().sheet().sheet();
        QStringList words;
        for (const SheetCell& cell : sheet.cells())
            if (cell.kind == SheetCell::Kind::Fold)
                words << "↶" + cell.text;
            else if (cell.isMove())
                words << (cell.abandoned ? '~' + sheet.textOf(cell) : sheet.textOf(cell));
        return words.join(' ');
    }

private slots:
    void twoPlayersMateRematchAndFindTheirGamesByMouseAlone() {
        const QTemporaryDir data;
        {
            Players family(data.path());
            QVERIFY(!family.rename(PlayerId::First, "Ada") && family.add("Ben"));
        }
        {
            Window window({}, data.path());
            window.prompts.inDialog = [](QDialog& dialog) {
                clickIn(dialog, "A friend here");
                pick(inSeat<QComboBox>(dialog, "second", "who"), "Ben");
                clickIn(dialog, "Play");
            };
            window.press("new");
            window.clickMoves("f2f3 a7a6");
            window.press("undo");
            QCOMPARE(window.status(), "Ben's turn");
            window.clickMoves("e7e5 g2g4 d8h4");
            QVERIFY2(window.labels().contains("Ben wins!"), qPrintable(window.labels()));
            QVERIFY2(window.message().contains("no safe square"), qPrintable(window.message()));
            QVERIFY(!window.shown().explanation.empty());
            QTRY_COMPARE(misfitsIn(window.main).join(u'\n'), QString());

            window.pressButton("Rematch");
            QCOMPARE(window.status(), "Ben's turn");
            QCOMPARE(window.shown().bottom, Color::Black);
            window.clickMoves("g2g4 e7e6 f2f4 d8h4");
            QVERIFY(window.labels().contains("Ada wins!") && window.labels().contains("Ben  1 – 1  Ada"));
        }
        Window window({}, data.path());
        for (const auto& [name, other] : {std::pair("Ada", "Ben"), std::pair("Ben", "Ada")}) {
            QCOMPARE(window.players.current().name, name);
            window.press("games");
            window.finishTasks();
            const QAbstractItemModel& list = *window.find<QTableView>().model();
            QTRY_COMPARE(list.rowCount(), 2);
            for (int row = 0; row < 2; ++row) {
                QStringList cells;
                for (int column = 0; column < list.columnCount(); ++column)
                    cells << list.index(row, column).data().toString();
                QVERIFY2(cells.contains(name), qPrintable(cells.join('|')));
            }
            window.pressButton(QString("Switch to ") + other);
            window.finishTasks();
        }
    }

    void theFirstScreenOffersToTeachAndToPlay() {
        Window window;
        window.pressButton("Learn to play");
        QTRY_VERIFY(window.labels().contains("New to chess?"));
        window.press("play");
        window.prompts.inDialog = &QDialog::accept;
        window.pressButton("Play the machine");
        QVERIFY(window.match().onlyPerson());
        for (const QAbstractButton* button : window.page().findChildren<QAbstractButton*>())
            QVERIFY(!button->isVisible() || button->text() != "Learn to play");
    }

    void treasuresSayWhoseTheyAre() {
        Window window;
        window.type("f3 e5 g4 Qh4");
        QVERIFY2(window.labels().contains("A treasure for Player 1!"), qPrintable(window.labels()));
    }

    void newGameStartsAtTheChoiceOfOpponent() {
        Window window;
        window.prompts.inDialog = [](QDialog& dialog) {
            dialog.activateWindow();
            QTRY_VERIFY(dialog.focusWidget()->hasFocus());
            QCOMPARE(dialog.focusWidget()->property("text"), "The &machine");
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Left);
            QCOMPARE(dialog.focusWidget()->property("text"), "A &friend here");
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        };
        QCOMPARE(window.settings->newGame.opponent, NewGameChoices::Opponent::Machine);
        window.press("new");
        QCOMPARE(window.settings->newGame.opponent, NewGameChoices::Opponent::Friend);
    }

    void friendsWhoJustBeganAreOfferedAnotherGameOfFriends() {
        Window window;
        window.clickMoves("e2e4 e7e5");
        window.prompts.inDialog = [](QDialog& dialog) { clickIn(dialog, "Play"); };
        window.press("new");
        QCOMPARE(window.settings->newGame.opponent, NewGameChoices::Opponent::Friend);
    }

    void newGameNamesPeopleAndRemembersThem() {
        Window window;
        window.prompts.inDialog = [](QDialog& dialog) {
            clickIn(dialog, "A friend here");
            inSeat<QLineEdit>(dialog, "first", "name").setText("<b>Ada");
            pick(inSeat<QComboBox>(dialog, "second", "who"), "A new player");
            for (const char* bad : {"", "<B>ADA"}) {
                inSeat<QLineEdit>(dialog, "second", "name").setText(bad);
                clickIn(dialog, "Play");
                QVERIFY(dialog.isVisible());
            }
            inSeat<QLineEdit>(dialog, "second", "name").setText("Ben");
            pick(inSeat<QComboBox>(dialog, "second", "help"), "No help");
            clickIn(dialog, "Turn the board to whoever is to move");
            clickIn(dialog, "Play");
        };
        window.press("new");
        window.click("e2");
        QVERIFY(window.shown().sight.safe);
        window.click("e4");
        QTRY_COMPARE(window.shown().bottom, Color::Black);
        window.click("e7");
        QVERIFY(!window.shown().sight.legal);
        window.key(Qt::Key_Escape);
        window.press("undo");
        QTRY_COMPARE(window.shown().bottom, Color::White);

        window.choose("blackHelp", 2);
        QCOMPARE(window.players.named("Ben")->help, Help::LegalMoves);
        window.pressButton("Switch to Ben");
        window.finishTasks();
        QCOMPARE(window.settings->newGame.opponent,
                 NewGameChoices::Opponent::Machine); // Ada's choice was her own
        window.prompts.inDialog = [](QDialog& dialog) {
            clickIn(dialog, "A friend here");
            dialog.accept();
        };
        window.press("new");
        QCOMPARE(q(playersOf(window.game().record())), "Ben – <b>Ada");
        QVERIFY(window.settings->help == (ByColor<Help>{{Help::LegalMoves, Help::Full}}));
    }

    void eachPlayerHasTheirOwnTabsAndCanBeBroughtBack() {
        Window window;
        window.type("e4");
        window.prompts.inDialog = [](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("name")->setText("Cleo");
            clickIn(dialog, "Panda");
            dialog.accept();
        };
        window.pressButton("Add a player");
        window.finishTasks();
        QCOMPARE(window.players.current().picture, Picture::Panda);
        window.type("d4");
        window.prompts.inDialog = [](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("name")->setText("Cleopatra");
            dialog.accept();
        };
        choosePlayerEntry(window, {"My Name and Picture…"});
        QCOMPARE(window.game().record().playerName(Color::White), "Cleopatra");

        choosePlayerEntry(window, {"Player 1"});
        QCOMPARE(window.moves(), "1. e4 *");
        window.prompts.answers = {"Remove"};
        choosePlayerEntry(window, {"Remove", "Cleopatra"});
        QCOMPARE(window.players.all().size(), 1U);
        window.pressButton("Bring back");
        window.pressButton("Switch to Cleopatra");
        window.finishTasks();
        QCOMPARE(window.moves(), "1. d4 *");
    }

    void theCelebrationRespectsReducedMotion() {
        Window window;
        window.type("f3 e5 g4 Qh4");
        QVERIFY(window.main.findChild<Confetti*>() == nullptr);
        window.settings.change([](Preferences& preferences) { preferences.reducedMotion = false; });
        window.press("undo");
        window.press("redo");
        QVERIFY(window.main.findChild<Confetti*>() != nullptr);
    }

    void beatingTheMachineOffersTheNextLevel() {
        Window window;
        window.start({position("6k1/5ppp/8/8/8/8/8/1R4K1 w"), {{std::nullopt, Machine{"", 2}}}});
        window.type("Rb8");
        QVERIFY(window.labels().contains("You win!"));
        window.pressButton("Play Hazel");
        QVERIFY(window.match().state().machines[Color::White] == (Machine{"", 3}));
    }

    void abandonedTriesFoldAway() {
        Window window;
        window.type("e4");
        for (const char* tried : {"a6 a3", "h6"}) {
            window.type(tried);
            while (window.game().tree()[window.game().cursor()].ply > 1)
                window.press("undo");
        }
        window.type("e5 Nf3");
        QCOMPARE(sheetText(window), "e4 e5 ↶2 Nf3");
        MoveSheet& sheet = window.page().sheet();
        const QRect move = sheet.rectOf(window.game().tree().mainLine()[1]);
        const QPoint fold(move.right() - 4, move.center().y());
        window.clickOn(sheet.viewport(), fold);
        QCOMPARE(sheetText(window), "e4 e5 ↶2 ~1... h6 ~1... a6 ~2. a3 Nf3");
        window.clickOn(sheet.viewport(), fold);
        QCOMPARE(sheetText(window), "e4 e5 ↶2 Nf3");

        window.key(Qt::Key_Left);
        window.key(Qt::Key_Down);
        QVERIFY(sheetText(window).contains("~1... h6"));
        window.pressButton("Back to the game");
        QVERIFY(window.shows(position({}, "e4 e5 Nf3")));
        QCOMPARE(sheetText(window), "e4 e5 ↶2 Nf3");
    }

    void rightAtAForkOffersTheLines() {
        Window window;
        window.paste("1. e4 e5 (1... c5 2. Nf3) (1... e6) 2. Nf3 *");
        window.key(Qt::Key_Right);
        window.key(Qt::Key_Right);
        QVERIFY(window.shows(position({}, "e4 e5")));
        window.pressButton("1... c5");
        window.key(Qt::Key_Right);
        QVERIFY(window.shows(position({}, "e4 c5 Nf3")) && !window.message().contains("Instead"));
        window.pressButton("Back to the game");
        QVERIFY(window.shows(position({}, "e4")));
    }

    void undoNamesAnEditAndTakesItBack() {
        Window window;
        window.type("e4 e5 Nf3");
        window.key(Qt::Key_Left);
        window.trigger("deleteFromHere");
        QCOMPARE(window.action("undo").toolTip(), "Undo deleting the moves");
        window.press("undo");
        QCOMPARE(window.moves(), "1. e4 e5 2. Nf3 *");
        QCOMPARE(window.action("redo").toolTip(), "Redo deleting the moves");
        QCOMPARE(window.action("undo").toolTip(), "Undo 1... e5");
    }

    void theEditorFlipsMendsAnImpossibleFenAndIsDone() {
        Window window;
        window.trigger("setUp");
        window.press("flip");
        window.paste("P3k3/8/8/8/8/8/8/R3K3 b");
        QVERIFY(window.message().contains("pawn on a8"));
        window.click("a8", Qt::RightButton);
        window.pressButton("Done");
        QVERIFY(window.shows(position("4k3/8/8/8/8/8/8/R3K3 b")));
        QCOMPARE(window.shown().bottom, Color::Black);
    }
};

SIGHTLINE_SUITE(FriendTest)
#include "FriendTest.moc"
