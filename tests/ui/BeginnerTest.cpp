#include "data/famous/FamousPaths.h"
#include "data/players/SavedFiles.h"
#include "engine/search/Levels.h"
#include "play/match/Ratings.h"
#include "teach/training/Curriculum.h"
#include "teach/training/Treasures.h"
#include "tests/support/Fit.h"
#include "tests/support/Released.h"
#include "tests/support/Window.h"
#include "ui/features/training/ExercisePage.h"
#include "ui/features/training/TrainingActions.h"
#include "ui/features/welcome/Beginning.h"
#include "ui/kit/PictureButton.h"
#include "ui/kit/Voice.h"

#include <QFile>
#include <QListWidget>
#include <QMenuBar>
#include <QPushButton>
#include <QToolBar>
#include <QWindow>

namespace {

struct Listening : Window {
    explicit Listening(std::optional<Experience> answer, const QString& fen = {}, const QString& data = {})
        : Window(fen, data) {
        QObject::connect(&Voice::shared(), &Voice::spoken, &main,
                         [this](const QString& words) { heard << words; });
        if (answer)
            beginAs(*answer, players, settings);
        finishTasks();
    }

    QString lastHeard() {
        finishTasks();
        return heard.value(heard.size() - 1);
    }
    QAbstractButton* picture(const QString& text) {
        for (PictureButton* button : main.findChildren<PictureButton*>())
            if (button->isVisible() && button->text() == text)
                return button;
        throw std::runtime_error("no picture " + text.toStdString());
    }
    QString toolBarButtons() {
        QStringList shown;
        for (const QAction* each : find<QToolBar>().actions())
            if (!each->objectName().isEmpty() && each->objectName() != "getVoice" &&
                each->objectName() != "repeat")
                shown << each->objectName();
        return shown.join(' ');
    }
    qsizetype menuEntries() {
        qsizetype count = 0;
        for (const QAction* title : main.menuBar()->actions())
            if (title->isVisible())
                count += std::ranges::count(title->menu()->actions(), false, &QAction::isSeparator);
        return count;
    }

    QStringList heard;
};

} // namespace

class BeginnerTest : public QObject {
    Q_OBJECT

private slots:
    void aNewChildPointsAnswersAndIsTaught() {
        Listening window(std::nullopt);
        window.players.switchTo(*window.players.add("Mia"));
        window.finishTasks();
        QVERIFY(window.heard.isEmpty());
        window.main.findChild<QTimer*>("waitForAnswer")->start(0);
        QTRY_VERIFY(window.lastHeard().startsWith("How much chess do you know? Point at a picture"));
        QTRY_VERIFY(window.action("getVoice").isEnabled());
        QVERIFY(
            !window.find<QToolBar>().actions().contains(&window.action("getVoice"))); // nobody wants one yet
        QWidget* egg = window.picture("I am new");
        QTest::mouseMove(window.main.windowHandle(), egg->mapTo(&window.main, QPoint(9, 9)));
        QTRY_VERIFY(window.lastHeard().startsWith("I am new. Click here"));
        window.clickOn(egg);
        window.finishTasks();
        QVERIFY2(window.lastHeard().startsWith("Hello! I am Pim."), qPrintable(window.heard.join('\n')));
        QCOMPARE(window.heard.filter("Hello!").size(), 1);
        window.pressButton("Next");
        window.click("a1"); // a click on the board goes on too
        QCOMPARE(window.lastHeard(), "Click the star.");
        window.click("a1");
        QCOMPARE(window.lastHeard(), "There is no star there. Look for the yellow stars.");
        window.key(Qt::Key_F2);
        QVERIFY(window.lastHeard().endsWith("yellow stars. Click the star."));
    }

    void eachAnswerSetsTheStart_data() {
        QTest::addColumn<int>("rating");
        QTest::addColumn<QString>("stage");
        QTest::addColumn<bool>("isBeginner");
        QTest::newRow("new") << 400 << "board" << true;
        QTest::newRow("knows-moves") << 700 << "attack" << true;
        QTest::newRow("plays") << 1400 << "fork" << false;
    }
    void eachAnswerSetsTheStart() {
        Listening window(experienceWithKey(QTest::currentDataTag()));
        QTEST(Ratings(window.players).of(window.players.current().id).rounded(), "rating");
        QTEST(window.main.feature<TrainingActions>().learner().logbook().nextStage()->id, "stage");
        QTEST(window.settings->voice, "isBeginner");
        QTEST(window.menuEntries() < 10, "isBeginner");
    }

