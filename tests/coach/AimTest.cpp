#include "teach/coach/Narrator.h"
#include "teach/coach/Prover.h"
#include "teach/coach/Telling.h"
#include "tests/support/Lines.h"

/// What the board alone shows of a move: its aim, and what lasts.
class AimTest : public QObject {
    Q_OBJECT

private slots:
    void aMoveIsToldWithItsAim_data() {
        for (const char* name : {"fen", "move", "says"})
            QTest::addColumn<QString>(name);
        const auto row = [](const char* name, const char* fen, const char* move, const char* says) {
            QTest::newRow(name) << fen << move << says;
        };
        row("none", "", "a3", "go to a3");
        row("mate", "6k1/5ppp/8/8/8/8/5PPP/1N3RK1 w", "Re1", "go to e1 and threaten checkmate on e8");
        row("a piece", "4k3/8/8/2n5/8/1P6/8/4K3 w", "b4", "go to b4 and attack your knight on c5");
        row("two", "4k3/8/8/2n1n3/8/3P4/2P5/4K3 w", "d4",
            "go to d4 and attack both your knight on c5 and your knight on e5");
        row("pinned already", "4k3/1p6/2n5/1B6/3P4/8/8/6K1 w", "d5",
            "go to d5 and attack your knight on c6, which is pinned to your king");
        row("one more", "4k3/8/7b/2n5/6P1/1P6/8/4K2R w", "b4",
            "go to b4, leaving both your knight on c5 and your bishop on h6 under attack");
        row("no trap if it can be shielded", "2rqk3/2pp1p2/3P4/8/7P/8/8/2B3K1 w", "Bg5",
            "go to g5 and attack your queen");
        row("a pin", "3qk3/6p1/5n2/8/8/8/7P/2B3K1 w", "Bg5",
            "go to g5 and pin your knight on f6 to your queen");
        row("no pin on what can take", "3qk3/6p1/5b2/8/7P/8/8/2B3K1 w", "Bg5", "go to g5");
        row("uncovered", "3r2k1/5pp1/7p/8/3K4/8/8/3R4 w", "Kc4",
            "go to c4 and uncover an attack on your rook on d8");
        row("a fork to come", "r3k3/6pp/8/8/8/2N5/5PPP/6K1 w", "Nd5", "go to d5 and threaten a fork on c7");
        row("a battery", "4k3/8/8/q7/8/2N5/1P6/2B3K1 w", "Bd2",
            "go to d2 and prepare a discovered attack on your queen");
        row("a battery that checks first", "8/2b5/5k2/8/8/2N5/6PP/R6K w", "Rc1",
            "go to c1 and prepare a discovered attack on your bishop on c7");
        row("a skewer", "8/8/8/q3k3/8/8/8/1K5R w", "Rh5",
            "go to h5 with check and skewer your king and your queen");
        row("with check", "r3k3/6pp/8/3N4/8/8/5PPP/6K1 w", "Nc7",
            "go to c7 with check and attack your rook on a8");
    }
    void aMoveIsToldWithItsAim() {
        QFETCH(QString, fen);
        QFETCH(QString, move);
        const MoveLine line = lineFrom(fen, move);
        QTEST(q(Narrator(line, 0, Color::Black).aimedDeed(0)), "says");
    }

    void aFactIsFoundOnlyInALineThatHasIt_data() {
        for (const char* name : {"opening", "flawed", "sound", "says"})
            QTest::addColumn<QString>(name);
        QTest::addColumn<int>("kind");
        using enum BoardFact::Kind;
        const auto row = [](const char* opening, const char* flawed, const char* sound, BoardFact::Kind kind,
                            const char* says) {
            QTest::newRow(says) << opening << flawed << sound << says << static_cast<int>(kind);
        };
        row("e4 e5", "Ke2 Nf6", "Nf3 Nc6", KingStuck, "never castle");
        row("e4 e5 d4 d6 dxe5 dxe5", "Nf3 Qxd1 Kxd1 Nc6", "Qe2 Nc6", KingStuck, "cannot castle");
        row("e4 e5 f4 exf4", "Nc3 Qh4+ Ke2 d5 Nxd5 Bg4+", "Nf3 d5 exd5 Nf6", KingHunt,
            "your king comes under attack");
        row("d4 d5 Nc3 c5 e3 c4 Nf3 b5", "h3 b4 Nb1 Nf6 Be2 e6", "a3 Nf6 Be2 e6", Wedge,
            "drive your knight on c3 away");
        row("d4 d5 e3 Nf6 f4 e6", "Nf3 Ne4 Bd3 Be7", "Nf3 Be7 Bd3 O-O", Post, "knight can go to e4");
        row("e4 e5 d4 d6 dxe5 dxe5", "Nf3 Qxd1+ Kxd1 Nc6", "Qe2 Nc6", Traded, "queens can come off");
        row("e4 e5 Nf3 Nc6 Bb5 Nf6", "Bxc6 dxc6 d3 Bd6", "d3 Bc5 O-O d6", BishopPair,
            "one of your two bishops");
        row("e4 e5 Nc3 Nf6", "Nd5 Nxd5 exd5 d6", "Nf3 Nc6", DoubledPawns, "doubled pawns on the d-file");
        row("d4 d5 Nf3 Nf6 Ne5 Bd7", "Nxd7 Nbxd7 e3 e6", "c4 e6 Nc3 c5", BestPiece,
            "knight was strong on e5");
        row("e4 e5", "a3 Nf6", "Nc3 Nf6", Undeveloped, "still at home");
    }
    void aFactIsFoundOnlyInALineThatHasIt() {
        QFETCH(QString, opening);
        QFETCH(QString, flawed);
        QFETCH(QString, sound);
        QFETCH(QString, says);
        QFETCH(int, kind);
        const Position start = position("", opening);
        const auto factIn = [&](const QString& text) {
            const std::vector<Move> moves = movesFrom(start, text);
            return Prover(start, {}).fact(
                {moves.front()}, {{EngineScore::Unit::Centipawns, 100}, {moves.begin() + 1, moves.end()}},
                static_cast<BoardFact::Kind>(kind));
        };
        QVERIFY(!factIn(sound));
        const QString text = q(tell(factIn(flawed).value(), {Color::White}).text);
        QVERIFY2(text.contains(says), qPrintable(text));
    }

