#include "tests/support/Window.h"

#include "data/players/Deeds.h"
#include "data/storage/Stored.h"
#include "data/storage/Troubles.h"
#include "play/document/Opening.h"
#include "teach/backup/Zip.h"
#include "tests/support/Fit.h"
#include "tests/support/Preview.h"
#include "ui/features/study/ChapterList.h"
#include "ui/features/study/HomeworkCover.h"
#include "ui/features/study/MarkbookPage.h"
#include "ui/sheet/MoveSheet.h"
#include "ui/shell/Requests.h"

#include <QDropEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QTableWidget>

namespace {

QByteArray homeworkChapter(const QByteArray& name, const QByteArray& side, const QByteArray& moves) {
    return "[StudyName \"Openings\"]\n[ChapterName \"" + name +
           "\"]\n[ChapterMode \"gamebook\"]\n[Orientation \"" + side + "\"]\n\n" + moves + " *\n\n";
}

const QByteArray twoExercises =
    homeworkChapter("Centre", "white", "{Take the centre.} 1. e4 (1. h4 {The edge!})") +
    homeworkChapter("Answer it", "black", "1. d4 {And you?} d5");

struct Classroom : Window {
    QListWidget& chapters() { return *find<ChapterList>().findChild<QListWidget*>(); }

    QStringList chapterNames() {
        QStringList names;
        for (int row = 0; row < chapters().count(); ++row)
            names << chapters().item(row)->text();
        return names;
    }

    void clickChapter(int row) {
        clickOn(chapters().viewport(), chapters().visualItemRect(chapters().item(row)).center());
        finishTasks();
    }

    void fillIn(const QString& name, const QString& text) {
        for (QWidget* field : main.findChildren<QWidget*>()) {
            if (field->isVisible() && field->accessibleName() == name) {
                clickOn(field);
                key(Qt::Key_A, Qt::ControlModifier);
                typeText(text);
                return key(Qt::Key_Escape);
            }
        }
        QFAIL(qPrintable("no field " + name));
    }

    void chooseFromMenu(const QString& text) {
        for (QAction* entry : workspace().pages.front()->findChildren<QAction*>())
            if (entry->text() == text)
                return entry->trigger();
        QFAIL(qPrintable("no entry " + text));
    }

    void setUpFrom(const QString& fen) {
        paste(fen);
        pressButton("Done");
        QTRY_COMPARE(game().tree().start().key(), position(fen).key());
        finishTasks();
    }

    QString openHomework(const QByteArray& text) {
        QString path = folder.filePath("work.pgn");
        writeBytes(path, text);
        open(path);
        return QTest::qWaitFor([this] { return labels().contains("to do"); }) ? path : QString();
    }