    void preferencesBelongToThePlayer() {
        const QTemporaryDir data;
        {
            Listening window(Experience::New, {}, data.path());
            window.settings.change([](Preferences& own) { own.newGame.level = 3; });
            window.players.switchTo(*window.players.add("Tom"));
            window.finishTasks();
            QVERIFY(!window.settings->voice && !window.settings->simple);
            window.pressButton("I play chess");
            QCOMPARE(window.settings->newGame.level, 5);
        }
        Listening window(std::nullopt, {}, data.path());
        QCOMPARE(window.settings->newGame.level, 5);
        window.players.switchTo(PlayerId::First);
        window.finishTasks();
        QVERIFY(window.settings->voice && window.settings->simple);
        QCOMPARE(window.settings->newGame.level, 3);
    }

    void playersOfAnEarlierReleaseKeepWhatTheyHave() {
        const ReleasedAccount club("club");
        Settings settings(club.path("config/sightline"));
        const Players players(club.data());
        settings.setPlayerFolder(players.currentFolder());
        QCOMPARE(players.current().experience, Experience::Unknown);
        QVERIFY(!settings->voice && !settings->simple && settings->windowGeometry.size() > 20);
        QCOMPARE(settings->looks, (Looks{.scheme = Scheme::Dark, .language = "de"}));
        QCOMPARE(settings->newGame.level, 7);
        QCOMPARE(RecentFiles::ofFormerRelease(club.path("config/sightline")).paths.size(), 5);
    }

    void aRefusalIsSpokenInWordsAndRepeated() {
        Listening window(Experience::New, "4k3/8/8/b7/8/2N5/8/4K3 w");
        window.type("Ne4");
        const QString reason = window.lastHeard();
        QVERIFY2(reason.contains("king") && !reason.contains("a5", Qt::CaseInsensitive), qPrintable(reason));
        window.heard.clear();
        window.key(Qt::Key_F2);
        QCOMPARE(window.heard, QStringList{reason});
        QTRY_VERIFY(window.action("getVoice").isEnabled());
        window.press("getVoice");
        QVERIFY(window.message().contains("install"));
    }

    void aVoiceThatDiesIsStartedAgain() {
        const QTemporaryDir folder;
        const QString host = folder.filePath("host");
        writeBytes(host, "#!/bin/sh\nread -r line; echo \"$line\" >>\"$0.heard\"; kill -KILL $$\n");
        QFile::setPermissions(host, QFile::ReadOwner | QFile::ExeOwner);
        const auto withoutHost = qScopeGuard([] { Voice::shared().useHost({}); });
        Listening window(Experience::New);
        QTRY_VERIFY(window.lastHeard().startsWith("Click the smiling pawn"));
        Voice::shared().useHost(host);
        Voice::shared().say("Check!");
        QTRY_VERIFY(Voice::shared().isMissing());
        QCOMPARE(readBytes(host + ".heard"), "en Check!\nen Check!\n");
    }

