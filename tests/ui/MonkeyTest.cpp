#include "chess/notation/Fen.h"
#include "chess/pgn/PgnWriter.h"
#include "chess/rules/MoveGen.h"
#include "data/storage/JsonStore.h"
#include "play/match/MachinePlayer.h"
#include "tests/support/Window.h"
#include "ui/sheet/MoveSheet.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QComboBox>
#include <QDialog>
#include <QDirIterator>
#include <QFileDialog>
#include <QJsonArray>
#include <QMenu>
#include <QTimer>
#include <QToolButton>

#include <filesystem>
#include <set>

namespace {

/// Answers every question at random, and keeps to a folder of its own.
struct RandomPrompts final : Prompts {
    explicit RandomPrompts(Random& source) : random(source) {
        writeBytes(folder.filePath("0.pgn"),
                   "[White \"A\"]\n[Black \"B\"]\n\n1. f3 e5 (1... d5) 2. g4 Qh4# 0-1\n\n"
                   "[White \"B\"]\n[Black \"A\"]\n\n1. e4 e5 2. Nf3 Qg5 3. Nxg5 1-0\n");
    }

    std::optional<int> ask(QWidget* /*parent*/, const QString& /*question*/,
                           const QStringList& answers) override {
        const auto lot = static_cast<int>(random() % (answers.size() + 1));
        return lot < answers.size() ? std::optional(lot) : std::nullopt;
    }
    QString fileToOpen(QWidget* /*parent*/, const QString& /*folder*/, const QString& /*filter*/) override {
        return someFile("pgn");
    }
    QStringList filesToOpen(QWidget* /*parent*/, const QString& /*folder*/,
                            const QString& /*filter*/) override {
        return {someFile("results")};
    }
    QString fileToSave(QWidget* /*parent*/, const QString& suggestion, const QString& /*filter*/,
                       Overwrite /*overwrite*/) override {
        return someFile(QFileInfo(suggestion).suffix());
    }
    bool run(QDialog& dialog) override {
        if (!dialog.inherits("sightline::NewGameDialog") &&
            !dialog.inherits("sightline::PreferencesDialog") && !dialog.inherits("sightline::TagsDialog"))
            return false;
        for (QComboBox* box : dialog.findChildren<QComboBox*>())
            if (box->count() > 0 && random() % 3 == 0)
                box->setCurrentIndex(static_cast<int>(random() % std::min(box->count(), 4)));
        for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>())
            if (button->isCheckable() && button->objectName() != "sounds" &&
                button->objectName() != "reducedMotion" && random() % 4 == 0)
                button->toggle();
        return random() % 5 != 0;
    }
    QString someFile(const QString& suffix) {
        return folder.filePath(QString("%1.%2").arg(random() % 3).arg(suffix));
    }

    Random& random;
    QTemporaryDir folder;
};

