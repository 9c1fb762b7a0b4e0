#include "data/storage/Stored.h"
#include "teach/coach/Deck.h"
#include "teach/progress/SeasonStore.h"
#include "tests/support/Fit.h"
#include "tests/support/StandInSite.h"
#include "tests/support/Window.h"
#include "ui/art/Paper.h"
#include "ui/features/progress/FamilyPage.h"
#include "ui/features/progress/WeekChart.h"
#include "ui/features/training/ExercisePage.h"
#include "ui/kit/Look.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPointer>
#include <QScopeGuard>

namespace {

constexpr int seasonPatience = 120'000;

const QByteArray annasGames =
    "[White \"anna\"]\n[Black \"<b>B&b</b>\"]\n[Date \"2024.05.01\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n"
    "[White \"carl\"]\n[Black \"anna\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n";

void clickEntry(QMenu& menu, const QString& text) {
    const QList<QAction*> entries = menu.actions();
    const auto entry = std::ranges::find_if(
        entries, [&text](QAction* each) { return each->text().remove(u'&').startsWith(text); });
    QVERIFY2(entry != entries.end(), qPrintable(text));
    QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(*entry).center());
}

void addGames(Window& window, const QString& from) {
    window.trigger("progress");
    window.pressButton("Add games");
    clickEntry(window.find<QMenu>(), from);
}

void bringInSeason(Window& window) {
    window.prompts.file = window.folder.filePath("lichess.pgn");
    writeBytes(window.prompts.file, annasGames);
    addGames(window, "From a File");
    QTRY_VERIFY(window.labels().contains("0 of 2 games reviewed"));
}

void addOnlineName(Window& window, const QString& name, const QString& site = "lichess") {
    window.prompts.inDialog = [name](QDialog& dialog) {
        QTest::keyClicks(dialog.findChild<QLineEdit*>(), name);
        QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
    };
    addGames(window, "From " + site);
}

/// The totals of every week that is shown.
QString weeksIn(const Window& window) {
    QStringList totals;
    for (const WeekChart* chart : window.main.findChildren<WeekChart*>())
        if (chart->isVisible())
            totals << chart->accessibleName().section(", ", 1);
    return totals.join(" | ");
}

} // namespace

class ProgressPageTest : public QObject {
    Q_OBJECT

private slots:
    void mistakesLeadToTheirPositionsTheirGamesAndTheDeck() {
        Window window;
        window.main.resize(1024, 600);
        bringInSeason(window);
        window.pressButton("Review the games");
        QTRY_VERIFY_WITH_TIMEOUT(window.labels().contains("2 of 2 games reviewed"), seasonPatience);
        window.finishTasks();
        QTRY_VERIFY(window.labels().contains(" in 2 games"));
        QTRY_COMPARE(misfitsIn(window.main), QStringList());

        window.pressButton("Positions");
        QTRY_VERIFY(window.labels().contains("2. g4?? against <b>B&b</b>"));
        QVERIFY(window.labels().contains("mate"));
        QTRY_COMPARE(misfitsIn(window.main), QStringList());
        window.pressButton("Open the game");
        QTRY_VERIFY(window.workspace().pages.showsTabs());
        QVERIFY(window.shows(position({}, "f3 e5 g4")) && window.message().contains("mate"));
        QCOMPARE(window.document().origin().place.path, window.prompts.file);
        QVERIFY(window.shown().marks.at(0) == Mark({square("g2"), square("g4"), Ink::Red}));

        window.pressButton("Back");
        window.pressButton("Practise");
        QTRY_VERIFY(window.labels().contains("g4"));
        QTRY_COMPARE(Stored<Deck>::read(window.players.currentFolder())->cards().size(), 2U);
        QCOMPARE(readBytes(window.prompts.file), annasGames);
    }

    void anOwnGameIsTurnedToItsPlayerAndItsReviewCounts() {
        Window window;
        bringInSeason(window);
        const QString copy = window.folder.filePath("one.pgn");
        writeBytes(copy, annasGames.mid(annasGames.indexOf("[White \"carl")));
        window.open(copy);
        QCOMPARE(window.shown().bottom, Color::White); // nobody has said who anna is
        QVERIFY(!window.players.rename(PlayerId::First, "Anna"));
        window.trigger("closeTab");
        window.open(copy);
        QCOMPARE(window.shown().bottom, Color::Black);

        window.trigger("review");
        QTRY_VERIFY_WITH_TIMEOUT(window.moves().contains("checkmate"), seasonPatience);
        QVERIFY(!window.moves().contains("To Black"));
        QTRY_COMPARE(ReportStore(window.players.currentFolder()).ids().size(), 1);
        window.trigger("progress");
        QTRY_VERIFY(window.labels().contains("1 of 2 games reviewed"));
    }