    void theFirstHintIsDrawn() {
        Listening window(Experience::New, "6k1/5ppp/8/8/8/8/8/R5K1 w");
        window.press("hint");
        QTRY_COMPARE_WITH_TIMEOUT(window.shown().marks, (std::vector<Mark>{{"a1"_sq, "a1"_sq, Ink::Blue}}),
                                  30'000);
        QVERIFY2(window.message().endsWith(". Try moving the rook on a1."), qPrintable(window.message()));
        window.press("hint");
        QCOMPARE(window.shown().marks, (std::vector<Mark>{{"a1"_sq, "a8"_sq, Ink::Blue}}));

        window.trigger("puzzles");
        window.pressButton("Solve Puzzles");
        QCOMPARE(window.toolBarButtons(), "undo redo everything"); // the exercise has a Hint of its own
        const Attempt& attempt = *window.find<ExercisePage>().attempt();
        QTRY_VERIFY(attempt.canHelp());
        window.pressButton("Hint");
        QTRY_VERIFY(attempt.shownHint());
        QCOMPARE(window.shown().marks.size(), 1);
        QCOMPARE(attempt.score().hints, 1);
    }

    void aClickOnAStarAsksForThePiece() {
        Listening window(Experience::New);
        window.main.feature<TrainingActions>().learner().goToStage("rook");
        window.pressButton("Learn to play");
        window.pressButton("Skip");
        window.click("f6");
        QCOMPARE(window.lastHeard(), "Click one of your pieces first.");
    }

    void oneClickShowsEverythingAndKeysWorkEitherWay() {
        Listening window(Experience::New);
        QCOMPARE(window.toolBarButtons(), "new undo redo hint everything");
        window.type("e4 e5");
        window.key(Qt::Key_Left);
        QVERIFY(window.shows(position({}, "e4")));
        window.key(Qt::Key_F, Qt::ControlModifier);
        QCOMPARE(window.shown().bottom, Color::Black);
        window.press("everything");
        window.finishTasks();
        QVERIFY(window.menuEntries() > 50 && window.toolBarButtons().contains("analysis"));
        window.press("everything");
        window.finishTasks();
        QVERIFY(window.menuEntries() < 10);
    }

    void aPageShowsOnlyTheButtonsThatActOnIt() {
        Listening window(std::nullopt);
        window.trigger("puzzles");
        QCOMPARE(window.toolBarButtons(), "");
        window.pressButton("Solve Puzzles");
        QCOMPARE(window.toolBarButtons(), "undo redo flip");
    }

    void aWinClimbsTheLadderAndEarnsTreasures() {
        Listening window(Experience::New);
        window.key(Qt::Key_N, Qt::ControlModifier);
        window.key(Qt::Key_Return);
        QVERIFY2(window.lastHeard().startsWith("I am Pip."), qPrintable(window.lastHeard()));
        window.settings.change([](Preferences& own) { own.liveCoach = false; });
        for (const QString& san : QString("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#").split(' ')) {
            const Move next = move(window.game().position(), san);
            window.match().machineToPlay() ? window.match().playForMachine(next) : window.match().play(next);
        }
        QVERIFY2(
            window.lastHeard().endsWith(
                "Well played! You have won treasures! Pip: For a win on step 1 of the ladder. Flag: For playing a game to its end. Bell: For giving check. Crown: For giving checkmate. To play again, click the big coloured button."),
            qPrintable(window.lastHeard()));
        window.trigger("ladder");
        QVERIFY(window.picture("Play Milo"));
        window.trigger("treasures");
        QCOMPARE(window.picture("Crown")->accessibleName(), "Crown");
        QCOMPARE(window.picture("Shield")->accessibleName(), "Still to win: Shield");
    }

    void aLossLeadsToTheCoach() {
        Listening window(Experience::New);
        window.main.resize(1024, 600);
        window.key(Qt::Key_N, Qt::ControlModifier);
        window.key(Qt::Key_Return);
        window.settings.change([](Preferences& own) { own.liveCoach = false; });
        for (const QString& san : QString("f3 e5 g4 Qh4#").split(' ')) {
            const Move next = move(window.game().position(), san);
            window.match().machineToPlay() ? window.match().playForMachine(next) : window.match().play(next);
        }
        QTRY_VERIFY(window.labels().contains("treasure"));
        window.pressButton("Review");
        QTRY_VERIFY_WITH_TIMEOUT(window.labels().contains("Accuracy"), 60'000);
        QVERIFY(!window.labels().contains("treasure"));
        QTRY_COMPARE(misfitsIn(window.main).join(u'\n'), QString());
    }

    void aWinFromBeforeTheLadderCountsOnIt() {
        const QTemporaryDir data;
        writeBytes(data.filePath("my-games.pgn"), "[BlackLevel \"2\"]\n[Result \"1-0\"]\n\n1. e4 1-0\n");
        Listening window(Experience::New, {}, data.path());
        window.trigger("ladder");
        QTRY_VERIFY(Stored<TreasureChest>(data.path())->hasBeaten(2));
        QVERIFY(window.picture("Play Hazel"));
    }

    void aPersonHasOneName() {
        Listening window(Experience::Plays);
        window.trigger("ladder");
        window.key(Qt::Key_Return);
        QTRY_COMPARE(window.documents().current()->title(), "Player 1 – Coco");
        QCOMPARE(window.game().record().playerName(Color::Black), "Coco (Sightline)");
    }

    void everyTreasureHasItsPicture() {
        std::vector<Treasure> all;
        for (const Stage& stage : stages())
            all.push_back(treasureFor(stage));
        for (int first = 0; first < firstCount; ++first)
            all.push_back(treasureFor(static_cast<First>(first)));
        for (int level = 1; level <= levelCount; ++level)
            all.push_back(treasureForLevel(level));
        for (const Treasure& treasure : all) {
            QVERIFY2(QFile::exists(":/" + treasure.picture + ".svg"), qPrintable(treasure.picture));
            QCOMPARE(std::ranges::count(all, treasure.picture, &Treasure::picture), 1);
        }
    }

    void aPawnIsTakenEnPassantByClickingIt() {
        Window window;
        window.type("e4 a6 e5 d5");
        window.clickMoves("e5d5");
        QCOMPARE(window.moves(), "1. e4 a6 2. e5 d5 3. exd6 *");
    }

    void alwaysQueenAsksNothingButTakesWhatIsTyped() {
        Window window("7k/PP6/8/8/8/8/p7/4K3 w");
        window.settings.change([](Preferences& own) { own.alwaysQueen = true; });
        window.clickMoves("a7a8");
        window.type("Kg7 b8=N");
        QCOMPARE(window.moves(), "1. a8=Q+ Kg7 2. b8=N *");
    }

    void aFamousGameCanBeGuessedUnseen() {
        Window window;
        window.trigger("famous");
        window.pressButton("Guess the moves");
        window.clickOn(window.find<QListWidget>().viewport(), {60, 60});
        QVERIFY(window.find<ExercisePage>().attempt()->line().size() <= 1);
        QCOMPARE(window.documents().count(), 1);
    }

    void afterAGuessedGameTheNextIsSuggested() {
        Window window;
        const FamousPath path = famousPaths()[1];
        window.trigger("famous");
        window.pressButton("Guess the moves");
        window.pressButton("Guess: " + path.games[0]->title);
        const Attempt& attempt = *window.find<ExercisePage>().attempt();
        while (attempt.phase() != Attempt::Phase::Over) {
            QTRY_VERIFY(attempt.canHelp() || attempt.phase() == Attempt::Phase::Over);
            if (attempt.canHelp())
                window.pressButton("Answer");
        }
        window.trigger("famous");
        window.pressButton("Guess: " + path.games[1]->title);
        QVERIFY(window.find<ExercisePage>().isVisible());
    }

    void aDoubleClickInAListDoesNotLandOnTheBoard() {
        Window window;
        window.type("e4 e5");
        const QPoint overAPiece = window.view().mapTo(&window.main, window.view().centreOf(square("f2")));
        window.trigger("famous");
        QTest::mouseDClick(window.main.windowHandle(), Qt::LeftButton, {}, overAPiece);
        window.finishTasks();
        QCOMPARE(window.documents().count(), 2);
        QVERIFY(!window.shown().selected && !window.find<MessageLine>().showsProblem());
    }

    void twentyTabsStayReadable() {
        Window window;
        for (int index = 0; index < 20; ++index)
            window.documents().add(Content{});
        window.finishTasks();
        const Tabs& tabs = window.workspace().tabs;
        QVERIFY(tabs.tabRect(5).width() > tabs.fontMetrics().horizontalAdvance(tabs.tabText(5)));
    }

    void theToolBarDropsWordsAndNeverAButton() {
        Listening window(Experience::New);
        for (int width = 1000; width > window.main.minimumSizeHint().width(); width -= 9) {
            window.main.resize(width, 600);
            QWidget* last = window.find<QToolBar>().widgetForAction(&window.action("everything"));
            window.finishTasks();
            QVERIFY2(last->isVisible(), qPrintable(QString::number(width)));
        }
    }

    void theWayOnIsInSightUnderALongVerdict() {
        Listening window(Experience::New);
        window.settings.change([](Preferences& own) { own.looks.largeText = true; });
        window.main.feature<TrainingActions>().learner().goToStage("pawns");
        window.finishTasks();
        window.main.resize(1024, 520);
        window.pressButton("Learn to play");
        window.pressButton("Skip");
        window.type("Kg1");
        for (const QPushButton* button : window.find<ExercisePage>().findChildren<QPushButton*>())
            if (button->text() == "Try again")
                QTRY_COMPARE(button->visibleRegion().boundingRect(), button->rect());
        window.pressButton("Try again");
    }

    void theKeyboardStaysWithTheBoardWhenAButtonGoes() {
        Listening window(Experience::New);
        window.pressButton("Learn to play");
        window.pressButton("Skip");
        window.find<ExercisePage>().findChild<QWidget*>("answer")->setFocus();
        window.key(Qt::Key_Space);
        QVERIFY(window.find<ExercisePage>().moveField().hasFocus());
    }

    void aBeginnersPagesFitASmallWindow() {
        Listening window(Experience::New);
        window.main.resize(1024, 600);
        for (const char* place : {"play", "ladder", "treasures", "learn", "puzzles", "famous"}) {
            window.trigger(place);
            QTRY_COMPARE(misfitsIn(window.main).join(u'\n'), QString());
        }
    }
};

SIGHTLINE_SUITE(BeginnerTest)
#include "BeginnerTest.moc"
