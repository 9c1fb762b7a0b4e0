#include "play/match/MachinePlayer.h"
#include "tests/hosting/Engines.h"
#include "tests/support/Window.h"
#include "ui/features/network/NetworkActions.h"
#include "ui/features/network/NetworkPanel.h"
#include "ui/features/play/GameActions.h"
#include "ui/sheet/ClockFace.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QProcess>

namespace {

constexpr int netPatience = 60'000;

struct Networked : Window {
    using Window::Window;
    NetworkActions& network() { return main.feature<NetworkActions>(); }
    bool isConnected() { return network().sharedGame()->contact() == SharedGame::Contact::Connected; }
    void front() {
        main.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&main));
    }
};

} // namespace

class NetworkTest : public QObject {
    Q_OBJECT

    void playAsTheOtherProcess() {
        const QStringList game = qEnvironmentVariable("SIGHTLINE_TEST_GAME").split(' ');
        Networked guest;
        QVERIFY(!guest.network().join({Seat::Guest, "127.0.0.1", game[0].toUShort(), game[1]}));
        const auto after = [&guest](const char* moves) {
            return QTest::qWaitFor([&] { return guest.shows(position({}, moves)); }, netPatience);
        };
        QVERIFY(after("f3"));
        guest.type("a6");
        QVERIFY(after("f3 a6"));
        guest.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(after("f3"));
        guest.clickMoves("e7e5");
        QVERIFY(after("f3 e5 g4"));
        guest.type("Qh4");
        QVERIFY(after("f3 e5 g4 Qh4"));
        guest.prompts.file = qEnvironmentVariable("SIGHTLINE_TEST_FILE");
        guest.key(Qt::Key_S, Qt::ControlModifier);
    }

private slots:
    void initTestCase() {
        if (!qEnvironmentVariableIsSet("SIGHTLINE_TEST_GAME"))
            return;
        playAsTheOtherProcess();
        std::_Exit(QTest::currentTestFailed() ? EXIT_FAILURE : EXIT_SUCCESS);
    }

    void twoWindowsFindEachOtherAndPlay() {
        Networked host;
        host.prompts.inDialog = [](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("name")->setText("<i>One");
            dialog.findChild<QComboBox*>("help")->setCurrentIndex(2);
            dialog.accept();
        };
        host.trigger("host");
        const QString code = host.network().sharedGame()->seating().code.toUpper().replace('-', ' ');
        QVERIFY(host.labels().contains(code.toLower()));

        Networked guest;
        guest.prompts.inDialog = [&code](QDialog& dialog) {
            QTRY_VERIFY_WITH_TIMEOUT(dialog.findChild<QListWidget*>()->item(0)->text().startsWith("<i>One"),
                                     netPatience);
            dialog.accept();
            QVERIFY(dialog.isVisible()); // there is no code yet
            dialog.findChild<QLineEdit*>("code")->setText(code);
            dialog.accept();
        };
        guest.trigger("join");
        QTRY_VERIFY_WITH_TIMEOUT(guest.labels().contains("<i>One · Legal moves only"), netPatience);
        QCOMPARE(guest.shown().bottom, Color::Black);
        for (const char* name : {"analysis", "hint", "review", "explorer", "deleteFromHere", "tags"})
            QVERIFY2(!guest.action(name).isEnabled(), name);

        guest.clickMoves("e7e5"); // a premove
        host.clickMoves("e2e4");
        QTRY_VERIFY_WITH_TIMEOUT(host.shows(position({}, "e4 e5")), netPatience);
        host.click("d1");
        QVERIFY(host.shown().sight.legal && !host.shown().sight.safe);

        guest.front();
        guest.clickOn(guest.main.findChild<QLineEdit*>("chat"));
        guest.type("<b>hi");
        QTRY_VERIFY_WITH_TIMEOUT(host.labels().contains("Your friend: <b>hi"), netPatience);
        guest.key(Qt::Key_Home);
        host.clickMoves("d1h5");
        guest.press("undo");
        guest.pressButton("Close Your friend");
        QTRY_VERIFY(guest.message().startsWith("Leave this game?"));
        guest.pressButton("Leave");
        QTRY_VERIFY_WITH_TIMEOUT(host.labels().contains("has left"), netPatience);
        QVERIFY(host.action("analysis").isEnabled() && host.moves().startsWith("1. e4 e5"));
    }