    void drop(const QStringList& paths) {
        QList<QUrl> urls;
        for (const QString& path : paths)
            urls << QUrl::fromLocalFile(path);
        QMimeData files;
        files.setUrls(urls);
        QDragEnterEvent entering(main.rect().center(), Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent dropping(main.rect().center(), Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(main.windowHandle(), &entering);
        QCoreApplication::sendEvent(main.windowHandle(), &dropping);
    }

    std::ptrdiff_t homeworkInTheLog() {
        trigger("family"); // which writes it
        const auto deeds =
            readDeeds(players.currentFolder(), QDate::currentDate().addDays(-1), QDate::currentDate());
        return std::ranges::count_if(*deeds, [](const Deed& deed) { return deed.kind != Deed::Kind::Time; });
    }

    QString cell(int row, int column) { return find<QTableWidget>().item(row, column)->text().simplified(); }
};

} // namespace

class HomeworkPageTest : public QObject {
    Q_OBJECT

private slots:
    void aTeacherWritesExercisesAndTheFileFollows() {
        Classroom window;
        const QString path = window.prompts.file = window.folder.filePath("Mates.pgn");
        window.trigger("newStudy");
        window.pressButton("Position…");
        window.setUpFrom("7k/6pp/8/8/8/8/8/1R2K3 w - - 0 1");
        window.fillIn("Question", "End it.");
        window.fillIn("The chapter's name", "Back rank");
        window.clickMoves("b1b8");
        QVERIFY(window.labels().contains("1. Rb8# is the answer.") && !window.labels().contains("wins"));
        window.key(Qt::Key_Left);
        window.fillIn("A hint, if they ask", "Look up.");
        window.clickMoves("b1b7");
        window.fillIn("What the pupil is told", "One more.");

        window.chooseFromMenu("Set Up a Position…");
        QVERIFY(window.shown().pieces[square("b1")]);
        window.setUpFrom("1r2k3/8/8/8/8/8/6PP/7K b - - 0 1");
        QCOMPARE(window.shown().bottom, Color::Black);
        window.clickMoves("b8b1");
        QTRY_COMPARE(window.chapterNames(), QStringList({"Back rank", "Chapter 2"}));
        QCOMPARE(window.documents().count(), 1);
        QVERIFY(readBytes(path).simplified().contains(
            "{End it. [%hint Look up.]} 1. Rb8# (1. Rb7 {One more.}) *"));
        QVERIFY(!QFile::exists(window.folder.filePath("data/my-games.pgn")));

        window.pressButton("Move this chapter up");
        QTRY_COMPARE(window.chapterNames(), QStringList({"Chapter 1", "Back rank"}));
        window.finishTasks();
        window.pressButton("Delete this chapter");
        QTRY_COMPARE(window.chapterNames(), QStringList{"Back rank"});
        window.pressButton("Restore");
        QTRY_COMPARE(window.chapterNames(), QStringList({"Chapter 1", "Back rank"}));

        window.main.resize(1024, 600);
        window.clickChapter(1);
        QTRY_COMPARE(misfitsIn(window.main), QStringList());
        window.pressButton("Try It as a Pupil");
        QTRY_VERIFY(window.labels().contains("Mates"));
        window.finishTasks();
        QVERIFY(window.labels().contains("End it."));
        window.clickMoves("b1b7");
        QCOMPARE(window.message(), "One more.");
        window.pressButton("Back");
        window.pressButton("Results");
        QTRY_VERIFY(window.labels().contains("No results yet"));
    }

    void pickedPuzzlesBecomeExercises() {
        Classroom window;
        window.prompts.file = window.folder.filePath("Picked.pgn");
        window.trigger("newStudy");
        window.prompts.inDialog = [](QDialog& picker) {
            for (const int row : {0, 2, 3})
                picker.findChild<QListWidget*>()->item(row)->setSelected(true);
            picker.accept();
        };
        window.chooseFromMenu("Puzzles…");
        QTRY_COMPARE(window.chapterNames(), QStringList({"Chapter 1", "Chapter 2", "Chapter 3"}));
    }

    void aSkeletonIsShownAndDoesNotStopTheRest() {
        Classroom window;
        window.openHomework(
            "[ChapterName \"Plan\"]\n[FEN \"8/p7/8/8/8/8/1P6/8 w - - 0 1\"]\n\n{Read this.} *\n\n" +
            twoExercises);
        QVERIFY(window.labels().contains("Read this.") && !window.labels().contains("impossible"));
        window.pressButton("Show the Answers, or Edit");
        QVERIFY(window.shown().pieces[square("b2")] && !window.shown().pieces[square("e1")]);
        window.clickChapter(1);
        window.clickMoves("e2e4");
        QVERIFY(window.shows(position({}, "e4")));
    }

    void triedMovesGoIntoTheFileOnlyIfAskedFor() {
        Classroom window;
        const QString path = window.openHomework(twoExercises);
        QVERIFY(!window.page().sheet().isVisible() && !window.action("redo").isEnabled());
        window.prompts.inDialog = savePreviewAsPdf;
        window.prompts.file = window.folder.filePath("sheet.pdf");
        window.trigger("worksheet");
        QTRY_VERIFY(QFile::exists(window.prompts.file));
        window.finishTasks();
        window.pressButton("Show the Answers, or Edit");
        window.type("a3");
        window.clickChapter(1);
        window.pressButton("Don't Save");
        QTRY_COMPARE(window.shown().bottom, Color::Black);
        QCOMPARE(readBytes(path), twoExercises);
        window.open(path);
        QCOMPARE(window.documents().count(), 1);
    }