    void learnCountsTheMistakesThatAreDue() {
        Window window;
        bringInSeason(window);
        window.pressButton("Review the games");
        QTRY_VERIFY_WITH_TIMEOUT(window.labels().contains(" in 2 games"), seasonPatience);
        window.finishTasks();
        QCOMPARE(window.action("learn").data().toInt(), 0);
        window.pressButton("Practise");
        QTRY_COMPARE(window.action("learn").data().toInt(), 2);
    }

    void aFileThatOnePlayerOpenedIsNotShownToAnotherButIsBackedUp() {
        const QTemporaryDir elsewhere;
        Window window;
        writeBytes(elsewhere.filePath("answers.pgn"), "1. e4 *");
        window.open(elsewhere.filePath("answers.pgn"));
        window.trigger("closeTab");
        window.trigger("games");
        QCOMPARE(window.find<QListWidget>().count(), 1);
        window.players.switchTo(*window.players.add("Mia"));
        window.finishTasks();
        QVERIFY(QDir(window.folder.filePath("autosave")).removeRecursively());
        window.prompts.file = elsewhere.filePath("all.zip");
        window.trigger("backUp");
        QTRY_VERIFY(window.message().contains("other folders: answers.pgn."));
        window.trigger("games");
        QCOMPARE(window.find<QListWidget>().count(), 0);
    }

    void aNoteGoesIntoTheGameThatAMistakeLedTo() {
        Window window;
        bringInSeason(window);
        window.pressButton("Review the games");
        QTRY_VERIFY_WITH_TIMEOUT(window.labels().contains(" in 2 games"), seasonPatience);
        window.finishTasks();
        window.pressButton("Positions");
        QTRY_VERIFY(window.labels().contains("2. g4??"));
        window.pressButton("Open the game");
        QTRY_VERIFY(window.workspace().pages.showsTabs());
        window.trigger("notes");
        window.typeText("Never again.");
        window.trigger("save");
        window.finishTasks();
        const QByteArray saved = readBytes(window.prompts.file);
        QVERIFY2(saved.contains("g4 {Never again.}") && saved.count("[White ") == 2, saved);
        window.trigger("progress");
        QVERIFY(window.labels().contains("2. g4??"));
        window.trigger("progress");
        window.finishTasks();
        QVERIFY(window.labels().contains("2 of 2 games reviewed"));
    }

    void theFileAndTheNameAreRememberedAndAReviewGoesOnAfterARestart() {
        const QTemporaryDir data;
        const QTemporaryDir elsewhere;
        {
            Window first({}, data.path());
            first.prompts.file = elsewhere.filePath("club.pgn");
            writeBytes(first.prompts.file, annasGames);
            addGames(first, "From a File");
            QTRY_VERIFY(first.labels().contains("0 of 2 games reviewed"));
            first.find<QComboBox>().setFocus();
            first.key(Qt::Key_End);
            QTRY_VERIFY(first.labels().contains("0 of 1 game reviewed"));
            first.pressButton("Review the games");
        }
        QDir(data.filePath("season")).removeRecursively();
        Window second({}, data.path());
        QTRY_COMPARE_WITH_TIMEOUT(second.message(), "Your games are reviewed.", seasonPatience);
        second.pressButton("Show me");
        QTRY_VERIFY(second.labels().contains("1 of 1 game reviewed"));
        QCOMPARE(second.find<QComboBox>().currentText(), "carl (1)");
    }

    void aFileThatHasGoneIsNamed() {
        Window window;
        bringInSeason(window);
        QVERIFY(QFile::remove(window.prompts.file));
        window.trigger("progress");
        QTRY_VERIFY(window.labels().contains("Cannot open lichess.pgn"));
    }

