#include "teach/training/LessonCourse.h"
#include "teach/training/LessonExercises.h"
#include "tests/support/Fit.h"
#include "tests/support/Window.h"
#include "ui/features/training/ExercisePage.h"
#include "ui/features/training/StarRow.h"
#include "ui/features/training/TrainingActions.h"
#include "ui/shell/Announcements.h"
#include "ui/shell/Requests.h"

#include <QPushButton>
#include <QRegularExpression>

namespace {

constexpr int judgePatience = 60'000;

struct Schooled : Window {
    using Window::Window;

    TrainingActions& training() { return main.feature<TrainingActions>(); }
    const Attempt& attempt() { return *find<ExercisePage>().attempt(); }
    void go(const QString& place) {
        trigger(place);
        training().learner().flush();
        finishTasks();
    }
    void openLesson(const QString& id) {
        training().open(std::make_unique<LessonCourse>("", std::vector{findLesson(id)}, training().learner()),
                        "learn");
    }
    /// With the clicks that the lesson's own guidance names.
    void solveByMouse() {
        while (find<ExercisePage>().playsScenes())
            pressButton("Next");
        const auto guide = exerciseFor(*findLesson(attempt().task().id));
        for (int turn = 0; turn < 20 && attempt().phase() == Attempt::Phase::Asking; ++turn)
            guide->guide(attempt().line(), [this](const Guidance& guidance) {
                if (guidance.square)
                    return click(q(guidance.square->name()));
                clickMoves(q(guidance.answer->from().name() + guidance.answer->destination().name()));
            });
    }
    void awaitJudge() {
        QVERIFY(
            QTest::qWaitFor([this] { return attempt().phase() != Attempt::Phase::Judging; }, judgePatience));
    }
    /// Black's 3...Nf6, which allows mate.
    void collectAMistake() {
        const Position before = position({}, "e4 e5 Bc4 Nc6 Qh5");
        const Card card{before, move(before, "Nf6"), move(before, "g6"), Motif::Mate, "It allowed mate."};
        workspace().actions.request(CollectCards{{card}});
    }
};

} // namespace

class TrainingTest : public QObject {
    Q_OBJECT

private slots:
    void aChildPlaysTheFirstStagesByMouseAndFindsTheStarsAgain() {
        const QTemporaryDir data;
        {
            Schooled window({}, data.path());
            window.type("a3");
            window.go("learn");
            window.pressButton("Start");
            for (std::size_t index = 0; index < 2; ++index) {
                for (const Lesson& lesson : stages().at(index).lessons) {
                    QCOMPARE(window.attempt().task().id, lesson.id);
                    window.solveByMouse();
                    QCOMPARE(window.find<StarRow>().earned(), 3);
                    window.pressButton(&lesson == &stages().at(index).lessons.back() ? "Finish" : "Next");
                }
                window.pressButton("Next: " + q(stages().at(index + 1).title));
            }
            window.go("play");
            QVERIFY(window.shows(position({}, "a3")));
        }
        Schooled window({}, data.path());
        window.go("learn");
        QVERIFY(window.labels().contains("Next: The bishop"));

        window.players.switchTo(*window.players.add("Ada"));
        window.finishTasks();
        window.go("learn");
        QVERIFY(window.labels().contains("New to chess?"));
    }

    void escapeLeavesAStageWhichGoesOnAtTheSameNumber() {
        Schooled window;
        window.go("learn");
        window.pressButton("Start");
        window.solveByMouse();
        window.key(Qt::Key_F6);
        window.key(Qt::Key_Return);
        const QString second = QString("2 of %1").arg(stages().front().lessons.size());
        QVERIFY(window.labels().contains(second));
        window.key(Qt::Key_Escape); // the board's frame
        window.key(Qt::Key_Escape);
        QVERIFY(!window.labels().contains(second) && !window.action("threatMap").isEnabled());
        window.key(Qt::Key_Return);
        QVERIFY(window.labels().contains(second));
    }

