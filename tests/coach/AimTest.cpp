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
        row("a pin", "3qk3/6p1/5n2/8/8/8/7P/2B3K1 w", "Bg5",
            "go to g5 and pin your knight on f6 to your queen");
        row("no pin on what can take", "3qk3/6p1/5b2/8/7P/8/8/2B3K1 w", "Bg5", "go to g5");
        row("uncovered", "3r2k1/5pp1/7p/8/3K4/8/8/3R4 w", "Kc4",
            "go to c4 and uncover an attack on your rook on d8");
        row("a fork to come", "r3k3/6pp/8/8/8/2N5/5PPP/6K1 w", "Nd5", "go to d5 and threaten a fork on c7");
        row("a battery", "4k3/8/8/q7/8/2N5/1P6/2B3K1 w", "Bd2",
            "go to d2 and prepare a discovered attack on your queen");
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
        row("e4 e5", "g4 d5", "g3 d5", KingOpened, "wants to castle");
        row("e4 e5 Nf3 Nc6 Bc4 Bc5 O-O d6", "g4 Nf6", "d3 Nf6", KingOpened, "sheltering your king");
        row("e4 e5 Nf3 Nc6 Bc4 Bc5 O-O d6 d3 Bg4", "Qd2 Bxf3 gxf3 Nf6", "Nbd2 Bxf3 Nxf3 Nf6", KingOpened,
            "breaks up the king's cover");
        row("e4 e5 Nc3 Nf6", "Nd5 Nxd5 exd5 d6", "Nf3 Nc6", DoubledPawns, "doubled pawns on the d-file");
        row("d4 d5 Nf3 Nf6 e3 e6", "Ng1 c5", "Bd3 c5", Retreat, "on g1 it has fewer squares");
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
            return Prover(start, {}).fact({moves.front()}, {.line = {moves.begin() + 1, moves.end()}},
                                          static_cast<BoardFact::Kind>(kind));
        };
        QVERIFY(!factIn(sound));
        const QString text = q(tell(factIn(flawed).value(), {Color::White}).text);
        QVERIFY2(text.contains(says), qPrintable(text));
    }

    /// The move is the same in each row, and only the engine's second choices differ.
    void aQuietCauseMustPassTheCausalTest_data() {
        QTest::addColumn<QString>("otherReply");
        QTest::addColumn<int>("afterOtherReply");
        QTest::addColumn<QString>("otherMove");
        QTest::addColumn<int>("afterOtherMove");
        QTest::addColumn<QString>("says");
        QTest::newRow("only the trade punishes it") << "d6 Nf3" << 0 << "Bc4 Nc6" << 20 << "doubled pawns";
        QTest::newRow("any reply does") << "d6 Nf3" << 110 << "Bc4 Nc6" << 20 << "no new piece out";
        QTest::newRow("and a move as idle is good") << "d6 Nf3" << 110 << "a3 Nc6" << 20 << "Better was Nf3";
    }
    void aQuietCauseMustPassTheCausalTest() {
        QFETCH(QString, otherReply);
        QFETCH(int, afterOtherReply);
        QFETCH(QString, otherMove);
        QFETCH(int, afterOtherMove);
        QFETCH(QString, says);
        const Position before = position("", "e4 e5 Nc3 Nf6");
        const Move played = move(before, "Nd5");
        const Position after = before.after(played);
        const auto opinion = [](const Position& at, int score, const QString& line) {
            return Opinion{{EngineScore::Unit::Centipawns, score}, movesFrom(at, line)};
        };
        Evidence evidence{before, played, opinion(before, 30, "Nf3 Nc6 Bb5"),
                          opinion(after, 120, "Nxd5 exd5 d6 Nf3")};
        evidence.findings = {
            {secondLookAfter({}), {evidence.best, opinion(before, afterOtherMove, otherMove)}},
            {secondLookAfter({played}), {evidence.reply, opinion(after, afterOtherReply, otherReply)}}};
        const QString text = q(explainMistake(evidence).text);
        QVERIFY2(text.contains(says), qPrintable(text));
    }
};

SIGHTLINE_SUITE(AimTest)
#include "AimTest.moc"
