#include "chess/notation/MoveWriter.h"
#include "play/net/Code.h"
#include "play/net/JournalFolder.h"
#include "tests/net/Table.h"

#include <QSslCipher>
#include <QSslConfiguration>

using namespace std::chrono_literals;
using Kind = Event::Kind;

namespace {

/// A guest that has the code and its seat, and then sends what it likes.
struct RudeGuest {
    explicit RudeGuest(const Pair& pair)
        : link(new Channel(keyOfCode(testCode), {}, &owner)), socket(link->findChild<QSslSocket*>()) {
        QObject::connect(link, &Channel::received, [this](const Packet& packet) { heard.push_back(packet); });
        QObject::connect(link, &Channel::closed, [this](std::optional<Fault> given) { fault = given; });
        link->dial("127.0.0.1", pair.port());
        if (!QTest::qWaitFor([this] { return socket->isEncrypted(); }, 30'000))
            throw std::runtime_error("no connection");
    }

    QObject owner;
    Channel* link;
    QSslSocket* socket;
    std::vector<Packet> heard;
    std::optional<Fault> fault;
};

QByteArray helloLine() {
    return encodePacket({.type = Packet::Type::Hello, .ticket = "mine"});
}

QByteArray requestLine(Kind kind, const QString& text, Seat by = Seat::Guest) {
    return encodePacket({.type = Packet::Type::Request, .event = {kind, by, text, 1, 1}});
}

} // namespace

class SharedGameTest : public QObject {
    Q_OBJECT

private slots:
    void takebacksDrawsAndRematchesNeedConsent() {
        Pair pair;
        pair.join(pair.guest);
        QVERIFY(pair.settle());
        const auto then = [&pair](const std::function<void()>& act) {
            act();
            QVERIFY(pair.settle());
            QCOMPARE(pair.guest.pgn(), pair.host.pgn());
        };
        then([&] { pair.host.play("e4"); });
        then([&] { pair.guest.play("e5"); });
        then([&] { pair.host.match.undo(); });
        then([&] { pair.host.shared->request({Kind::Accept}); });
        then([&] { pair.guest.shared->request({Kind::Decline}); });
        QVERIFY(pair.host.pgn().endsWith("1. e4 e5 *\n"));
        then([&] { pair.host.match.undo(); });
        then([&] { pair.guest.shared->request({Kind::Accept}); });
        then([&] { pair.host.play("d4"); });
        then([&] { pair.guest.match.agreeDraw(); });
        QVERIFY(pair.host.pgn().endsWith("\n1. d4 *\n"));
        then([&] { pair.host.shared->request({Kind::Accept}); });
        QVERIFY(pair.host.pgn().endsWith("1. d4 1/2-1/2\n"));
        then([&] { pair.guest.shared->request({Kind::OfferRematch}); });
        then([&] { pair.host.shared->request({Kind::Accept}); });
        then([&] { pair.guest.play("c4"); });
        then([&] { pair.host.match.resign(Color::Black); });
        QVERIFY(pair.host.pgn().contains("[White \"Guest\"]") && pair.host.pgn().endsWith("1. c4 1-0\n"));
    }