class Monkey {
public:
    explicit Monkey(unsigned seed) : random_(seed) {
        settings_.change([](Preferences& preferences) {
            preferences.reducedMotion = true;
            preferences.sounds = false;
        });
        window_.resize(800, 600);
        // A button's menu has an event loop of its own, which would wait for ever.
        QObject::connect(&menuCloser_, &QTimer::timeout, [] {
            if (QWidget* popup = QApplication::activePopupWidget())
                popup->close();
        });
        menuCloser_.start(50);
        window_.show();
        window_.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window_));
    }

    void act() {
        const unsigned lot = random_() % 100;
        if (lot < 2)
            goThroughACourse();
        else if (lot < 32)
            playLegalMove();
        else if (lot < 50)
            useBoard();
        else if (lot < 68)
            pressKey();
        else if (lot < 80)
            useMenu();
        else if (lot < 84)
            useTabs();
        else if (lot < 99)
            clickControl();
        else if (!window_.isFullScreen())
            window_.resize(static_cast<int>(640 + random_() % 500), static_cast<int>(480 + random_() % 300));
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
    }

    /// What board, move sheet and model disagree about, if anything.
    QString disagreement() {
        if (window_.workspace().tabs.count() != window_.workspace().documents.count())
            return "the tabs and the documents";
        const GamePage* tab = window_.workspace().tabs.currentGame();
        if (tab == nullptr)
            return {};
        tab->machine().setPause({});
        const Game& game = tab->match().game();
        const GameTree& tree = game.tree();
        const BoardScene& scene = tab->area().view().board();
        if (game.position() != tree[game.cursor()].position)
            return "the board and the record";
        for (const Square square : Bitboard::all()) {
            const PieceItem* item = scene.pieces().itemOn(square);
            if ((item == nullptr ? Piece() : item->piece()) != scene.state().pieces[square] &&
                !scene.state().promotion)
                return "the pieces and the picture";
        }
        if (!showsAnotherPosition(*tab) && scene.state().pieces != game.position().placement())
            return "the picture and the board (" + tab->area().messages().text() + ", " + pageInFront() + ')';
        std::set<NodeId> listed;
        for (const SheetCell& cell : tab->sheet().sheet().cells())
            if (cell.isMove())
                listed.insert(cell.node);
        std::vector<NodeId> moves = tree[NodeId::Root].children;
        for (std::size_t index = 0; index < moves.size(); ++index)
            moves.insert(moves.end(), tree[moves[index]].children.begin(), tree[moves[index]].children.end());
        // Abandoned tries may be folded away, but never the main line or the way to the cursor.
        const std::set all(moves.begin(), moves.end());
        const auto isListed = [&listed](NodeId move) { return listed.contains(move); };
        if (!std::ranges::includes(all, listed) || !std::ranges::all_of(tree.mainLine(), isListed) ||
            !std::ranges::all_of(tree.pathTo(game.cursor()), isListed))
            return "the move sheet and the record";
        return {};
    }

    /// What a store has lost since the last look, if anything. Nothing that the monkey can do takes a card or
    /// a star away.
    QString loss() {
        if (!window_.workspace().documents.flush())
            return "work that is in no file";
        QDirIterator files(prompts_.folder.filePath("data"), {"*.json"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const auto json = JsonStore(files.next(), 99).read();
            if (!json && QFile::exists(files.filePath()))
                return files.filePath();
            const QJsonObject whole = json ? *json : QJsonObject();
            const qsizetype kept = whole["cards"].toArray().size() + whole["stars"].toObject().size();
            if (std::exchange(kept_[files.filePath()], kept) > kept)
                return files.filePath();
        }
        return {};
    }

    /// The games that are open, and those that come back from what is on disk.
    std::pair<QStringList, QStringList> tabsBeforeAndAfterAKill() {
        const auto gamesOf = [](const DocumentManager& documents) {
            QStringList games;
            for (int index = 0; index < documents.count(); ++index)
                if (const GameRecord& game = documents.at(index).match().game().record();
                    game.tree.next(NodeId::Root) && documents.at(index).isModified())
                    games << moveText(game);
            return games;
        };
        DocumentManager& documents = window_.workspace().documents;
        documents.flush();
        const QTemporaryDir copy;
        std::filesystem::copy(documents.folder().toStdString(), copy.path().toStdString(),
                              std::filesystem::copy_options::recursive);
        // The copied locks name this process, which a kill would have ended.
        for (QDirIterator locks(copy.path(), {"*.lock"}, QDir::Files, QDirIterator::Subdirectories);
             locks.hasNext();)
            QFile::remove(locks.next());
        DocumentManager restored(copy.path());
        restored.restore();
        return {gamesOf(documents), gamesOf(restored)};
    }

    QString pageInFront() { return page().metaObject()->className(); }

private:
    template <class Item>
    Item pick(const QList<Item>& items) {
        return items[static_cast<qsizetype>(random_() % items.size())];
    }
    /// A promotion, a premove, the coach's proof and an engine's line under the pointer all do.
    static bool showsAnotherPosition(const GamePage& tab) {
        const auto isPointedAtLine = [](const QWidget* widget) {
            return widget->inherits("sightline::AnalysisPanel") && widget->underMouse();
        };
        const MoveInput& input = tab.area().input();
        return input.promotion() || input.premove() || input.rules() != nullptr ||
               std::ranges::any_of(tab.findChildren<QWidget*>(), isPointedAtLine);
    }
    QWidget& page() { return *window_.workspace().pages.currentWidget(); }
    QPoint pointOf(BoardView& view, Square square) {
        return view.viewport()->mapTo(&window_, view.centreOf(square));
    }

    void playLegalMove() {
        const auto* board = qobject_cast<MatchPage*>(&page());
        const Match* match = board != nullptr ? &board->match() : nullptr;
        if (match == nullptr || countLegalMoves(match->game().position()) == 0)
            return clickControl();
        const Move made = randomMove(match->game().position(), random_);
        BoardView& view = board->area().view(); // the page may go after the first click
        for (const QPoint point : {pointOf(view, made.from()), pointOf(view, made.destination())})
            if (window_.rect().contains(point))
                QTest::mouseClick(window_.windowHandle(), Qt::LeftButton, {}, point);
    }

    /// Chance alone would never reach the page that ends one.
    void goThroughACourse() {
        for (int turn = 0; turn < 40 && page().inherits("sightline::ExercisePage"); ++turn) {
            for (QAbstractButton* button : page().findChildren<QAbstractButton*>("answer"))
                if (button->isVisible())
                    button->click();
            QTest::keyClick(window_.windowHandle(), Qt::Key_Return);
        }
    }

    void useBoard() {
        auto* view = page().findChild<BoardView*>();
        if (view == nullptr)
            return pressKey();
        const Qt::MouseButton button = random_() % 5 == 0 ? Qt::RightButton : Qt::LeftButton;
        const QPoint from = pointOf(*view, Square(static_cast<int>(random_() % 64)));
        const QPoint to =
            random_() % 2 == 0 ? from : pointOf(*view, Square(static_cast<int>(random_() % 64)));
        if (!window_.rect().contains(from) || !window_.rect().contains(to))
            return; // a page that has just been shown is laid out with the next event
        QTest::mousePress(window_.windowHandle(), button, {}, from);
        QTest::mouseMove(window_.windowHandle(), to);
        QTest::mouseRelease(window_.windowHandle(), button, {}, to);
    }

    void pressKey() {
        using namespace Qt;
        const auto key =
            pick<QKeyCombination>({Key_Left, Key_Left, Key_Right, Key_Up, Key_Down, Key_Home, Key_End,
                                   Key_Escape, Key_Return, Key_Space, Key_F6, Key_E, Key_4, Key_Backspace,
                                   CTRL | Key_Z, CTRL | Key_Z, CTRL | Key_Y, CTRL | Key_C, CTRL | Key_V});
        QTest::keyClick(window_.windowHandle(), key.key(), key.keyboardModifiers());
    }

    /// Often straight after starting something that takes a while, so that the tab goes from under it.
    void useTabs() {
        const Actions& actions = window_.workspace().actions;
        if (random_() % 2 == 0)
            actions.trigger(pick<ActionId>({"review", "analysis", "explorer", "save", "hint", "open"}));
        const bool crowded = window_.workspace().documents.count() > 5;
        actions.trigger(crowded ? ActionId("closeTab")
                                : pick<ActionId>({"closeTab", "nextTab", "previousTab", "reopenTab",
                                                  "reopenTab", "play"}));
    }

    void useMenu() {
        QList<QAction*> actions;
        // Some menus are filled as they open, which may delete their submenus.
        for (int count = 0; count < 2; ++count)
            emit pick(window_.findChildren<QMenu*>())->aboutToShow();
        for (const QMenu* menu : window_.findChildren<QMenu*>()) {
            for (QAction* action : menu->actions())
                if (action->isEnabled() && action->menu() == nullptr && !action->isSeparator() &&
                    action->objectName() != "quit" && action->objectName() != "exportGif")
                    actions << action;
        }
        pick(actions)->trigger();
    }

    void clickControl() {
        QList<QWidget*> controls;
        for (QWidget* widget : window_.findChildren<QWidget*>()) {
            const auto* tool = qobject_cast<QToolButton*>(widget);
            const bool opensMenu = (tool != nullptr && tool->menu() != nullptr) ||
                                   widget->objectName() == "qt_toolbar_ext_button";
            if (widget->isVisible() && !opensMenu &&
                (qobject_cast<QAbstractButton*>(widget) != nullptr ||
                 qobject_cast<QAbstractScrollArea*>(widget) != nullptr ||
                 widget->inherits("sightline::ReviewGraph")))
                controls << widget;
        }
        QVERIFY(window_.isVisible());
        if (controls.empty())
            return; // contents that have just been made anew are shown with the next event
        QWidget* control = pick(controls);
        const QPoint point(static_cast<int>(random_() % std::max(1, control->width())),
                           static_cast<int>(random_() % std::max(1, control->height())));
        if (const QPoint inWindow = control->mapTo(&window_, point);
            window_.rect().contains(inWindow) && !inWindow.isNull() && control->rect().contains(point))
            QTest::mouseClick(window_.windowHandle(), Qt::LeftButton, {}, inWindow);
    }

    QTimer menuCloser_;
    Random random_;
    QHash<QString, qsizetype> kept_;
    RandomPrompts prompts_{random_};
    Settings settings_;
    Players players_{prompts_.folder.filePath("data")};
    MainWindow window_{
        settings_,
        prompts_,
        players_,
        {.builtInFolder = qEnvironmentVariable("SIGHTLINE_BIN"), .searchFolders = QStringList()},
        "127.0.0.1"};
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    /// SIGHTLINE_MONKEY_ACTIONS and SIGHTLINE_MONKEY_SEED make a longer run, or another.
    void boardSheetAndModelAgreeAfterAnyActions() {
        // The offscreen platform warns of what it lacks.
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
        const int actions =
            std::max(isSanitized ? 500 : 1500, qEnvironmentVariableIntValue("SIGHTLINE_MONKEY_ACTIONS"));
        Monkey monkey(static_cast<unsigned>(qEnvironmentVariableIntValue("SIGHTLINE_MONKEY_SEED")));
        QMap<QString, int> pages;
        for (int count = 1; count <= actions; ++count) {
            monkey.act();
            ++pages[monkey.pageInFront()];
            if (count % 500 == 0) {
                QCOMPARE(monkey.loss(), QString());
                const auto [open, restored] = monkey.tabsBeforeAndAfterAKill();
                QCOMPARE(restored, open);
            }
            const QString disagreement = monkey.disagreement();
            QVERIFY2(disagreement.isEmpty(),
                     qPrintable(QString("%1 disagree after action %2").arg(disagreement).arg(count)));
        }
        qInfo() << "Actions that ended on each page:" << pages;
    }
};

SIGHTLINE_SUITE(MonkeyTest)
#include "MonkeyTest.moc"