    void homeworkIsCoveredHoweverItComes_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("pasted") << "";
        QTest::newRow("compressed") << "work.zip";
        QTest::newRow("large") << "work.pgn";
    }
    void homeworkIsCoveredHoweverItComes() {
        QFETCH(QString, file);
        Classroom window;
        const QString path = window.folder.filePath(file);
        Progress progress;
        if (file == "work.zip")
            writeZip(
                path, 1,
                [](std::size_t) {
                    return ZipMember{"work.pgn", twoExercises};
                },
                progress);
        else if (file == "work.pgn")
            writeBytes(path, twoExercises + QByteArray(largestSmallFile, '\n'));
        for (int turn = 0; turn < 2; ++turn) {
            if (file.isEmpty())
                window.paste(twoExercises);
            else
                window.open(path);
            QTRY_VERIFY(window.labels().contains("2 exercises to do"));
            QVERIFY(!window.page().sheet().isVisible() && window.documents().count() == 1);
            QVERIFY(!window.action("threatMap").isEnabled());
        }
        window.pressButton("Solve It");
        QVERIFY(window.labels().contains("Take the centre."));
    }

    void homeworkThatIsGivenOpensOnceForThoseWhoWereChosen() {
        Classroom school;
        const PlayerId ann = *school.players.add("Ann");
        const PlayerId ben = *school.players.add("Ben");
        school.openHomework(twoExercises);
        school.pressButton("Show the Answers, or Edit");
        school.prompts.inDialog = [](QDialog& dialog) {
            dialog.findChild<QListWidget*>()->item(1)->setCheckState(Qt::Unchecked);
            QTest::keyClick(&dialog, Qt::Key_Return);
        };
        school.chooseFromMenu("Give It to Players Here…");
        QTRY_COMPARE(school.message(), "Given to: Ann.");
        const auto findsHomework = [&school](PlayerId player) {
            school.players.switchTo(player);
            school.finishTasks();
            QCoreApplication::processEvents();
            school.finishTasks();
            return school.labels().contains("Homework");
        };
        QVERIFY(findsHomework(ann));
        for (const QAbstractButton* button : school.find<HomeworkCover>().findChildren<QAbstractButton*>())
            QVERIFY(!button->isVisible() || !button->text().contains("Answers"));
        QVERIFY(!school.action("saveAs").isEnabled() && !school.action("saveAlone").isEnabled());
        QMenu& targets = school.workspace().actions.menu("addToStudy");
        emit targets.aboutToShow();
        QVERIFY(std::ranges::none_of(targets.actions(), &QAction::isEnabled));
        school.trigger("closeTab");
        QVERIFY(!findsHomework(ben));
        QVERIFY(!findsHomework(ann));
    }

    void answersThatAPupilLooksUpCountAsShown() {
        Classroom home;
        home.openHomework(twoExercises);
        home.pressButton("Solve It");
        home.type("e4");
        home.pressButton("Back");
        home.prompts.answers = {"Cancel", "Show"};
        home.pressButton("Show the Answers, or Edit");
        QVERIFY(home.page().isCovered());
        home.pressButton("Show the Answers, or Edit");
        home.pressButton("Results");
        home.finishTasks();
        QCOMPARE(QStringList({home.cell(0, 0), home.cell(0, 1)}), QStringList({"✓ 1 try", "shown"}));
    }

    void aHintIsOnDiskBeforeTheExerciseEndsAndCountsOnce() {
        Classroom home;
        home.openHomework(twoExercises);
        home.pressButton("Solve It");
        const auto stored = [&home] {
            const auto book = Stored<HomeworkBook>::read(home.players.currentFolder());
            return book->own.empty() ? Work() : book->own.front().works.front();
        };
        home.pressButton("Hint");
        QTRY_COMPARE(stored().hints, 1);
        home.type("e4");
        QTRY_VERIFY(stored().isFinished());
        QCOMPARE(stored().hints, 1);
    }

    void aTrialIsNotLoggedAndHomeworkIs() {
        Classroom window;
        window.openHomework(twoExercises);
        window.pressButton("Show the Answers, or Edit");
        window.pressButton("Try It as a Pupil");
        window.finishTasks();
        window.type("e4");
        window.pressButton("Next");
        window.pressButton("Back");
        QCOMPARE(window.homeworkInTheLog(), 0);
        window.trigger("play");
        window.chooseFromMenu("Do It as My Homework");
        window.finishTasks();
        window.pressButton("Solve It");
        window.type("e4");
        window.pressButton("Next");
        QCOMPARE(window.homeworkInTheLog(), 1);
    }