    void onlineGamesAreFetchedWhenAskedForAndReviewed() {
        QByteArrayList games{StandInSite::game(QDate::currentDate().addDays(-3))};
        const StandInSite site([&games](const QString& target) {
            return target.contains("otter") ? StandInSite::reply(StandInSite::selection(games, target))
                                            : StandInSite::reply("", 404);
        });
        Window window;
        addOnlineName(window, "Oter");
        QTRY_VERIFY(window.labels().contains("There is no player called oter on lichess."));
        addOnlineName(window, "Otter");
        QTRY_VERIFY_WITH_TIMEOUT(window.labels().contains("1 of 1 game reviewed"), seasonPatience);
        QTRY_COMPARE(weeksIn(window), "Games: 1");

        games += StandInSite::game(QDate::currentDate().addDays(-2));
        window.trigger("progress");
        window.finishTasks();
        QCOMPARE(site.asked.size(), 3);
        window.pressButton("Fetch new games");
        QTRY_COMPARE(weeksIn(window), "Games: 2");
        QCOMPARE(site.asked.size(), 5);
        window.trigger("games");
        QCOMPARE(window.find<QListWidget>().item(0)->text(), "lichess-otter.pgn");
    }

    void theWaitForABusySiteIsShownInPlaceOfAnOlderFailure() {
        const StandInSite site([](const QString& target) {
            return StandInSite::reply("", target.contains("otter") ? 429 : 404);
        });
        Window window;
        addOnlineName(window, "Oter", "chess.com");
        QTRY_VERIFY(window.labels().contains("There is no player"));
        addOnlineName(window, "Otter", "chess.com");
        QTRY_VERIFY(window.labels().contains("chess.com is busy. Sightline asks again in"));
        QVERIFY(!window.labels().contains("There is no player"));
    }

    void theCourseIsAdvisedWhereTheRatingFits_data() {
        QTest::addColumn<QByteArray>("rating");
        QTest::addColumn<bool>("saysNew");
        QTest::addColumn<QString>("stage");
        QTest::newRow("no rating") << QByteArray("?") << false << "The board";
        QTest::newRow("low") << QByteArray("650") << false << "Attack";
        QTest::newRow("club") << QByteArray("1550") << false << "fork";
        QTest::newRow("says otherwise") << QByteArray("1550") << true << "The board";
    }
    void theCourseIsAdvisedWhereTheRatingFits() {
        QFETCH(QByteArray, rating);
        QFETCH(bool, saysNew);
        QFETCH(QString, stage);
        Window window;
        if (saysNew)
            window.players.setExperience(PlayerId::First, Experience::New);
        window.prompts.file = window.folder.filePath("club.pgn");
        writeBytes(window.prompts.file, "[WhiteElo \"" + rating + "\"]\n" + annasGames);
        addGames(window, "From a File");
        QTRY_VERIFY(window.labels().contains("By colour"));
        const auto advice = [&window] {
            return window.labels().section("Three things", 1).section("The next stage", 0, 0);
        };
        QTRY_VERIFY2(advice().contains(stage, Qt::CaseInsensitive), qPrintable(window.labels()));
    }

    void theFiguresAreMadeAnewInOtherColours() {
        Window window;
        bringInSeason(window);
        QTRY_VERIFY(window.labels().contains("By colour"));
        window.finishTasks();
        const QList<QLabel*> labels = window.main.findChildren<QLabel*>();
        const QPointer heading = *std::ranges::find(labels, "By colour", &QLabel::text);
        const auto restore = qScopeGuard([] { look::choose(look::Shade::Light); });
        look::choose(look::Shade::Dark);
        QTRY_VERIFY(heading.isNull() && window.labels().contains("By colour"));
    }

