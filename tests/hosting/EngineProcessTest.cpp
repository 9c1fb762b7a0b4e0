#include "tests/hosting/Engines.h"

#include <QAbstractEventDispatcher>
#include <QPointer>

namespace {

constexpr SearchLimits quickly{.depth = 1};

QString firstMoveIn(const SearchRequest& search) {
    return sanLine(search.position(), {legalMoves(search.position())[0]});
}

/// The test program, run again as a host that is going to be killed. The engine hides behind a script.
int hostUntilKilled(const QString& folder) {
    const EngineSpec fake = FakeEngine().spec("wrapped");
    Hosted hosted({"Script", fake.program, fake.arguments, EngineProtocol::Uci, folder});
    hosted.engine.search({});
    return QCoreApplication::exec();
}

} // namespace

class EngineProcessTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (qEnvironmentVariableIsSet("SIGHTLINE_HOST_IN"))
            hostUntilKilled(qEnvironmentVariable("SIGHTLINE_HOST_IN"));
    }

    void protocolIsDetectedInThrowawayProcesses_data() {
        QTest::addColumn<QString>("quirks");
        QTest::addColumn<EngineProtocol>("protocol");
        QTest::addColumn<int>("processes");
        QTest::newRow("UCI") << "uci" << EngineProtocol::Uci << 2;
        QTest::newRow("XBoard, exiting on uci") << "xboard" << EngineProtocol::XBoard << 3;
    }
    void protocolIsDetectedInThrowawayProcesses() {
        QFETCH(QString, quirks);
        const FakeEngine fake;
        Hosted hosted(fake.spec(quirks));
        hosted.engine.start();
        QTRY_VERIFY(hosted.identity);
        QTEST(hosted.engine.spec().protocol, "protocol");
        QTEST(fake.timesStarted(), "processes");
        QTRY_COMPARE(fake.stillRunning(), 1);
    }

    void faults_data() {
        QTest::addColumn<QString>("quirks");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* quirks, const char* message) {
            QTest::newRow(quirks) << quirks << message;
        };
        row("uci crashes", "The engine Fake crashed or quit unexpectedly.");
        row("xboard crashes", "The engine Fake crashed or quit unexpectedly.");
        row("uci hangs stubborn", "The engine Fake stopped responding.");
        row("xboard hangs", "The engine Fake stopped responding.");
        row("uci deaf", "The engine Fake stopped responding.");
        row("uci never-ready", "The engine Fake stopped responding.");
        row("uci floods", "Fake flooded its output, and was stopped.");
        row("uci floods-errors", "Fake flooded its output, and was stopped.");
        row("xboard endless-line", "Fake flooded its output, and was stopped.");
        row("uci illegal", "Fake played the illegal move \"e2e5\".");
        row("xboard illegal", "Fake played the illegal move \"e2e5\".");
        row("uci no-move", "Fake played the illegal move \"(none)\".");
        row("xboard resigns", "Fake resigns.");
        row("xboard concedes", "Fake resigns.");
        row("xboard claims", "Fake claimed \"0-1 {Black mates}\", but the game is not over.");
        row("xboard refuses", "Fake refused this position: \"Illegal move: e2e4\".");
        row("uci mute", "Fake does not answer as a UCI or an XBoard engine.");
    }
    void faults() {
        QFETCH(QString, quirks);
        QFETCH(QString, message);
        Deadlines deadlines = testDeadlines();
        // Each is short only where the engine never does what is waited for.
        if (quirks.contains("never-ready"))
            deadlines.start = 1s;
        else if (message.contains("responding"))
            deadlines.answer = deadlines.silence = 100ms;
        if (quirks.contains("claims"))
            deadlines.interruption = 100ms;
        if (quirks.contains("mute"))
            deadlines.detection = deadlines.recognition = 100ms;
        const FakeEngine fake;
        Hosted hosted(fake.spec(quirks), deadlines);
        QCOMPARE(hosted.outcome(request("", "e4", quickly)), message);
        QVERIFY(hosted.failures[0].lastLines.size() <= 12);
        QVERIFY(!hosted.engine.isSearching());
        QTRY_COMPARE(fake.stillRunning(), 0);
    }

    void anEngineIsHeardAfterALongRest() {
        const FakeEngine fake;
        Hosted hosted(fake.spec("uci"));
        const SearchRequest search = request("", "e4", quickly);
        QCOMPARE(hosted.outcome(search), firstMoveIn(search));
        // Longer than the threads that wait on its pipes are kept on Windows.
        QTest::qWait(6000);
        QCOMPARE(hosted.outcome(search), firstMoveIn(search));
    }

    void programsThatCannotStart() {
        const FakeEngine fake;
        EngineSpec spec = fake.spec("uci");
        spec.workingDirectory = fake.folder.filePath("gone");
        QCOMPARE(Hosted(spec).outcome({}),
                 "Fake could not be started: there is no folder " + spec.workingDirectory + '.');
        spec.program = fake.folder.filePath("notes");
        QCOMPARE(Hosted(spec).outcome({}),
                 "Fake could not be started: there is no file " + spec.program + '.');
        writeBytes(spec.program, "text");
        QCOMPARE(Hosted(spec).outcome({}),
                 "Fake could not be started: " + spec.program + " is not a program.");
    }

    void theNextSearchRestartsWithTheSameOptions() {
        const FakeEngine fake;
        Hosted hosted(fake.spec("uci crashes once"));
        hosted.engine.setOption("skill level", "9");
        const SearchRequest search = request("", "", quickly);
        hosted.outcome(search);
        QVERIFY(hosted.failures.at(0).lastLines.contains("out of <b>cheese</b>"));
        QCOMPARE(hosted.outcome(search), firstMoveIn(search));
        QCOMPARE(fake.heard().count("setoption name Skill Level value 9"), 2);
    }

    void odditiesAreBorne_data() {
        QTest::addColumn<QString>("quirks");
        for (const char* quirks : {"uci babbles", "uci slow", "xboard babbles", "xboard deaf", "xboard old",
                                   "xboard claims-then-moves", "xboard sees-repetition"})
            QTest::newRow(quirks) << quirks;
    }
    void odditiesAreBorne() {
        QFETCH(QString, quirks);
        const FakeEngine fake;
        EngineSpec spec = fake.spec(quirks);
        Deadlines deadlines = testDeadlines();
        if (quirks.contains("old")) {
            spec.protocol = EngineProtocol::XBoard;
            deadlines.features = 20ms;
        }
        if (quirks.contains("deaf") || quirks.contains("repetition"))
            deadlines.interruption = 100ms;
        Hosted hosted(spec, deadlines);
        for (const char* moves : {"e4", "e4 e5 Nf3 Nc6"}) {
            const SearchRequest search = request("", moves, {.moveTime = 20ms});
            QCOMPARE(hosted.outcome(search), firstMoveIn(search));
        }
    }

    void onlyTheLatestSearchIsAnswered_data() {
        QTest::addColumn<QString>("quirks");
        for (const char* quirks : {"uci", "uci slow", "xboard", "xboard deaf"})
            QTest::newRow(quirks) << quirks;
    }
    void onlyTheLatestSearchIsAnswered() {
        QFETCH(QString, quirks);
        const FakeEngine fake;
        Deadlines deadlines = testDeadlines();
        if (quirks.contains("deaf"))
            deadlines.interruption = 100ms;
        Hosted hosted(fake.spec(quirks), deadlines);
        std::optional<Position> current;
        int strays = 0;
        const auto check = [&](Move answer) { strays += !current || answer != legalMoves(*current)[0]; };
        connect(&hosted.engine, &EngineProcess::bestMove, check);
        connect(&hosted.engine, &EngineProcess::linesChanged,
                [&](const EngineLines& lines) { check(lines[0].moves[0]); });
        Random random(7);
        SearchRequest search = request("", "", {.moveTime = 5ms});
        for (int round = 0; round < 60; ++round) {
            search.moves.resize(search.moves.size() % 8);
            search.moves.push_back(randomMove(search.position(), random));
            current = search.position();
            hosted.engine.search(search);
            if (round % 3 == 0)
                QTest::qWait(round % 4);
            QCoreApplication::processEvents();
            if (random() % 4 == 0) {
                hosted.engine.cancel();
                current.reset();
                QTest::qWait(2);
            }
        }
        QVERIFY(hosted.failures.empty());
        current = search.position();
        QCOMPARE(hosted.outcome(search), firstMoveIn(search));
        QCOMPARE(strays, 0);
    }

    void aSilentEngineThatStillAnswersIsLeftToThink() {
        const FakeEngine fake;
        Deadlines deadlines = testDeadlines();
        deadlines.silence = 10ms;
        Hosted hosted(fake.spec("uci"), deadlines);
        hosted.engine.search({.limits = {.lines = 2}});
        QTRY_VERIFY(fake.heard().count("isready") > 4 && hosted.updates > 0);
        QVERIFY(hosted.engine.isSearching());
        QCOMPARE(hosted.updates, 1);
        QCOMPARE(hosted.lines.size(), 2U);
    }

    void optionsAreCheckedAndWaitForTheSearch() {
        const FakeEngine fake;
        EngineSpec spec = fake.spec("uci");
        spec.options = {{"Skill Level", "99"}, {"Style", "Unheard of"}, {"Missing", "1"}, {"Log", "a\nquit"}};
        Hosted hosted(spec);
        hosted.engine.search({});
        QTRY_VERIFY(hosted.updates > 0);
        hosted.engine.setOption("Clear Hash");
        hosted.engine.newGame();
        hosted.outcome(request("", "", quickly));
        const QStringList heard = fake.heard();
        QCOMPARE(heard.mid(heard.lastIndexOf("uci")).join('|'),
                 "uci|setoption name Log value a quit|setoption name Skill Level value 20|ucinewgame|isready|"
                 "position startpos|go infinite|stop|setoption name Clear Hash|ucinewgame|isready|"
                 "position startpos|go depth 1");
    }

    void aTextIsClearedInTheWayThatItsOptionKnows() {
        const FakeEngine fake;
        EngineSpec spec = fake.spec("uci books");
        spec.options = {{"Log", "a"}, {"Book File", ""}};
        Hosted hosted(spec);
        hosted.outcome(request("", "", quickly));
        hosted.engine.setOption("Log", "");
        hosted.outcome(request("", "", quickly));
        QVERIFY(fake.heard().contains("setoption name Log value <empty>"));
        QCOMPARE(fake.heard().filter("Book File").value(0).trimmed(), "setoption name Book File value");
    }

    void xboardFeaturesAreObeyed() {
        const FakeEngine fake;
        EngineSpec spec = fake.spec("xboard");
        spec.options = {{"Book", "true"}};
        Hosted(spec).outcome(
            request("3k4/8/8/8/8/8/8/R4K2 w A - 0 1", "O-O-O", {.moveTime = 1500ms, .depth = 2}));
        const QStringList heard = fake.heard();
        QVERIFY(heard.contains("rejected san") && heard.contains("accepted usermove"));
        QCOMPARE(
            heard.mid(heard.indexOf("option Book=1"), 14).join('|'),
            "option Book=1|new|variant fischerandom|force|easy|post|setboard 3k4/8/8/8/8/8/8/R4K2 w A - 0 1|"
            "usermove O-O-O|sd 2|ping 1|st 2|time 150|otim 150|go");
    }

    void aDepthLimitReachesAnEngineThatRefusesSd() {
        const FakeEngine fake;
        Hosted(fake.spec("xboard no-sd")).outcome(request("", "", {.depth = 2}));
        QVERIFY(fake.heard().join('|').contains("|depth|2|go"));
    }

    void scoresAreForTheSideToMove() {
        for (const auto& [quirks, score] : {std::pair("xboard", 25), {"xboard crafty", -25}}) {
            const FakeEngine fake;
            Hosted hosted(fake.spec(quirks));
            hosted.outcome(request("", "e4", quickly));
            QCOMPARE(hosted.lines.at(0).score.value, score);
        }
    }

    void aSlowStarterIsWaitedFor_data() {
        QTest::addColumn<QString>("quirks");
        QTest::addColumn<EngineProtocol>("protocol");
        QTest::newRow("UCI, known") << "uci loads" << EngineProtocol::Uci;
        QTest::newRow("UCI, to be detected") << "uci loads" << EngineProtocol::Unknown;
        QTest::newRow("XBoard, to be detected") << "xboard loads" << EngineProtocol::Unknown;
    }
    void aSlowStarterIsWaitedFor() {
        QFETCH(QString, quirks);
        QFETCH(EngineProtocol, protocol);
        const FakeEngine fake;
        EngineSpec spec = fake.spec(quirks);
        spec.protocol = protocol;
        Deadlines deadlines = testDeadlines();
        deadlines.detection = deadlines.answer = 10ms;
        deadlines.features = protocol == EngineProtocol::Uci ? 10ms : 10s;
        deadlines.slow = 100ms;
        Hosted hosted(spec, deadlines);
        bool waiting = false;
        connect(&hosted.engine, &EngineProcess::startingSlowly, [&waiting](bool slow) { waiting = slow; });
        const SearchRequest search = request("", "", quickly);

        hosted.engine.search(search);
        QTRY_VERIFY(waiting);
        hosted.engine.stopWaiting();
        QCOMPARE(hosted.outcomeOfRunning(search), "Fake was stopped before it had started.");
        QTRY_VERIFY(!waiting && fake.stillRunning() == 0);

        hosted.failures.clear();
        hosted.engine.search(search);
        QTRY_VERIFY(waiting);
        writeBytes(fake.folder.filePath("loaded"), "");
        QCOMPARE(hosted.outcomeOfRunning(search), firstMoveIn(search));
        QTRY_VERIFY(!waiting);
    }

    void requestsThatCannotBeServedLeaveTheEngineRunning() {
        const FakeEngine fake;
        Hosted hosted(fake.spec("xboard no-analysis"));
        QCOMPARE(hosted.outcome({}), "Fake can play, but cannot analyse.");
        QCOMPARE(hosted.outcome(request("", "f3 e5 g4 Qh4#", quickly)),
                 "Fake has no legal move to look for here.");
        QCOMPARE(hosted.outcome({.moves = {Move("e2"_sq, "e5"_sq)}, .limits = quickly}),
                 "Fake has no legal move to look for here.");
        QCOMPARE(hosted.outcome(request("3k4/8/8/8/8/8/8/R4K2 w A - 0 1", "", quickly)),
                 "Fake does not play Chess960.");
        QVERIFY(!hosted.failures[0].restartMayHelp());
        QVERIFY(!fake.heard().contains("new"));
        QTRY_COMPARE(fake.stillRunning(), 1);
    }

    void castlingThatEditCouldNotRuleOutIsNotTheEnginesFault() {
        const FakeEngine fake;
        Hosted hosted(fake.spec("xboard edit-only castles"));
        QCOMPARE(hosted.outcome(request("4k3/8/8/8/8/8/8/4K2R w - - 0 1", "", quickly)),
                 "Fake cannot be told that castling is no longer allowed here.");
    }

    void aSlotMayDeleteTheEngine() {
        const FakeEngine fake;
        const QPointer engine = new EngineProcess(fake.spec("uci stubborn"), nullptr, testDeadlines());
        connect(engine, &EngineProcess::linesChanged, this, [&] { delete engine; });
        engine->search(request("", "", quickly));
        QTRY_VERIFY(!engine);
        QTRY_COMPARE(fake.stillRunning(), 0);
        QTRY_VERIFY(QAbstractEventDispatcher::instance()->findChildren<ChildProcess*>().empty());
    }

    void nothingOutlivesAKilledHost() {
        const FakeEngine fake;
        QProcess host;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("SIGHTLINE_HOST_IN", fake.folder.path());
        host.setProcessEnvironment(environment);
        host.start(QCoreApplication::applicationFilePath(), {"EngineProcessTest"});
        QTRY_VERIFY(fake.heard().contains("go infinite"));
        QCOMPARE(fake.stillRunning(), 1);
        host.kill();
        QVERIFY(host.waitForFinished());
        QTRY_COMPARE(fake.stillRunning(), 0);
    }
};

SIGHTLINE_SUITE(EngineProcessTest)

#include "EngineProcessTest.moc"