    void aClaimGoesWithItsMove_data() {
        QTest::addColumn<bool>("byHost");
        QTest::addColumn<bool>("claims");
        for (const bool byHost : {false, true})
            for (const bool claims : {false, true})
                QTest::addRow("%s %s", byHost ? "host" : "guest", claims ? "claims" : "plays on")
                    << byHost << claims;
    }
    void aClaimGoesWithItsMove() {
        QFETCH(bool, byHost);
        QFETCH(bool, claims);
        Pair pair({.hostSide = byHost ? Color::Black : Color::White});
        pair.join(pair.guest);
        QVERIFY(pair.settle());
        Station& black = byHost ? pair.host : pair.guest;
        Station& white = byHost ? pair.guest : pair.host;
        for (int ply = 0; const QString& text : QString("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8").split(u' ')) {
            (ply++ % 2 == 0 ? white : black).play(text);
            QVERIFY(pair.settle());
        }
        QVERIFY(black.mirror->heldMove() && pair.host.shared->ledger().plies() == 7);
        // As a premove does.
        connect(&white.match, &Match::machinePlayed, [&white] {
            if (white.match.acceptsMoves() &&
                white.match.game().position() == position({}, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"))
                white.play("e4");
        });
        black.shared->request({.kind = Kind::Chat, .text = "hm"}); // crosses the move
        black.mirror->releaseMove(claims);
        QTRY_VERIFY(black.pgn().endsWith(claims ? "Ng8 1/2-1/2\n" : "5. e4 *\n"));
        QVERIFY(pair.settle());
        QCOMPARE(white.pgn(), black.pgn());
        QCOMPARE((white.problems + black.problems).join(u' '), "");
    }

    void noMoveIsLostOrDoubledThroughAFaultyRelay() {
        Pair pair({.clocks = parseTimeControls("36000+1")});
        FaultyRelay relay(pair.port(), 7);
        pair.join(pair.guest, testCode, relay.serverPort());
        QVERIFY(pair.settle());
        relay.setFaulty(true);
        Random random(11);
        const Ledger* ledger = &pair.host.shared->ledger();
        int moves = 0;
        for (int round = 1; relay.cuts() < 200; ++round) {
            const Position before = ledger->position();
            const int plies = ledger->plies();
            const bool hostMoves = ledger->sideOf(Seat::Host) == before.sideToMove();
            Station& mover = hostMoves ? pair.host : pair.guest;
            Station& other = hostMoves ? pair.guest : pair.host;
            if (ledger->outcome()) {
                mover.shared->request({Kind::OfferRematch});
                other.shared->request({Kind::OfferRematch});
                QVERIFY(pair.settle() && ledger->plies() == 0);
                continue;
            }
            const Move made = randomMove(before, random);
            mover.match.play(made);
            mover.mirror->releaseMove(false);
            other.shared->request(
                {random() % 2 == 0 ? Kind::OfferDraw : Kind::OfferTakeback}); // crosses the move
            if (round % 40 == 0 && !ledger->outcome() && !before.after(made).inCheck()) {
                (round % 80 == 0 ? pair.host : pair.guest).restart();
                ledger = &pair.host.shared->ledger();
            }
            QVERIFY(pair.settle());
            QCOMPARE(ledger->plies(), plies + 1);
            QVERIFY(pair.guest.match.game().position() == before.after(made));
            QCOMPARE(pair.guest.pgn(), pair.host.pgn());
            ++moves;
        }
        QVERIFY(moves > 100 && relay.delays() > 200);
        QVERIFY(!relay.overheard().contains("move") && !relay.overheard().contains("Guest"));
    }

    void theClocksStopWhileTheGuestIsAwayAndTheHostCallsTheFlag() {
        Pair pair({.clocks = parseTimeControls("60")});
        Millis now{};
        auto& host = static_cast<Host&>(*pair.host.shared);
        host.setTimeSource([&now] { return now; });
        pair.join(pair.guest);
        QVERIFY(pair.settle());
        pair.host.play("e4");
        now += 20s;
        pair.guest.shared->request({.kind = Kind::Chat, .text = "hm"});
        QVERIFY(pair.settle());
        pair.guest.mirror.reset();
        pair.guest.shared.reset();
        QTRY_VERIFY(!pair.host.isConnected());
        now += 1h;
        pair.guest.restart();
        QVERIFY(pair.settle());
        now += 5s;
        pair.guest.play("e5");
        QVERIFY(pair.settle());
        now += 60s;
        host.checkFlag();
        QVERIFY(pair.settle());
        QVERIFY2(pair.guest.pgn().endsWith("e5 {[%clk 0:00:35]} 0-1\n"), qPrintable(pair.guest.pgn()));
        QCOMPARE(pair.guest.pgn(), pair.host.pgn());
    }

    void wrongCodesAreRefusedAndLimited() {
        Pair pair({}, Patience{.guessesPerMinute = 2});
        Millis now{};
        static_cast<Host&>(*pair.host.shared).setTimeSource([&now] { return now; });
        for (const auto& [code, says] : {std::pair("one", "not the code"),
                                         {"two", "not the code"},
                                         {"apple-bell-cat-dog-egg", "wait a minute"}}) {
            Station stranger;
            pair.join(stranger, code);
            QTRY_VERIFY_WITH_TIMEOUT(!stranger.problems.empty(), 30'000);
            QVERIFY2(stranger.problems.front().contains(says), qPrintable(stranger.problems.front()));
            QVERIFY(!stranger.shared->ledger().hasStarted());
        }
        now += 61s;
        pair.join(pair.guest);
        QVERIFY(pair.settle());
    }

    void aThirdPlayerGetsNoSeatEvenWithTheCode() {
        Pair pair;
        pair.join(pair.guest);
        QVERIFY(pair.settle());
        Station third;
        pair.join(third);
        QTRY_COMPARE_WITH_TIMEOUT(third.problems.join(" "), "That game already has two players.", 30'000);
        QCOMPARE(third.shared->ledger().size(), 0);
        QCOMPARE(pair.host.shared->ledger().size(), 1);
    }

    void aGuestWhoJoinsAgainGetsTheSeatBack() {
        Pair pair;
        const JournalFolder journals(pair.guest.folder.path());
        pair.guest.journal = journals.pathOf("earlier");
        pair.join(pair.guest);
        QVERIFY(pair.settle());
        pair.host.play("e4");
        QVERIFY(pair.settle());
        auto held = journals.hold("earlier");
        QVERIFY(held && !journals.hold("earlier"));
        held.reset();

        Seating asked{Seat::Guest, "127.0.0.1", pair.port(), "egg-dog-cat-bell-apple"};
        QVERIFY(!journals.joinedBefore(asked));
        asked.code = testCode;
        QCOMPARE(journals.joinedBefore(asked), "earlier");
        pair.guest.restart();
        QVERIFY(pair.settle());
        pair.guest.play("e5");
        QVERIFY(pair.settle());
        QCOMPARE(moveText(pair.host.match.game().record()), "1. e4 e5 *");
    }

    void aRematchCarriesTheScore() {
        Pair pair;
        pair.join(pair.guest);
        QVERIFY(pair.settle());
        pair.host.match.resign(Color::White);
        for (Station* computer : {&pair.host, &pair.guest}) {
            QVERIFY(pair.settle());
            computer->shared->request({Event::Kind::OfferRematch});
        }
        QVERIFY(pair.settle());
        for (const Station* computer : {&pair.host, &pair.guest}) {
            QCOMPARE(computer->match.game().record().playerName(Color::White), "Guest");
            QVERIFY(computer->match.state().lineup.halfPoints == (ByColor<int>{{2, 0}}));
        }
    }

    void silentCallersAreDroppedAndKeepNobodyOut() {
        Pair pair({}, Patience{.ping = 100ms, .silence = 4s});
        std::array<QTcpSocket, 12> silent;
        for (QTcpSocket& socket : silent)
            socket.connectToHost(QHostAddress::LocalHost, pair.port());
        pair.join(pair.guest);
        QVERIFY(pair.settle());
        for (const QTcpSocket& socket : silent)
            QTRY_COMPARE_WITH_TIMEOUT(socket.state(), QAbstractSocket::UnconnectedState, 30'000);
        QVERIFY(pair.settle());
    }

    void badMessages_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("says");
        QTest::newRow("junk") << helloLine() + "{\"type\": 7\n"
                              << "not be understood";
        QTest::newRow("oversized") << helloLine() + QByteArray(50'000, 'x') << "too long";
        QTest::newRow("flood") << helloLine() + encodePacket({}).repeated(500) << "Too many";
        QTest::newRow("version") << helloLine().replace("\"version\":1", "\"version\":2")
                                 << "another version";
        QTest::newRow("out of turn") << helloLine() + requestLine(Kind::Move, "e2e4") << "out of turn";
        QTest::newRow("for the host")
            << helloLine() + requestLine(Kind::Move, "e2e4", Seat::Host) << "did not happen";
        QTest::newRow("flag") << helloLine() + requestLine(Kind::Flag, {}) << "did not happen";
    }
    void badMessages() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, says);
        Pair pair({}, Patience());
        const RudeGuest rude(pair);
        rude.socket->write(bytes);
        QTRY_VERIFY_WITH_TIMEOUT(pair.host.problems.join(' ').contains(says), 30'000);
        QCOMPARE(moveText(pair.host.match.game().record()), "*");
    }

    void anIllegalMoveIsRefused() {
        Pair pair({.hostSide = Color::Black});
        const RudeGuest rude(pair);
        rude.socket->write(helloLine() + requestLine(Kind::Move, "e2e5"));
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::count(rude.heard, Fault::IllegalMove, &Packet::fault) == 1,
                                 30'000);
        QCOMPARE(pair.host.shared->ledger().plies(), 0);
    }

    void aGuestBelievesNoMoveOrConsentThatTheHostInvents() {
        for (const Seat by : {Seat::Host, Seat::Guest}) {
            const Event lie{by == Seat::Host ? Kind::Move : Kind::Resign, by, "e2e5", 1, 1};
            Pair pair;
            pair.join(pair.guest);
            QVERIFY(pair.settle());
            pair.host.shared->findChild<Channel*>()->send({Packet::Type::Event, 1, lie});
            QTRY_VERIFY_WITH_TIMEOUT(!pair.guest.problems.empty(), 30'000);
            QCOMPARE(moveText(pair.guest.match.game().record()), "*");
        }
    }

    void gamesAreAnnouncedOnLoopback() {
        GameFinder finder(QHostAddress::LocalHost, 0);
        QUdpSocket().writeDatagram("{\"sightline\": 1, \"port\": -4}", QHostAddress::LocalHost,
                                   finder.port());
        Announcer announcer;
        announcer.start(QHostAddress::LocalHost, "<b>Room\n4", 1234, finder.port());
        const std::vector<AnnouncedGame> expected{{"<b>Room 4", "127.0.0.1", 1234}};
        QTRY_VERIFY(finder.games() == expected);
    }

    void codesAreReadAsPeopleTypeThem() {
        const QString code = makeCode();
        QCOMPARE(*readCode(" " + code.toUpper().replace('-', ", ")), code);
        QVERIFY(readCode("apple bell cat dog egk").error().message.contains("“egk”"));
        QVERIFY(readCode("apple bell").error().message.contains("five"));
    }
};

SIGHTLINE_SUITE(SharedGameTest)
#include "SharedGameTest.moc"
