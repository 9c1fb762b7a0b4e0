#include "chess/notation/Fen.h"
#include "chess/pgn/PgnWriter.h"
#include "chess/rules/MoveGen.h"
#include "data/storage/Stored.h"
#include "data/storage/Troubles.h"
#include "play/document/PlayerFiles.h"
#include "play/match/MachinePlayer.h"
#include "teach/progress/SeasonStore.h"
#include "tests/storage/Stores.h"
#include "tests/support/StandInSite.h"
#include "tests/support/Window.h"
#include "ui/features/analysis/AnalysisLine.h"
#include "ui/sheet/MoveSheet.h"
#include "ui/shell/Requests.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QComboBox>
#include <QDialog>
#include <QDirIterator>
#include <QFileDialog>
#include <QJsonArray>
#include <QJsonDocument>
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
        writeBytes(
            folder.filePath("1.pgn"),
            "[StudyName \"S\"]\n[ChapterName \"One\"]\n[ChapterMode \"gamebook\"]\n\n1. e4 (1. h4 {No.}) *\n\n"
            "[StudyName \"S\"]\n[ChapterName \"Two\"]\n\n1. d4 d5 *\n");
    }

    std::optional<int> ask(QWidget* /*parent*/, const QString& /*question*/,
                           const QStringList& answers) override {
        const auto lot = static_cast<int>(random() % (answers.size() + 1));
        if (lot == answers.size())
            return std::nullopt;
        noteChoice(answers[lot]);
        return lot;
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
    void noteChoice(const QString& text) {
        static const QRegularExpression deleting("^(Delete|Remove|Replace|Restore|Leave Out)");
        hasAgreedToDelete = hasAgreedToDelete || text.contains(deleting);
    }
    QString someFile(const QString& suffix) {
        return folder.filePath(QString("%1.%2").arg(random() % 3).arg(suffix));
    }

    Random& random;
    QTemporaryDir folder;
    bool hasAgreedToDelete = false;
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
    ~Monkey() { Troubles::ofProgram().settle(); }
    Q_DISABLE_COPY_MOVE(Monkey)

    /// A step is a button's text, an action's id, a file to open, or one of these chores.
    [[nodiscard]] bool follow(const QString& route, const QString& wantedPage) {
        constexpr int longestWait = 120'000;
        for (const QString& step : route.split(", "))
            if (!QTest::qWaitFor([&] { return take(step); }, longestWait))
                return false;
        return QTest::qWaitFor([&] { return pageInFront() == wantedPage; }, longestWait);
    }

    /// `onPage` leaves out the menus and the tabs.
    void act(bool onPage) {
        const unsigned lot = random_() % 100;
        if (onPage && lot >= 68)
            clickControl(page());
        else if (lot < 2)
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
            clickControl(window_);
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
        pointAwayFromEngineLines();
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
        if (scene.state().pieces != placementDue(*tab))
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

    /// What a store has lost since the last look, if anything. Each is given a word to keep, and some only
    /// grow.
    QString loss() {
        if (!Troubles::ofProgram().settle() || !Troubles::ofProgram().all().empty())
            return Troubles::ofProgram().all().at(0).text;
        QMap<QString, qsizetype> before = std::exchange(kept_, amountsKept());
        if (std::exchange(prompts_.hasAgreedToDelete, false))
            before.clear();
        for (const auto& [what, amount] : before.asKeyValueRange())
            if (kept_.value(what) < amount)
                return what;
        return {};
    }

    void fillEveryStore() {
        for (const StoreKind& kind : storeKinds())
            QVERIFY(kind.open(data_)(keptWord));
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

    QString pageInFront() { return QString(page().metaObject()->className()).section("::", 1); }

private:
    template <class Item>
    Item pick(const QList<Item>& items) {
        return items[static_cast<qsizetype>(random_() % items.size())];
    }
    /// The game's position or the coach's proof, with a piece that waits for its promotion or its turn.
    static Placement placementDue(const GamePage& tab) {
        const MoveInput& input = tab.area().input();
        Placement due =
            input.rules() != nullptr ? input.rules()->placement() : tab.match().game().position().placement();
        if (const auto& promotion = input.promotion())
            due[promotion->to] = std::exchange(due[promotion->from], Piece());
        if (const auto& premove = input.premove(); premove && premove->path) {
            const auto [from, to] = *premove->path;
            if (due[from].is(input.mover()) && !due[to].is(PieceType::King))
                due[to] = Piece(input.mover(),
                                premove->promotion.value_or(std::exchange(due[from], Piece()).type()));
        }
        return due;
    }

    /// The board looks ahead along a line for as long as the pointer is on it. Whether a click has left it on
    /// one depends on how far the engine had got.
    void pointAwayFromEngineLines() {
        QEvent leave(QEvent::Leave);
        for (AnalysisLine* line : window_.findChildren<AnalysisLine*>())
            if (line->pointed())
                QCoreApplication::sendEvent(line, &leave);
        QCoreApplication::sendPostedEvents(nullptr,
                                           QEvent::MetaCall); // a board is redrawn after an overlay has gone
    }

    QMap<QString, qsizetype> amountsKept() const {
        static const QStringList growing{"cards", "stars", "read", "endgames", "earned"};
        QMap<QString, qsizetype> amounts;
        QStringList folders{data_}; // those of removed players too
        for (const QFileInfo& other :
             QDir(data_ + "/players").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            folders << other.filePath();
        for (const QString& folder : folders) {
            amounts[myGamesPath(folder)] = storedBytes(myGamesPath(folder)).count("[Result ");
            amounts[folder + "/log, its lines"] = storedBytes(folder + "/log").count('\n');
            for (const StoreKind& kind : storeKinds()) {
                const QString path = folder + u'/' + kind.fileName;
                const QByteArray bytes = storedBytes(path);
                if (folder == data_) // elsewhere it is only a player's name, which may be typed over
                    amounts[path + ", its word"] = bytes.contains(keptWord) ? 1 : 0;
                if (!growing.contains(kind.key))
                    continue;
                const QJsonValue entries = QJsonDocument::fromJson(bytes)[kind.key];
                amounts[path] = entries.toArray().size() + entries.toObject().size();
            }
        }
        return amounts;
    }

    /// False if it cannot be taken yet.
    bool take(const QString& step) {
        Workspace& workspace = window_.workspace();
        if (step == "finish") {
            goThroughACourse();
            return pageInFront() == "SummaryPage";
        }
        if (step == "lose") {
            for (Match& match = workspace.documents.current()->match();
                 const char* text : {"f3", "e5", "g4", "Qh4"})
                match.play(move(match.game().position(), text));
            return workspace.documents.flush();
        }
        if (step == "season") {
            Stored<SeasonChoice>(data_).change(
                [path = prompts_.folder.filePath("0.pgn")](SeasonChoice& choice) {
                    choice.path = path;
                    choice.name = "A";
                });
            return true;
        }
        if (step == "list") {
            workspace.tabs.showTab(
                workspace.documents.open(Content::list(prompts_.folder.filePath("0.pgn"))));
            return true;
        }
        if (step.endsWith(".pgn")) {
            workspace.actions.request(OpenPath{prompts_.folder.filePath(step)});
            return true;
        }
        for (QAbstractButton* button : window_.findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->isEnabled() && button->text().remove(u'&').startsWith(step)) {
                button->click();
                return true;
            }
        }
        auto* action = window_.findChild<QAction*>(step);
        if (action != nullptr)
            action->trigger();
        return action != nullptr;
    }

    QWidget& page() { return *window_.workspace().pages.currentWidget(); }
    QPoint pointOf(BoardView& view, Square square) {
        return view.viewport()->mapTo(&window_, view.centreOf(square));
    }

    void playLegalMove() {
        const auto* board = qobject_cast<MatchPage*>(&page());
        const Match* match = board != nullptr ? &board->match() : nullptr;
        if (match == nullptr || countLegalMoves(match->game().position()) == 0)
            return clickControl(page());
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
        QAction* chosen = pick(actions);
        if (chosen->objectName().isEmpty()) // the others are about the game, and can be undone
            prompts_.noteChoice(chosen->text());
        chosen->trigger();
    }

    void clickControl(const QWidget& within) {
        QList<QWidget*> controls;
        for (QWidget* widget : within.findChildren<QWidget*>()) {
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

    static constexpr auto keptWord = "keepsake";

    StandInSite site_{[](const QString& /*target*/) { return StandInSite::reply({}); }};
    QTimer menuCloser_;
    Random random_;
    QMap<QString, qsizetype> kept_;
    RandomPrompts prompts_{random_};
    QString data_ = prompts_.folder.filePath("data");
    Settings settings_;
    Players players_{data_};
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

    /// SIGHTLINE_MONKEY_ACTIONS and SIGHTLINE_MONKEY_SEED make a longer run, or another.
    static int actionsWanted() {
        return std::max(isSanitized ? 500 : 1500, qEnvironmentVariableIntValue("SIGHTLINE_MONKEY_ACTIONS"));
    }
    static unsigned seed() {
        return static_cast<unsigned>(qEnvironmentVariableIntValue("SIGHTLINE_MONKEY_SEED"));
    }

    /// What an action meets depends on timing, so every check holds whatever it meets.
    static void letLoose(Monkey& monkey, int actions, const QString& favouritePage = {}) {
        constexpr int actionsBetweenLooks = 100;
        monkey.fillEveryStore();
        QCOMPARE(monkey.loss(), QString());
        for (int count = 1; count <= actions; ++count) {
            monkey.act(monkey.pageInFront() == favouritePage);
            const QString disagreement = monkey.disagreement();
            QVERIFY2(disagreement.isEmpty(),
                     qPrintable(QString("%1 disagree after action %2").arg(disagreement).arg(count)));
            if (count % actionsBetweenLooks == 0 || count == actions) {
                QCOMPARE(monkey.loss(), QString());
                const auto [open, restored] = monkey.tabsBeforeAndAfterAKill();
                QCOMPARE(restored, open);
            }
        }
    }

private slots:
    void init() {
        // The offscreen platform warns of what it lacks.
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
    }

    void boardSheetAndModelAgreeAfterAnyActions() {
        Monkey monkey(seed());
        letLoose(monkey, actionsWanted());
    }

    void theSameFromEveryPage_data() {
        QTest::addColumn<QString>("route");
        for (const auto& [page, route] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"GamePage", "lose, analysis"},
                 {"EditorPage", "setUp"},
                 {"PresentingPage", "lose, present"},
                 {"LadderPage", "ladder"},
                 {"TreasurePage", "treasures"},
                 {"CourseMap", "learn"},
                 {"ExercisePage", "today"},
                 {"SummaryPage", "today, finish"},
                 {"PuzzlesPage", "puzzles"},
                 {"FamousPage", "famous"},
                 {"GamesPage", "lose, games"},
                 {"CollectionPage", "list"},
                 {"ProgressPage", "lose, progress"},

                 {"ExamplesPage", "season, progress, Review the games, Positions"},
                 {"FamilyPage", "family"},
                 {"MarkbookPage", "1.pgn, Show the Answers, Results"},
                 {"ManualPage", "manual"}})
            QTest::newRow(page) << route;
    }
    void theSameFromEveryPage() {
        QFETCH(QString, route);
        constexpr int shareOfActions = 30;
        const QString page = QTest::currentDataTag();
        Monkey monkey(seed() + static_cast<unsigned>(qChecksum(page.toLatin1())));
        QVERIFY2(monkey.follow(route, page), qPrintable(monkey.pageInFront()));
        letLoose(monkey, actionsWanted() / shareOfActions, page);
    }
};

SIGHTLINE_SUITE(MonkeyTest)
#include "MonkeyTest.moc"
