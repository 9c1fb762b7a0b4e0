#include "teach/coach/Narrator.h"
#include "teach/coach/Prover.h"
#include "teach/coach/Telling.h"
#include "tests/support/Chess.h"

namespace {

MoveLine lineFrom(const QString& fen, const QString& text) {
    Position at = position(fen);
    std::vector<Move> moves;
    for (const QString& word : text.split(' ')) {
        moves.push_back(move(at, word));
        at.play(moves.back());
    }
    return {position(fen), moves};
}

} // namespace

/// What the board alone shows of a move: its aim, and its flaws.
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
        row("with check", "r3k3/6pp/8/3N4/8/8/5PPP/6K1 w", "Nc7",
            "go to c7 with check and attack your rook on a8");
    }
    void aMoveIsToldWithItsAim() {
        QFETCH(QString, fen);
        QFETCH(QString, move);
        const MoveLine line = lineFrom(fen, move);
        QTEST(q(Narrator(line, 0, Color::Black).aimedDeed(0)), "says");
    }

    void aFlawIsNamedOnlyIfTheOtherMoveLacksIt_data() {
        for (const char* name : {"opening", "flawed", "sound", "says"})
            QTest::addColumn<QString>(name);
        QTest::addColumn<int>("kind");
        using enum Flaw::Kind;
        const auto row = [](const char* opening, const char* flawed, const char* sound, Flaw::Kind kind,
                            const char* says) {
            QTest::newRow(says) << opening << flawed << sound << says << static_cast<int>(kind);
        };
        row("e4 e5", "Ke2 Nf6", "Nf3 Nc6", KingMoved, "never castle");
        row("e4 e5", "f3 Bc5", "Nf3 Bc5", KingOpened, "sheltering your king");
        row("e4 e5", "g4 d5", "g3 d5", WingLoosened, "wants to castle");
        row("e4 e5", "Qg4 Nf6 Qf3", "Nf3 Nf6 Nc3", Chased, "cannot stay on g4");
        row("d4 d5 Nf3 Nf6 e3 e6", "Ng1 c5", "Bd3 c5", Offside, "out of play on g1");
        row("d4 d5", "Nd2 Nf6", "Nf3 Nf6", BishopShutIn, "shuts in your bishop on c1");
        row("e4 e5", "c4 Bc5", "Nf3 Bc5", Hole, "ever guard d4");
        row("e4 e5", "a3 Nf6", "Nc3 Nf6", Undeveloped, "still at home");
        row("e4 e5 Nf3 Nc6 Bb5 Nf6", "Bxc6 dxc6", "O-O Bc5", BishopGiven, "keeps both bishops");
    }
    void aFlawIsNamedOnlyIfTheOtherMoveLacksIt() {
        QFETCH(QString, opening);
        QFETCH(QString, flawed);
        QFETCH(QString, sound);
        QFETCH(QString, says);
        QFETCH(int, kind);
        const QString fen = q(fenOf(lineFrom("", opening).last()));
        const auto flawOf = [&](const QString& played, const QString& better) {
            return Prover(position(fen), {})
                .flaw(lineFrom(fen, played), lineFrom(fen, better), static_cast<Flaw::Kind>(kind));
        };
        QVERIFY(!flawOf(sound, flawed) && !flawOf(flawed, flawed));
        const auto flaw = flawOf(flawed, sound);
        QVERIFY(flaw);
        const QString text = q(tell(*flaw, {Color::White}).text);
        QVERIFY2(text.contains(says), qPrintable(text));
    }
};

SIGHTLINE_SUITE(AimTest)
#include "AimTest.moc"
