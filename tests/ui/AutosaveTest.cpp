#include "tests/support/Window.h"

#include <QMenu>
#include <QProcess>

class AutosaveTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;

    QString saves() const { return folder_->filePath("sightline/autosave"); }
    QFileInfoList files(const char* pattern) const {
        return QDir(saves()).entryInfoList({pattern}, QDir::Files);
    }
    bool someFileHolds(const char* text) const {
        const QFileInfoList all = files("*.json");
        return std::any_of(all.begin(), all.end(),
                           [&](const QFileInfo& file) { return readBytes(file.filePath()).contains(text); });
    }
    std::unique_ptr<Window> launch(Autosaver::Start start = Autosaver::Start::LastGame) const {
        auto window = std::make_unique<Window>();
        window->main.startAutosave(saves(), start);
        window->finishTasks();
        return window;
    }

private slots:
    void init() { folder_ = std::make_unique<QTemporaryDir>(); }

    void everythingComesBack() {
        auto window = launch();
        window->type("e4 e5 Nf3");
        window->press("undo");
        window->type("Bc4");
        window->prompts.answers = {"Black Resigns"};
        window->press("resign");
        window->press("flip");
        window->key(Qt::Key_Up);
        window->key(Qt::Key_Left);
        QVERIFY(window->main.close()); // without a question
        window.reset();

        window = launch();
        QCOMPARE(window->moves(), "1. e4 e5 2. Bc4 (2. Nf3) 1-0");
        QVERIFY(window->shows(position("", "e4 e5")) && window->main.isWindowModified());
        QCOMPARE(window->shown().bottom, Color::Black);
        QCOMPARE(window->action("redo").toolTip(), "Redo 2. Nf3");
        window->key(Qt::Key_End);
        QCOMPARE(window->action("undo").toolTip(), "Undo the resignation");
    }

    void aKilledProgramsGameComesBack() {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", folder_->path());
        environment.insert("XDG_CONFIG_HOME", folder_->path());
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(qEnvironmentVariable("SIGHTLINE_BIN") + "/sightline", {"--famous", "The Opera Game"});
        QTRY_VERIFY_WITH_TIMEOUT(someFileHolds("Morphy"), 30'000);
        QCOMPARE(launch()->moves(), "*"); // it is still that window's
        program.kill();
        QVERIFY(program.waitForFinished());
        QVERIFY(launch()->labels().contains("The Opera Game"));
    }

    void version1StillOpens() {
        QDir().mkpath(saves());
        QVERIFY(QFile::copy(qEnvironmentVariable("SIGHTLINE_TESTS") + "/ui/data/autosave-1.json",
                            saves() + "/old.json"));
        const auto window = launch();
        QCOMPARE(window->moves(), "1. d4 {Queen's pawn} 1... f5 (1... d5 2. c4) 1/2-1/2");
        QVERIFY(window->shows(position("", "d4 d5")));
    }

    void twoWindowsKeepTheirOwn() {
        auto first = launch();
        first->type("e4");
        QTRY_VERIFY(someFileHolds("1. e4"));
        auto second = launch();
        second->type("d4");
        QTRY_VERIFY(someFileHolds("1. d4") && someFileHolds("1. e4"));
        first.reset();
        second.reset();

        const auto window = launch();
        QVERIFY(window->message().contains("Unsaved Games"));
        const QString shown = window->moves();
        for (QMenu* menu : window->main.findChildren<QMenu*>()) {
            if (menu->title() == "Unsave&d Games") {
                emit menu->aboutToShow();
                QCOMPARE(menu->actions().size(), 1);
                menu->actions().front()->trigger();
            }
        }
        QCOMPARE(window->moves(), shown == "1. e4 *" ? "1. d4 *" : "1. e4 *");
        QVERIFY(someFileHolds("1. d4") && someFileHolds("1. e4"));
    }

    void aDamagedAutosaveIsSetAside_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("says");
        QTest::newRow("not JSON") << QByteArray("{") << QByteArray("") << "damaged";
        QTest::newRow("another move") << QByteArray("1. e4") << QByteArray("1. e3") << "damaged";
        QTest::newRow("no such move")
            << QByteArray("\"cursor\": 1") << QByteArray("\"cursor\": 7") << "damaged";
        QTest::newRow("newer") << QByteArray("\"version\": 1") << QByteArray("\"version\": 99") << "newer";
    }
    void aDamagedAutosaveIsSetAside() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, says);
        launch()->type("e4");
        const QString path = files("*.json").at(0).filePath();
        const QByteArray damaged = readBytes(path).replace(from, to);
        writeBytes(path, damaged);
        writeBytes(path + ".lock", "rubbish");
        QFile lock(path + ".lock");
        QVERIFY(lock.open(QIODevice::ReadWrite) &&
                lock.setFileTime(QDateTime::currentDateTime().addSecs(-1), QFile::FileModificationTime));

        auto window = launch();
        QVERIFY2(window->message().contains(says), qPrintable(window->message()));
        window->type("c4");
        window.reset();
        const QFileInfoList left = files("*");
        QCOMPARE(std::count_if(left.begin(), left.end(),
                               [&](const QFileInfo& file) { return readBytes(file.filePath()) == damaged; }),
                 1);
    }

    void aRestoredGameFindsItsPlaceInItsFile() {
        const QString path = folder_->filePath("club.pgn");
        writeBytes(path, "1. a4 *\n\n1. b4 *\n");
        auto window = launch();
        window->main.document().open(path);
        window->finishTasks();
        window->type("h4");
        window.reset();
        writeBytes(path, "1. c4 *\n\n" + readBytes(path));

        window = launch();
        window->trigger("save");
        const QByteArray saved = readBytes(path);
        QVERIFY(saved.startsWith("1. c4 *\n\n[Event") && saved.endsWith("\n1. a4 (1. h4) *\n\n1. b4 *\n"));
    }

    void whenItCannotWriteItSaysSoAndClosingAsks() {
        writeBytes(folder_->filePath("sightline"), "a file in the folder's place");
        const auto window = launch();
        window->type("e4");
        QTRY_VERIFY(window->message().startsWith("Autosave is not working"));
        window->prompts.answers = {"Cancel"};
        QVERIFY(!window->main.close());
        QCOMPARE(window->moves(), "1. e4 *");
    }
};

SIGHTLINE_SUITE(AutosaveTest)
#include "AutosaveTest.moc"