    void aMoveThatAllowsAClaimAsksFirst() {
        Networked host;
        QVERIFY(!host.network().host({}, 0));
        const Seating seating = host.network().sharedGame()->seating();
        Networked guest;
        QVERIFY(!guest.network().join({Seat::Guest, "127.0.0.1", seating.port, seating.code}));
        QTRY_VERIFY_WITH_TIMEOUT(host.isConnected() && guest.isConnected(), netPatience);
        QString played;
        for (int ply = 0; const QString& step : QString("g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1").split(u' ')) {
            (ply++ % 2 == 0 ? host : guest).clickMoves(step);
            played = (played + u' ' + step).trimmed();
            QTRY_VERIFY_WITH_TIMEOUT(host.shows(position({}, played)) && guest.shows(position({}, played)),
                                     netPatience);
        }
        host.clickMoves("e2e4"); // a premove
        guest.clickMoves("f6g8");
        QVERIFY2(guest.message().startsWith("With Ng8, the same position"), qPrintable(guest.message()));
        guest.pressButton("Claim a draw");
        QTRY_VERIFY_WITH_TIMEOUT(guest.moves().endsWith("Ng8 1/2-1/2"), netPatience);
        QCOMPARE(host.moves(), guest.moves());
    }

    /// The other process is this program again, playing Black in its own window.
    void twoProcessesPlayToMateWithATakebackAndSaveTheSamePgn() {
        Networked host;
        QVERIFY(!host.network().host({.clocks = parseTimeControls("600+2")}, 0));
        const Seating& seating = host.network().sharedGame()->seating();
        QProcess other;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("SIGHTLINE_TEST_GAME", QString("%1 %2").arg(seating.port).arg(seating.code));
        environment.insert("SIGHTLINE_TEST_FILE", host.folder.filePath("guest.pgn"));
        other.setProcessEnvironment(environment);
        other.start(QCoreApplication::applicationFilePath(), {"NetworkTest"});
        QTRY_VERIFY_WITH_TIMEOUT(host.isConnected(), netPatience);
        host.type("f3");
        QTRY_VERIFY_WITH_TIMEOUT(host.labels().contains("asks to take a move back"), netPatience);
        host.pressButton("Yes");
        QTRY_VERIFY_WITH_TIMEOUT(host.shows(position({}, "f3 e5")), netPatience);
        host.type("g4");
        QTRY_COMPARE_WITH_TIMEOUT(other.state(), QProcess::NotRunning, netPatience);
        QVERIFY2(other.exitCode() == 0, other.readAllStandardOutput());
        QTRY_COMPARE(host.status(), "Black wins by checkmate");
        host.prompts.file = host.folder.filePath("host.pgn");
        host.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readBytes(host.folder.filePath("guest.pgn")), readBytes(host.prompts.file));
    }

    void aClosedWindowComesBackToTheSameMove() {
        const QTemporaryDir data;
        const auto open = [&data] { return std::make_unique<Networked>(QString(), data.path()); };
        auto host = open();
        QVERIFY(!host->network().host({}, 0));
        Networked guest;
        Seating seating = host->network().sharedGame()->seating();
        seating.seat = Seat::Guest;
        QVERIFY(!guest.network().join(seating));
        QTRY_VERIFY_WITH_TIMEOUT(guest.isConnected(), netPatience);
        host->clickMoves("e2e4");
        host.reset();
        QTRY_VERIFY_WITH_TIMEOUT(guest.labels().contains("connection is lost"), netPatience);
        host = open();
        QTRY_VERIFY_WITH_TIMEOUT(guest.isConnected(), netPatience);
        guest.clickMoves("c7c5");
        QTRY_VERIFY_WITH_TIMEOUT(host->shows(position({}, "e4 c5")), netPatience);
    }

    void aGuestWhoRestartsJoinsAgainAndTheRematchIsAskedFor() {
        Networked host;
        QVERIFY(!host.players.rename(PlayerId::First, "Ada") && !host.network().host({}, 0));
        const Seating& hosting = host.network().sharedGame()->seating();
        const Seating seating{Seat::Guest, "127.0.0.1", hosting.port, hosting.code};
        const QTemporaryDir data;
        std::unique_ptr<Networked> guest;
        for (const bool closesTab : {false, true, false}) {
            guest.reset();
            guest = std::make_unique<Networked>(QString(), data.path());
            QVERIFY(!guest->players.rename(PlayerId::First, "Ben") && !guest->network().join(seating));
            QTRY_VERIFY_WITH_TIMEOUT(guest->network().sharedGame() && guest->isConnected(), netPatience);
            QCOMPARE(guest->documents().count(), 1);
            if (closesTab)
                guest->trigger("closeTab");
        }
        host.clickMoves("e2e4");
        QTRY_VERIFY_WITH_TIMEOUT(guest->shows(position({}, "e4")), netPatience);
        guest->match().resign(Color::Black);
        QTRY_VERIFY_WITH_TIMEOUT(host.labels().contains("Ada wins!"), netPatience);
        host.pressButton("Rematch");
        QTRY_COMPARE_WITH_TIMEOUT(guest->message(), "Ada wants a rematch. Agree?", netPatience);
        guest->pressButton("Yes");
        QTRY_COMPARE_WITH_TIMEOUT(q(playersOf(host.game().record())), "Ben – Ada", netPatience);
        QCOMPARE(host.match().state().lineup.halfPoints[Color::Black], 2);
    }

    void aClockIsChosenShownAndPaused() {
        Millis now{};
        Window window;
        window.match().clock().setTimeSource([&now] { return now; });
        window.settings.change([](Preferences& preferences) {
            preferences.newGame.opponent = NewGameChoices::Opponent::Friend;
        });
        window.prompts.inDialog = [](QDialog& dialog) {
            dialog.findChild<QComboBox*>("clock")->setCurrentText("5 minutes");
            dialog.accept();
        };
        window.press("new");
        window.type("e4");
        now += 75s;
        window.press("pause");
        now += 1h;
        QVERIFY(window.labels().contains("3:45") && window.labels().contains("5:00") &&
                window.message().contains("paused"));
        window.press("pause");
        now += 1h;
        window.match().clock().check();
        QCOMPARE(window.status(), "White wins on time");
        QCOMPARE(window.action("undo").toolTip(), "Undo running out of time");
    }

    void enginesAreToldTheTimes_data() {
        QTest::addColumn<QString>("told");
        QTest::newRow("uci") << "go wtime 302000 btime 60000 winc 2000 binc 1000 movestogo 40";
        QTest::newRow("xboard") << "level 0 1:00 1|time 6000|otim 30200";
    }
    void enginesAreToldTheTimes() {
        QFETCH(QString, told);
        Window window;
        const FakeEngine fake;
        window.match().clock().setTimeSource([] { return Millis(); });
        const Machine machine{window.main.engines().add(fake.spec(QTest::currentDataTag())).toStdString(),
                              12};
        window.start({.machines = {{std::nullopt, machine}}, .clocks = parseTimeControls("300+2 40/60+1")});
        window.type("e4");
        QTRY_VERIFY2_WITH_TIMEOUT(fake.heard().join('|').contains(told), qPrintable(fake.heard().join('|')),
                                  netPatience);
    }
};

SIGHTLINE_SUITE(NetworkTest)
#include "NetworkTest.moc"