    void whatIsWrittenOnAFullDiskArrivesOnceThereIsRoom() {
        Classroom window;
        const QString path = window.openHomework(twoExercises);
        window.pressButton("Show the Answers, or Edit");
        setWriteGate([](const QString&) { return FileError{FileError::Kind::Unwritable, "Full"}; });
        const auto ungate = qScopeGuard([] { setWriteGate({}); });
        window.fillIn("Question", "Which pawn?");
        QTRY_VERIFY(window.message().contains("could not be saved in work.pgn"));
        window.clickChapter(1);
        QVERIFY(window.moves().contains("Which pawn?") && readBytes(path) == twoExercises);
        setWriteGate({});
        QTRY_VERIFY_WITH_TIMEOUT(readBytes(path).contains("Which pawn?"), 20'000);
        QTRY_VERIFY(!window.message().contains("could not"));
    }

    void pupilsHandInAndTheTeacherReadsTheTable() {
        QTemporaryDir stick;
        const QString handed = stick.filePath("Ida.results");
        {
            Classroom home;
            home.players.rename(home.players.current().id, "Ida");
            home.openHomework(twoExercises);
            home.pressButton("Solve It");
            QVERIFY(home.labels().contains("Take the centre."));
            home.clickMoves("h2h4");
            home.pressButton("Try again");
            home.type("e4");
            home.pressButton("Next");
            home.pressButton("Hint");
            home.type("d5");
            home.pressButton("Finish");
            home.pressButton("Done");
            home.prompts.file = handed;
            home.pressButton("Hand In…");
            home.finishTasks();
            QVERIFY(!QFile::exists(home.folder.filePath("data/puzzles.json")));
        }
        Classroom school;
        const PlayerId teacher = school.players.current().id;
        school.players.switchTo(*school.players.add("Max"));
        school.finishTasks();
        school.openHomework(twoExercises);
        school.pressButton("Solve It");
        school.clickMoves("h2h4");
        QTRY_VERIFY(
            readBytes(school.players.currentFolder() + "/homework.json").contains("h4")); // against a kill
        school.pressButton("Back");
        school.players.switchTo(teacher);
        school.finishTasks();
        school.openHomework(twoExercises);

        writeBytes(stick.filePath("Torn.results"), readBytes(handed).left(200));
        school.drop({handed, handed, stick.filePath("Torn.results")});
        QTRY_VERIFY(school.labels().contains("Handed in: Ida."));
        QVERIFY(school.labels().contains("Ida.results is left out: you have all of that already."));
        QVERIFY(school.labels().contains("Torn.results is left out: It is damaged"));
        QCOMPARE(QStringList({school.cell(0, 0), school.cell(0, 1), school.cell(1, 0), school.cell(1, 1),
                              school.cell(2, 0)}),
                 QStringList({"✓ 2 tries", "✓ 1 try 1 hint", "✗ 1 try", "–", "1 of 2 1. h4"}));
        QVERIFY(school.shown().marks.back() == Mark({square("h2"), square("h4"), Ink::Red}));

        school.prompts.file = stick.filePath("marks.pdf");
        school.prompts.inDialog = savePreviewAsPdf;
        school.trigger("print");
        QVERIFY(readBytes(school.prompts.file).startsWith("%PDF"));
        school.prompts.file = stick.filePath("marks.csv");
        school.pressButton("Save as CSV…");
        school.finishTasks();
        QVERIFY(readBytes(school.prompts.file).contains("\"Max\",1,\"Centre\",\"Not solved\",1,0,\"h4\""));

        school.main.resize(1024, 600);
        QTRY_COMPARE(misfitsIn(school.main), QStringList());
        school.chooseFromMenu("Ida – 2 of 2");
        QTRY_COMPARE(school.cell(0, 0), "✗ 1 try");
        QTRY_VERIFY(!readBytes(school.folder.filePath("data/homework.json")).contains("Ida"));
        school.pressButton("Restore");
        QCOMPARE(school.cell(0, 0), "✓ 2 tries");
    }
};

SIGHTLINE_SUITE(HomeworkPageTest)
#include "HomeworkPageTest.moc"