    void aPassedPawnThatCanBeTakenIsNoStrength() {
        const auto isTold = [](const char* fen) {
            const Position start = position(fen);
            const Opinion line{{EngineScore::Unit::Centipawns, 200}, movesFrom(start, "bxa5 h6 h3 h5")};
            return Prover(start, {}).fact({}, line, BoardFact::Kind::PassedPawn).has_value();
        };
        QVERIFY(isTold("6k1/7p/8/p7/1P6/8/7P/6K1 w"));
        QVERIFY(!isTold("8/7p/k7/p7/1P6/8/7P/6K1 w"));
    }

    void aRookInvadesOnlyIfItTakesAPawn() {
        const Position start = position("4r1k1/5ppp/8/8/8/8/PP3PPP/3R2K1 w");
        const auto factIn = [&](const char* reply) {
            const Move played = move(start, "h3");
            return Prover(start, {}).fact({played}, {{}, movesFrom(start.after(played), reply)},
                                          BoardFact::Kind::Invasion);
        };
        QVERIFY(!factIn("Re2 Rb1 g6 Kf1 Re8"));
        QVERIFY(q(tell(factIn("Re2 a4 Rxb2").value(), {Color::White}).text).contains("among your pawns"));
    }

    void aSlowLossNeedsEveryLookToAgree_data() {
        QTest::addColumn<QString>("otherDefence");
        QTest::addColumn<QString>("says");
        QTest::newRow("the other loses the pawn too") << "Nb8 Nxe5 Nf6 Nc3 O-O O-O"
                                                      << "pawn on e5";
        QTest::newRow("the other keeps it") << "Nd4 Nbd2 Nxf3+ Nxf3 Qe7 O-O"
                                            << "";
        QTest::newRow("there is no other look") << ""
                                                << "";
    }
    void aSlowLossNeedsEveryLookToAgree() {
        QFETCH(QString, otherDefence);
        QFETCH(QString, says);
        const Position start = position("r2qk1nr/ppp2pp1/2n5/4p2p/1P2P3/5N2/P1P2PPP/RN1QK2R w KQkq");
        const Move push = move(start, "b5");
        const EngineScore ahead{EngineScore::Unit::Centipawns, 150};
        std::vector<Finding> findings;
        if (!otherDefence.isEmpty())
            findings = {{secondLookAfter({push}), {{-ahead, movesFrom(start.after(push), otherDefence)}}}};
        const auto pressure =
            Prover(start, {}, findings)
                .pressure({}, {ahead, movesFrom(start, "b5 Na5 Nxe5 Nf6 Nc3 O-O O-O")}, Weight::Fair);
        QCOMPARE(pressure.has_value(), !says.isEmpty());
        QVERIFY(!pressure || q(tell(*pressure, {Color::Black}).text).contains(says));
    }

    void aFactMustTellTheMovesApartInEveryLook_data() {
        QTest::addColumn<QString>("firstLook");
        QTest::addColumn<bool>("isTold");
        QTest::newRow("both looks double the pawns") << "Nxd5 exd5 Bc5 Nf3 d6 Be2" << true;
        QTest::newRow("one does not") << "Bc5 Nf3 d6 Nc3 O-O Be2" << false;
    }
    void aFactMustTellTheMovesApartInEveryLook() {
        QFETCH(QString, firstLook);
        const Position before = position("", "e4 e5 Nc3 Nf6");
        const Move played = move(before, "Nd5");
        const Position after = before.after(played);
        const auto opinion = [](const Position& at, int score, const QString& line) {
            return Opinion{{EngineScore::Unit::Centipawns, score}, movesFrom(at, line)};
        };
        const Evidence evidence{before,
                                played,
                                opinion(before, 30, "Nf3 Nc6 Bb5"),
                                opinion(after, 120, "Nxd5 exd5 d6 Nf3"),
                                {{firstLookAfter({played}), {opinion(after, 120, firstLook)}}}};
        QTEST(q(explainMistake(evidence).text).contains("doubled pawns"), "isTold");
    }
};

SIGHTLINE_SUITE(AimTest)
#include "AimTest.moc"
