#include "chess/tactics/Patterns.h"
#include "tests/support/Lines.h"

class PatternsTest : public QObject {
    Q_OBJECT

private slots:
    void patterns_data() {
        using enum Pattern::Kind;
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<int>("kind");
        QTest::addColumn<QString>("agentAndVictims");
        const auto row = [](const char* name, const char* fen, const char* moves, Pattern::Kind kind,
                            const char* squares) {
            QTest::newRow(name) << fen << moves << static_cast<int>(kind) << squares;
        };
        row("hanging", "4k3/7p/8/3n4/8/8/P7/3RK3 w", "Rxd5", Hanging, "d1 d5");
        row("cheaper attacker", "4k3/8/4p3/3r4/8/2N5/P7/4K3 w", "Nxd5 exd5", CheaperAttacker, "c3 d5");
        row("fork", "r3k3/7p/8/3N4/8/8/P7/4K3 w", "Nc7+ Kd7 Nxa8", Fork, "c7 e8 a8");
        row("skewer", "8/8/8/1q2k3/8/8/8/K6R w", "Rh5+ Ke4 Rxb5", Skewer, "h5 e5 b5");
        row("pin", "4k3/7p/8/4q3/8/8/5K2/R7 w", "Re1 Qxe1+ Kxe1", Pin, "e1 e5 e8");
        row("attack on the pinned", "4k3/7p/8/4n3/8/8/5P2/4R1K1 w", "f4 Kd7 fxe5", Pin, "e1 e5 e8");
        row("pinned guard", "6k1/5p2/6n1/8/2B5/8/8/1K4R1 w", "Rxg6+", PinnedGuard, "c4 f7 g8");
        row("discovery", "3q2k1/5ppp/8/8/8/3B4/5PPP/3R2K1 w", "Bxh7+ Kxh7 Rxd8", Discovery, "d1 d8");
        row("trap", "4k3/8/8/8/8/1P6/b1P5/2K5 w", "Kb2 Bxb3 Kxb3", Trap, "b2 a2");
        row("removed guard", "6k1/5ppp/5n2/3b2B1/8/8/5PPP/3R2K1 w", "Bxf6 gxf6 Rxd5", RemovedGuard, "f6 d5");
        row("overload", "6k1/1b1r2pp/3b4/8/8/5B2/6PP/3R2K1 w", "Bxb7 Rxb7 Rxd6", Overload, "b7 d7 d6");
        row("attraction", "6k1/6p1/3q4/6N1/8/8/8/6KR w", "Rh8+ Kxh8 Nf7+ Kg8 Nxd6", Attraction, "h8 g8");
        row("promotion", "8/8/1P6/8/8/8/k7/7K w", "b7 Ka3 b8=Q", Promotion, "b7");
    }
    void patterns() {
        QFETCH(QString, fen);
        QFETCH(QString, moves);
        const std::vector<Pattern> found = patternsIn(position(fen), lineFrom(fen, moves).moves());
        QVERIFY(!found.empty());
        QTEST(static_cast<int>(found.front().kind), "kind");
        QString squares = q(found.front().agent.name());
        for (const Square victim : found.front().victims)
            squares += ' ' + q(victim.name());
        QTEST(squares, "agentAndVictims");
    }

    void aShapeThatWinsNothingIsNoPattern() {
        const QString fen = "r3k3/7p/8/3N4/8/8/P7/4K3 w";
        QVERIFY(patternsIn(position(fen), lineFrom(fen, "Nc7+ Kd7 Nd5").moves()).empty());
    }

    void gains_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("plyEndPoints");
        QTest::newRow("a trade") << ""
                                 << "e4 d5 exd5 Qxd5 Nc3"
                                 << "";
        QTest::newRow("cut off before the recapture") << ""
                                                      << "e4 d5 exd5"
                                                      << "";
        QTest::newRow("taken back after a check") << ""
                                                  << "e4 e6 d4 d5 exd5 Bb4+ c3 exd5"
                                                  << "";
        QTest::newRow("given back soon after") << ""
                                               << "e4 d5 exd5 Nf6 d4 Nxd5"
                                               << "";
        QTest::newRow("kept") << ""
                              << "e4 f5 exf5 a6 a3 a5 h3"
                              << "2 3 1";
        QTest::newRow("the exchange") << "4k3/8/4p3/3r4/8/2N5/P7/4K3 w"
                                      << "Nxd5 exd5 a3"
                                      << "0 2 2";
    }
    void gains() {
        QFETCH(QString, fen);
        QFETCH(QString, moves);
        const auto gain = lineFrom(fen, moves).firstGain(Color::White, 1);
        QTEST(gain ? QString("%1 %2 %3").arg(gain->ply).arg(gain->end).arg(gain->points) : "",
              "plyEndPoints");
    }
};

SIGHTLINE_SUITE(PatternsTest)
#include "PatternsTest.moc"