    void aNewPlayerIsAskedWhereverTheyWereAdded() {
        Window window;
        window.trigger("family");
        window.prompts.inDialog = [](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "Mia");
            QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
        };
        window.pressButton("Players");
        clickEntry(window.workspace().actions.menu("players"), "Add a Player");
        QTRY_VERIFY(window.labels().contains("How much chess do you know?"));
    }

    void aPastedAddressIsFetchedOnlyOnceTheOfferIsTaken() {
        const StandInSite site([](const QString&) {
            return StandInSite::reply(StandInSite::game({2026, 1, 1}));
        });
        Window window;
        window.paste("https://lichess.org/q7ZvsdUF/black");
        QVERIFY(window.message().contains("a game on lichess") && site.asked.empty());
        window.pressButton("Fetch it");
        QTRY_VERIFY(window.moves().contains("Qh4#"));
        QCOMPARE(site.asked, QStringList{"/game/export/q7ZvsdUF?clocks=true"});
    }

    void aParentSeesBothChildrenAndBringsThemToAnotherComputer() {
        Window home;
        QVERIFY(!home.players.rename(PlayerId::First, "Tom") && home.players.add("Mia"));
        home.trigger("today");
        QTRY_VERIFY(!home.workspace().pages.showsTabs());
        const ExercisePage& lesson = home.find<ExercisePage>();
        while (lesson.playsScenes())
            home.pressButton("Next");
        QTRY_VERIFY(lesson.attempt()->canHelp());
        home.pressButton("Answer");
        QTRY_COMPARE(lesson.attempt()->phase(), Attempt::Phase::Over);
        home.trigger("play");
        home.players.switchTo(home.players.named("Mia")->id);
        home.finishTasks();
        home.type("f3 e5 g4 Qh4");
        home.trigger("family");
        QTRY_COMPARE(weeksIn(home), "Lessons: 1 | Games: 1");
        const FamilyWeeks weeks = home.find<FamilyPage>().weeks();
        QVERIFY(paper::pdfOf([&weeks](QPagedPaintDevice& device) {
                    return printWeeks(device, weeks);
                }).contains("/Count 1"));
        home.prompts.file = home.folder.filePath("family.zip");
        home.pressButton("Back up…");
        QTRY_VERIFY(home.labels().contains("family.zip holds the work of Tom"));

        Window away;
        away.prompts.file = home.prompts.file;
        away.prompts.answers = {"Restore"};
        away.trigger("restoreBackup");
        QTRY_COMPARE(weeksIn(away), "Lessons: 1 | Games: 1");
        QVERIFY(away.labels().contains("is restored."));
        away.players.switchTo(away.players.named("Mia")->id);
        away.finishTasks();
        away.trigger("play");
        QVERIFY(away.moves().contains("Qh4#"));
    }

    void aStudyThatWasClosedLongAgoIsInTheBackupAndCanBeFound() {
        const QTemporaryDir data;
        const QTemporaryDir elsewhere;
        {
            Window first({}, data.path());
            first.prompts.file = elsewhere.filePath("Week 1.pgn");
            first.trigger("newStudy");
            first.finishTasks();
        }
        QVERIFY(QDir(data.filePath("autosave")).removeRecursively());
        Window later({}, data.path());
        later.prompts.file = elsewhere.filePath("all.zip");
        later.trigger("backUp");
        QTRY_VERIFY(later.message().contains("with these files from other folders: Week 1.pgn."));

        Window away;
        away.prompts.file = later.prompts.file;
        away.prompts.answers = {"Restore"};
        away.trigger("restoreBackup");
        QTRY_VERIFY(away.labels().contains("is restored."));
        away.trigger("games");
        const QListWidget& files = away.find<QListWidget>();
        QCOMPARE(files.count(), 1);
        away.clickOn(files.viewport(), files.visualItemRect(files.item(0)).center());
        QTRY_COMPARE(away.document().title(), "Week 1.pgn");
    }

    void removingAndDeletingAskFirst() {
        Window window;
        const PlayerId mia = *window.players.add("Mia");
        const QString games = window.players.folderOf(mia) + "/my-games.pgn";
        makeFolderFor(games);
        writeBytes(games, annasGames);
        const auto choose = [&window](const QString& submenu, const QString& answer) {
            window.prompts.answers = {answer};
            QMenu& menu = window.workspace().actions.menu("players");
            emit menu.aboutToShow();
            for (QAction* entry : menu.actions())
                if (entry->text().remove(u'&') == submenu)
                    entry->menu()->actions().first()->trigger();
            window.finishTasks();
        };
        choose("Remove", "Cancel");
        QCOMPARE(window.players.all().size(), 2U);
        choose("Remove", "Remove");
        QVERIFY(window.message().startsWith("Mia is removed."));
        window.trigger("family");
        window.players.bringBack(mia);
        window.trigger("play");
        QVERIFY(!window.labels().contains("removed"));
        choose("Remove", "Remove");
        choose("Delete for Good", "Keep");
        QVERIFY(window.players.find(mia)->removed && QFileInfo::exists(games));
        choose("Delete for Good", "Delete");
        QVERIFY(!window.players.find(mia) && !QFileInfo::exists(window.players.folderOf(mia)));
    }
};

SIGHTLINE_SUITE(ProgressPageTest)
#include "ProgressPageTest.moc"
