#include "tests/support/Window.h"

#include "tests/document/Desk.h"
#include "ui/features/library/UnfinishedGames.h"

#include <QDirIterator>
#include <QListWidget>
#include <QProcess>

class AutosaveTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;

    QString data() const { return folder_->filePath("sightline"); }
    std::unique_ptr<Window> launch() const { return std::make_unique<Window>(QString(), data()); }
    bool someFileHolds(const char* text) const {
        for (QDirIterator walk(data(), {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
             walk.hasNext();) {
            QFile file(walk.next());
            if (file.open(QIODevice::ReadOnly) && file.readAll().contains(text))
                return true;
        }
        return false;
    }
    void startProgram(QProcess& program, const QStringList& arguments) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", folder_->path());
        environment.insert("XDG_CONFIG_HOME", folder_->path());
        program.setProcessEnvironment(environment);
        program.start(qEnvironmentVariable("SIGHTLINE_BIN") + "/sightline", arguments);
    }

private slots:
    void init() { folder_ = std::make_unique<QTemporaryDir>(); }

    void everythingComesBack() {
        auto window = launch();
        window->type("e4 e5 Nf3");
        window->press("undo");
        window->type("Bc4");
        window->match().resign(Color::Black);
        window->press("flip");
        window->key(Qt::Key_Up);
        window->key(Qt::Key_Left);
        QVERIFY(window->main.close()); // without a question
        window.reset();

        window = launch();
        QCOMPARE(window->moves(), "1. e4 e5 2. Bc4 (2. Nf3) 1-0");
        QVERIFY(window->shows(position("", "e4 e5")));
        QCOMPARE(window->shown().bottom, Color::Black);
        QVERIFY(window->action("redo").toolTip().startsWith("Redo 2. Nf3"));
        window->key(Qt::Key_End);
        QVERIFY(window->action("undo").toolTip().startsWith("Undo the resignation"));
    }

    void aKilledProgramsGameComesBack() {
        const QString path = folder_->filePath("club.pgn");
        writeBytes(path, QByteArray::fromStdString(
                             *Encoding::named("cp1251")->encode("1. a4 *\n\n[White \"Таль\"]\n1. b4 *\n")));
        QProcess program;
        startProgram(program, {path, "--game", "2", "--encoding", "cp1251"});
        QTRY_VERIFY_WITH_TIMEOUT(someFileHolds("Таль"), 30'000);
        QCOMPARE(launch()->moves(), "*"); // it is still that window's
        program.kill();
        QVERIFY(program.waitForFinished());
        QCOMPARE(launch()->moves(), "1. b4 *");
    }

    void wrongOptionsAreNamed_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("--game") << QStringList{"a.pgn", "--game", "0"};
        QTest::newRow("FILE") << QStringList{"--game", "1"};
        QTest::newRow("Klingon") << QStringList{"a.pgn", "--encoding", "Klingon"};
    }
    void wrongOptionsAreNamed() {
        QFETCH(QStringList, arguments);
        QProcess program;
        startProgram(program, arguments);
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitCode(), 2);
        QVERIFY(program.readAllStandardError().contains(QTest::currentDataTag()));
    }

    void version1StillOpens() {
        QDir().mkpath(data() + "/autosave");
        QVERIFY(QFile::copy(qEnvironmentVariable("SIGHTLINE_TESTS") + "/ui/data/autosave-1.json",
                            data() + "/autosave/old.json"));
        const auto window = launch();
        QCOMPARE(window->moves(), "1. d4 {Queen's pawn} 1... f5 (1... d5 2. c4) 1/2-1/2");
        QVERIFY(window->shows(position("", "d4 d5")));
    }

    void aGameInProgressIsTakenUpOrThrownAway() {
        auto window = launch();
        for (const char* moves : {"e4 e5", "d4 d5"}) {
            window->type(moves);
            window->key(Qt::Key_W, Qt::ControlModifier);
        }
        window.reset();
        window = launch();
        window->trigger("games");
        QTRY_VERIFY(window->labels().contains("Carry on"));
        auto* cards = window->find<UnfinishedGames>().findChild<QListWidget*>();
        QCOMPARE(cards->count(), 2);
        const QRect card = cards->visualItemRect(cards->item(0));
        window->prompts.answers = {"Throw It Away"};
        window->clickOn(cards->viewport(), card.bottomRight() - QPoint(16, 16));
        QTRY_COMPARE(cards->count(), 1);
        window->clickOn(cards->viewport(), card.center());
        window->type("Nf3");
        QVERIFY(window->moves().endsWith("5 2. Nf3 *"));
    }

    void aMateJustBeforeAKillIsInMyGames() {
        auto window = launch();
        {
            const FailingWrites failing("my-games");
            window->type("f3 e5 g4 Qh4");
            window.reset();
        }
        window = launch();
        window->prompts.inDialog = &QDialog::accept;
        window->key(Qt::Key_N, Qt::ControlModifier);
        QTRY_VERIFY(window->documents().isSettled());
        QCOMPARE(readBytes(data() + "/my-games.pgn").count("Qh4#"), 1);
    }

    void whenItCannotWriteItSaysSoAndClosingAsks() {
        writeBytes(data(), "a file in the folder's place");
        const auto window = launch();
        QTRY_VERIFY(window->documents().isSettled());
        window->type("e4");
        QTRY_VERIFY(window->labels().contains("Autosave is not working"));
        window->prompts.answers = {"Stay"};
        QVERIFY(!window->main.close());
        QCOMPARE(window->moves(), "1. e4 *");
    }

    void troubleIsShownUntilItIsOver() {
        const auto window = launch();
        auto full = std::make_unique<FailingWrites>();
        for (const char* played : {"e4", "e5"}) {
            window->type(played);
            QTRY_VERIFY(window->documents().isSettled());
            QTRY_VERIFY(window->labels().contains("No space left"));
        }
        full.reset();
        window->pressButton("Try again");
        QTRY_VERIFY(!window->labels().contains("No space left"));
        QVERIFY(someFileHolds("1. e4 e5"));
    }

    void switchingPlayerOnAFullDiskAsks() {
        const auto window = launch();
        const PlayerId ada = *window->players.add("Ada");
        const FailingWrites full;
        window->type("e4");
        for (const QString answer : {"Stay", "Switch Anyway"}) {
            window->prompts.answers = {answer};
            window->players.switchTo(ada);
            window->finishTasks();
            QCOMPARE(window->moves(), answer == "Stay" ? "1. e4 *" : "*");
            QCOMPARE(window->players.current().id == ada, answer != "Stay");
        }
    }
};

SIGHTLINE_SUITE(AutosaveTest)
#include "AutosaveTest.moc"