    void undoFlipAndSoundsWorkOnABoardWithoutKings() {
        Schooled window;
        window.openLesson("course/rook/3");
        window.settings.change([](Preferences& preferences) { preferences.sounds = true; });
        std::vector<Sound> heard;
        connect(&window.find<ExercisePage>().announcements(), &Announcements::sounded, this,
                [&](Sound sound) { heard.push_back(sound); });
        window.clickMoves("a1b2");
        QCOMPARE(window.message(), "A rook moves only up, down, left or right.");
        window.clickMoves("a1a5");
        QCOMPARE(names(window.shown().stars), "e5 e8");
        QVERIFY(heard == std::vector{Sound::Star});
        window.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(names(window.shown().stars), "a5 e5 e8");
        window.key(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(window.shown().pieces["a5"_sq].is(PieceType::Rook));
        window.trigger("flip");
        QCOMPARE(window.shown().bottom, Color::Black);
    }

    void aMissStaysWithItsReasonAndNeverFreezesTheBoard() {
        Schooled window;
        window.openLesson("course/escape/6");
        window.clickMoves("a2a3");
        QVERIFY(window.attempt().isRefuting() && !window.shown().marks.empty());
        window.clickMoves("e2e7"); // the first click takes the miss back, and picks the rook up
        QCOMPARE(window.find<StarRow>().earned(), 2);

        window.clickMoves("g8f8"); // a solved lesson is free to explore
        QVERIFY(window.shown().pieces["f8"_sq].is(PieceType::King));
        window.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(window.shown().pieces["g8"_sq].is(PieceType::King) && window.attempt().score().solved);
    }

    void theGuideShowsAnIdeaFirstAndAgain() {
        Schooled window;
        window.training().learner().goToStage("rook");
        window.workspace().actions.request(GoOnWithCourse{});
        QVERIFY(window.shown().pieces["d4"_sq].is(PieceType::Rook) && window.shown().marks.size() == 4);
        window.key(Qt::Key_Return);
        QVERIFY(window.shown().pieces["g7"_sq].is(PieceType::Rook) && !window.action("hint").isEnabled());
        window.key(Qt::Key_Return);
        QVERIFY(window.labels().contains("Your turn!"));
        window.clickMoves("b6b7");
        window.pressButton("Show me again");
        QVERIFY(window.shown().pieces["d4"_sq].is(PieceType::Rook) && !window.action("undo").isEnabled());
        window.pressButton("Skip");
        window.clickMoves("b6f6");
        QCOMPARE(window.message(), "Well done!");
    }

    void aStalemateIsCalledByItsName() {
        Schooled window;
        window.openLesson("course/stalemate/3");
        window.type("Qg6");
        QVERIFY(window.message().startsWith("Stalemate!"));
        window.type("Qg7");
        QVERIFY(window.attempt().score().solved);
        window.key(Qt::Key_Return);
        QVERIFY(window.labels().contains("Your course"));
    }

    void guessTheMove() {
        Schooled window;
        window.paste("[KeyPly \"6\"]\n\n1. a4 e6 {Opens a door.} 2. f3 Nc6 3. g4 Qh4# {A spoiler.} 0-1");
        window.press("guess");
        QVERIFY(window.shows(position("", "a4")));
        QCOMPARE(window.shown().bottom, Color::Black);
        window.clickMoves("e7e6");
        QVERIFY(window.message().startsWith("Right!"));
        QVERIFY(window.labels().contains("Opens a door.") && !window.labels().contains("spoiler"));

        window.type("Ba3");
        window.awaitJudge();
        QVERIFY2(window.attempt().isRefuting() && window.message().contains("bishop"),
                 qPrintable(window.message()));
        window.type("d5");
        window.awaitJudge();
        QVERIFY2(window.message().contains("as good"), qPrintable(window.message()));
        QVERIFY(window.shows(position("", "a4 e6 f3 Nc6 g4")));

        QVERIFY(window.labels().contains("counts double"));
        window.pressButton("Hint");
        window.type("Qh4");
        QVERIFY(window.labels().contains("You scored 9 of 12 points. You found 1 move without"));
        window.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(window.labels().contains("5 of 6 points"));
        window.pressButton("Back");
        QVERIFY(window.shows(Position::initial()));
    }

    void aLongNoteLeavesTheButtonsAndTheVerdictInSight() {
        Schooled window;
        window.main.resize(1024, 560);
        window.paste("1. e4 {" + QString("A long note. ").repeated(80) + "} e5 2. f4 1-0");
        window.press("guess");
        window.type("e4");
        QVERIFY(window.labels().contains("A long note."));
        const auto& page = window.find<ExercisePage>();
        QWidgetList parts{&page.moveField(), &page.area().messages()};
        for (QPushButton* button : page.findChildren<QPushButton*>())
            if (button->isVisible())
                parts << button;
        QCoreApplication::processEvents();
        for (const QWidget* part : parts)
            QTRY_COMPARE(part->visibleRegion().boundingRect(), part->rect());
    }

    void aGuessedGameIsFinishedOnce() {
        Schooled window;
        window.paste("1. e4!? 1-0");
        window.press("guess");
        window.type("e4");
        QCOMPARE(window.message(), "Right! The game went 1. e4.");
        window.pressButton("Finish");
        QVERIFY(window.workspace().pages.showsTabs());
    }

    void aPlayableGuessIsNoMiss() {
        Schooled window;
        window.paste("1. e4 e5 2. f4 exf4 3. Bc4 Qh4+ 4. Kf1 1-0");
        window.press("guess");
        for (const char* guess : {"e4", "f4", "Nf3"}) {
            window.type(guess);
            window.awaitJudge();
        }
        QVERIFY2(window.message().startsWith("Nf3 is"), qPrintable(window.message()));
        QCOMPARE(window.attempt().score().misses, 0);
    }

    void practiceGivesNothingAway() {
        Schooled window;
        window.trigger("threatMap");
        window.collectAMistake();
        window.go("practise");
        for (const char* miss : {"Nf6", "a6"}) {
            window.type(miss);
            window.awaitJudge();
            QVERIFY2(window.message().contains("checkmate"), qPrintable(window.message()));
            QVERIFY(!window.labels().contains(QRegularExpression("g6|Qe7|Qf6")));
            window.pressButton("Try again");
            QVERIFY(!window.shown().threats);
        }
        window.type("Qe7");
        window.awaitJudge();
        QVERIFY(window.message().contains("about as good as g6"));
        QCOMPARE(window.training().learner().deck().cards().front().spacing.due,
                 QDate::currentDate().addDays(1));
    }

    void todayGoesThroughItsPartsToASummary() {
        Schooled window;
        window.collectAMistake();
        window.go("today");
        window.type("g6");
        window.pressButton("Next");
        while (window.attempt().task().id != stages().front().lessons.back().id)
            window.pressButton("Skip");
        window.solveByMouse();
        window.pressButton("Finish");
        QVERIFY2(window.labels().contains("Your mistakes: 1 of 1 solved."), qPrintable(window.labels()));
        QVERIFY(window.labels().contains("You have earned 3 stars."));
    }

    void myProgressStartsWhatItAdvises() {
        Schooled window;
        window.collectAMistake();
        window.go("progress");
        QTRY_VERIFY(window.labels().contains("Positions that are due: 1."));
        window.pressButton("Start");
        QVERIFY(window.labels().contains("Black played Nf6"));
    }

    void everyPageFitsASmallWindowInGerman() {
        Schooled window;
        window.main.resize(1024, 600);
        window.settings.change([](Preferences& preferences) { preferences.looks.language = "de"; });
        window.finishTasks();
        window.collectAMistake();
        for (const char* place : {"learn", "progress", "today"}) {
            window.go(place);
            QTRY_COMPARE(misfitsIn(window.main).join(u'\n'), QString());
        }
        window.settings.change([](Preferences& preferences) { preferences.looks.language = "en"; });
        window.finishTasks();
    }
};

SIGHTLINE_SUITE(TrainingTest)
#include "TrainingTest.moc"
