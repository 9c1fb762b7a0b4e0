#include "teach/coach/Explanation.h"
#include "teach/coach/Tactics.h"
#include "tests/support/Chess.h"

namespace {

Opinion opinion(Position from, const QString& moves, int centipawns) {
    Opinion made{{EngineScore::Unit::Centipawns, centipawns}};
    for (const QString& text : moves.split(' ', Qt::SkipEmptyParts)) {
        made.line.push_back(move(from, text));
        from.play(made.line.back());
    }
    if (moves.endsWith('#') || centipawns > 5000)
        made.score = {EngineScore::Unit::MovesToMate, static_cast<int>(made.line.size() + 1) / 2};
    return made;
}

} // namespace

class MotifTest : public QObject {
    Q_OBJECT

private slots:
    void explanations_data() {
        for (const char* name : {"fen", "played", "best", "reply", "motif", "says"})
            QTest::addColumn<QString>(name);
        QTest::addColumn<int>("fall");
        const auto row = [](const char* name, const char* fen, const char* played, const char* best,
                            const char* reply, const char* motif, const char* says = "", int fall = 900) {
            QTest::newRow(name) << fen << played << best << reply << motif << says << fall;
        };
        row("hanging", "4k3/8/5n2/8/8/8/8/R2QK3 b", "Nd5", "Nd7 Qd2", "Qxd5 Ke7 Qe5+ Kd7", "hanging",
            "take your knight on d5");
        row("defended", "r3k3/8/4pn2/8/8/2N5/7R/4K3 b", "Nd5", "Kd7 Kd2", "Nxd5 exd5 Kd2 Kd7", "none");
        row("fork", "r3k3/7p/8/3N4/8/8/7P/4K3 b", "h6", "Kd7 Kd2", "Nc7+ Kd7 Nxa8 Kc6", "fork",
            "your king and your rook on a8");
        row("fork met with check", "r3r1k1/7p/8/3N4/8/8/6KP/8 b", "h6", "Kf7 Kf3",
            "Nc7 Re2+ Kg3 Ra3+ Kg4 Kg7", "none");
        row("missed fork", "r3k3/7p/8/3N4/8/8/7P/4K3 w", "h3", "Nc7+ Kd7 Nxa8 Kc6", "Kd7 Kd2", "fork",
            "missed a chance");
        row("pin", "4k3/7p/8/4q3/8/8/5K2/R4B2 b", "h6", "Kf7 Kg2", "Re1 Qxe1+ Kxe1 Kf7", "pin",
            "pin your queen on e5 to your king");
        row("pin that wins nothing", "4k3/3p3p/4n3/8/8/8/5K2/R7 b", "h6", "Kf7 Kg2", "Re1 Kf7 Kg3 Nc5",
            "none");
        row("skewer", "8/7p/8/q3k3/8/8/8/1K5R b", "h6", "Kd4 Kb2", "Rh5+ Kd4 Rxa5 Ke4", "skewer",
            "lose the queen");
        row("skewer to a defended piece", "8/7p/1p6/r3k3/8/8/8/1K5R b", "h6", "Kd4 Kb2", "Rh5+ Kd4 Rxa5 bxa5",
            "none");
        row("discovery", "4k3/7p/q7/8/4N3/8/8/4R1K1 b", "h6", "Kf8 Kg2", "Nc5+ Kf7 Nxa6 Kg6", "discovery",
            "discovered check from the rook on e1");
        row("harmless discovery", "4k3/7p/8/8/4N3/8/8/4R1K1 b", "h6", "Kf8 Kg2", "Nc5+ Kf7 Kg2 Kg6", "none");
        row("trap", "4k3/8/p7/1pp5/8/1B6/P1P4P/4K3 w", "h3", "Bd5 Ke7", "c4 Bxc4 bxc4 Kd2", "trap",
            "can trap your bishop on b3");
        row("a way out of the trap", "4k3/8/p7/1pp5/8/1B6/P6P/4K3 w", "h3", "Bd5 Ke7", "c4 Bc2 Ke7 Kd2",
            "none");
        row("there for the taking, not trapped", "4k3/4p3/8/3p4/8/8/4QPPq/4KBR1 b", "Kf8",
            "Kd8 Qd2 Qxg1 Qd3 Kc7", "g3 Kg7", "none");
        row("removed defender", "6k1/5ppp/5n2/3b2B1/8/8/7P/3R2K1 b", "h6", "Be6 Kf2", "Bxf6 gxf6 Rxd5 Kg7",
            "defender", "your bishop on d5");
        row("a second defender", "6k1/5ppp/4pn2/3b2B1/8/8/7P/3R2K1 b", "h6", "Bc6 Kf2", "Bxf6 gxf6 Kf2 Kg7",
            "none");
        row("threat of mate", "5rk1/p4ppp/8/n7/8/3B4/5PPP/3Q2K1 b", "a6", "g6 h3", "Qh5 g6 Qxa5 Rc8",
            "mate-threat", "threaten checkmate");
        row("threat of mate, parried", "5rk1/p4ppp/8/8/8/3B4/5PPP/3Q2K1 b", "a5", "g6 h3", "Qh5 g6 Qh6 Rc8",
            "king-attack", "threaten checkmate, and you must defend");
        row("promotion", "8/P7/8/8/8/2k5/r7/6K1 b", "Rb2", "Kd3 Kf1", "a8=Q Kd2 Qa5+ Kc2", "promotion",
            "promote");
        row("promotion, taken", "8/P7/8/8/8/2k5/r7/6K1 b", "Ra3", "Kd3 Kf1", "a8=Q Rxa8 Kf2 Kd3", "none");
        row("mate", "6k1/5ppp/8/8/8/8/8/R3K3 b", "Kh8", "h6 Kd2", "Ra8#", "mate", "back rank (2. Ra8#)");
        row("a check that is no mate", "6k1/5pp1/7p/8/8/8/8/R3K3 b", "Kh8", "Kh7 Kd2", "Ra8+ Kh7", "none");
        row("missed mate", "6k1/5ppp/8/8/8/8/8/R3K3 w", "Kd2", "Ra8#", "h6 Kd3", "mate", "missed a chance");
        row("ignored threat", "4k3/7p/8/3n4/8/8/8/R2QK3 b", "h6", "Nf6 Qd2", "Qxd5 Ke7 Qe5+ Kd7", "hanging",
            "overlooked a threat");
        row("guarded, but worth more", "4k3/8/4p3/r7/2P5/8/8/4K2R b", "Rd5", "Ra4 Rh4", "cxd5 exd5 Ke2 Kd7",
            "cheaper-attacker", "which is worth more");
        row("miscount", "r3k3/8/2p2n2/8/8/2N2B2/8/3RK3 b", "Nd5", "Kf7 Kf2", "Nxd5 cxd5 Bxd5 Rb8 Kf2",
            "miscount", "too few guards");
        row("counted rightly", "r3k3/8/2p1pn2/8/8/2N2B2/8/4K2R b", "Nd5", "Kf7 Kf2", "Nxd5 cxd5 Kf2 Kf7",
            "none");
        row("deflection", "3qk3/p4p2/8/8/2B5/8/7P/3Q2K1 b", "a6", "Qxd1+ Kg2", "Bxf7+ Kxf7 Qxd8 Kg6",
            "deflection", "Your king is drawn away from guarding your queen on d8");
        row("a guard that stays", "r2qk3/p4p2/8/8/2B5/8/7P/3Q2K1 b", "a6", "Qe7 Kg2", "Qxd8+ Rxd8 Kg2 Ke7",
            "none");
        row("overloaded defender", "7k/p2q2pp/8/5b2/n7/6N1/6PP/2QB3K b", "h6", "a6 h3",
            "Nxf5 Qxf5 Bxa4 a5 h3", "deflection", "cannot guard both f5 and a4");
        row("attraction", "6k1/p5p1/3q4/6N1/8/8/5PP1/6KR b", "a6", "Qd1+ Kh2", "Rh8+ Kxh8 Nf7+ Kg8 Nxd6 a5",
            "attraction", "lured to h8");
        row("lured to no purpose", "6k1/p5p1/8/q5N1/8/8/5PP1/6KR b", "a6", "Qa1+ Kh2",
            "Rh8+ Kxh8 Nf7+ Kg8 Nd6 Qd5", "none");
        row("in-between move", "5rk1/5ppp/6N1/8/3n4/1B6/2P2PPP/6K1 b", "Nxb3", "hxg6 h3",
            "Nxf8 Kxf8 cxb3 Ke7", "in-between", "can wait");
        row("taking back at once", "5rk1/5ppp/8/8/3n4/1B6/2P2PPP/R5K1 b", "Nxb3", "h6 h3", "cxb3 h6",
            "trade");
        row("an even recapture", "4k3/8/2nb1n2/4N3/3P1P2/8/8/4K2R b", "Nxe5", "Kf8 Ke2", "dxe5 Bb4+ Ke2 Nd5",
            "trade");
        row("a fork that takes back", "4k3/8/2nb1n2/4N3/3P1P2/8/6K1/7R b", "Nxe5", "Kf8 Kf3",
            "dxe5 Be7 exf6 Bxf6 Kf3", "fork", "can fork");
        row("an attack that cannot be met", "6k1/p4ppp/8/8/8/8/5PPP/2R3K1 b", "h6", "Kf8 Kf1",
            "Rc7 Kh7 Rxa7 Kg6", "siege", "no good way to save it");
        row("an attack that is met", "6k1/p4ppp/8/8/8/8/5PPP/2R3K1 b", "h6", "Kf8 Kf1",
            "Ra1 Kh7 Kf1 Kg6 Ke2 a6 Ke3 a5 Ke4 a4 Rb1 a3", "none");
        row("wrong capture", "r2q1rk1/pp3ppp/5B2/8/8/8/PP3PPP/R3QRK1 b", "gxf6", "Qxf6 h3", "h3 Kg7 Rd1 Qc7",
            "recapture", "Use your queen on d8");
        row("trade into a pawn ending", "3r4/5kp1/8/8/8/8/5PPP/4R1K1 b", "Re8", "Kf6 Kf1",
            "Rxe8 Kxe8 Kf1 Kf7", "pawn-ending", "is lost for you");
        row("no trade", "3r4/5kp1/8/8/8/8/5PPP/4R1K1 b", "Re8", "Kf6 Kf1", "Rd1 Kf6 Kf1 Kf7", "none");
        row("opposition", "8/4k3/8/8/3K4/4P3/8/8 b", "Ke6", "Kd6 Ke4", "Ke4 Kd6 Kf5 Ke7", "opposition",
            "must give way");
        row("kings a knight's move apart", "8/4k3/8/8/8/3KP3/8/8 b", "Ke6", "Kf6 Kd2", "Kd4 Kf5", "none");
        row("opened king", "rq3rk1/ppp2ppp/8/8/8/8/PPP2PPP/R2Q1RK1 b", "f5", "h6 h3", "Qd5+ Kh8 Qd4 Kg8",
            "open-king", "sheltered your king");
        row("a pawn move far from the king", "rq3rk1/ppp2ppp/8/8/8/8/PPP2PPP/R2Q1RK1 b", "a5", "h6 h3",
            "Qd5 Kh8 Qd4 Kg8", "none");
        row("king hunt", "r5k1/q5p1/8/8/8/8/5PPP/3Q2K1 b", "Rb8", "Qf7 h3",
            "Qd5+ Kh7 Qh5+ Kg8 Qd5+ Kf8 Qf5+ Kg8", "king-attack");
        row("passed pawn", "6k1/5ppp/8/8/1P6/8/r4PPP/1R4K1 b", "h6", "Ra7 g3", "b5 Ra7 b6 Rb7 g3 Kf8",
            "passed-pawn");
        row("castling given up", "rnbqk2r/pppp1ppp/5n2/2b1p3/4P3/2N2N2/PPPP1PPP/R1BQKB1R b KQkq", "Kf8",
            "d6 h3", "h3 d6", "castling", "never castle", 150);
        row("no castling to give up", "rnbqk2r/pppp1ppp/5n2/2b1p3/4P3/2N2N2/PPPP1PPP/R1BQKB1R b KQ", "Kf8",
            "h6 h3", "h3 d6", "none", "", 150);
        row("slow development", "", "h4", "Nf3 d5", "a6 a3", "development", "loses time", 150);
        row("another way to develop", "", "Na3", "Nf3 d5", "a6 h3", "none", "", 150);
        row("queen trade", "r2qk3/7p/8/8/8/8/5PPP/3QK2R b", "Qxd1+", "Qf6 h3", "Kxd1 Kf7 Ke2 Kg7", "trade");
        row("queen trade when ahead", "r2qk3/5ppp/8/8/8/8/7P/3QK2R b", "Qxd1+", "Qf6 h3", "Kxd1 Ke7 Ke2 Kf8",
            "none");
        row("two threats by two pieces", "5r1k/6pp/2q5/4p3/1BB5/8/PP3PPP/4R1K1 b", "h6", "Qxc4 Bxf8",
            "Bb5 Qc7 Bxf8 Kg8", "double-attack", "both");
        row("two threats, met by one move", "5r1k/6pp/2q5/4p3/1BB5/8/PP3PPP/4R1K1 b", "h6", "Qf6 g3",
            "Bb5 Qf6 f3 Rd8", "none");
        row("a guard that has left", "6k1/5pp1/5n1p/3b4/8/8/5PPP/3R2K1 b", "Ng4", "Be6 h3", "Rxd5 Kh7",
            "hanging", "Your knight no longer guards d5.");
        const char* italian = "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/2P2N2/PP1P1PPP/RNBQKB1R b KQkq";
        row("chased away", italian, "Bc5", "Nf6 d3", "d4 Bb6 h3 h6", "tempo", "cannot stay on c5", 150);
        row("attacked, and staying", italian, "Bc5", "Nf6 d3", "d4 exd4 cxd4 Bb4+", "centre", "", 150);
        row("a lost move is no collapse", italian, "Bc5", "Nf6 d3", "d4 Bb6 h3 h6", "none");
        const char* closed = "r2q1rk1/pp2bppp/2np1n2/2p1p3/4P3/2NP1N2/PPP1BPPP/R2Q1RK1 w";
        const char* hole = "r5k1/pp3ppp/2n5/8/8/5N2/PP3PPP/R5K1 w";
        row("a square given up", hole, "Nd2", "h3 h6", "Nd4 h3 h6", "weak-square", "no longer guards d4",
            150);
        row("a square that is not taken", hole, "Nd2", "h3 h6", "h6 h3 a6", "none", "", 150);
        row("out of play", closed, "Nh4", "h3 h6", "h6 h3 a6", "passive", "out of play on h4", 150);
        row("shutting a bishop in", "r5k1/5ppp/8/8/8/8/PP3PPP/R1B2NK1 w", "Nd2", "h3 h6", "h6 h3", "passive",
            "gets in the way of your bishop on c1", 150);
        row("the centre given up", closed, "a3", "h3 h6", "d5 h3 h6", "centre", "You give Black the centre",
            150);
        row("an advance on the wing", closed, "a3", "h3 h6", "b5 h3 h6", "none", "", 150);
        const char* pinned = "r2q1rk1/ppp2ppp/8/8/6b1/5N2/PPP2PPP/R2Q1RK1 w";
        row("broken pawns", pinned, "Qe1", "Qe2 h6", "Bxf3 gxf3 h6", "structure", "doubled pawns", 150);
        row("taken back by a piece", pinned, "Qe2", "Qd3 h6", "Bxf3 Qxf3 h6", "none", "", 150);
        const char* ending = "6k1/p4ppp/1n6/8/8/1N6/P4PPP/6K1 w";
        row("an idle king", ending, "h3", "Kf1 Kf8", "Kf8 g3", "king-activity", "towards the centre", 150);
        row("a king that is on its way", ending, "Kf1", "h3 Kf8", "Kf8 g3", "none", "", 150);
        const char* knights = "r3k2r/ppp2p1p/2n3p1/8/3N4/8/PPP2PPP/R2QK2R b";
        row("a trade that helps", knights, "Nxd4", "h6 h3", "Qxd4 Rg8", "trade", "This trade helps White",
            150);
        row("a trade that changes nothing", "r3k3/p7/2n5/8/3N4/8/P7/3RK3 b", "Nxd4", "a6 a3", "Rxd4 a6",
            "none", "", 150);
        const char* kingside = "rq3rk1/ppp2ppp/8/8/2B5/5N2/PPP2PPP/R2Q1RK1 b";
        row("a second attacker", kingside, "Qc8", "h6 h3", "Ng5 h6 Nf3", "king-attack",
            "join the attack on f7", 150);
        row("a piece that goes elsewhere", kingside, "Qc8", "h6 h3", "Nd4 h6 h3", "none", "", 150);
        row("the right piece takes", "r2q1rk1/pp3ppp/5B2/8/8/8/PP3PPP/R3QRK1 b", "Qxf6", "h6 h3", "h3 h6",
            "none");
        row("a pawn that stays at home", "6k1/5ppp/8/8/1P6/8/r4PPP/1R4K1 b", "h6", "Ra7 g3", "g3 Ra7 Kg2 Rb7",
            "none");
        row("one check is no hunt", "r5k1/q5p1/8/8/8/8/5PPP/3Q2K1 b", "Rb8", "Qf7 h3", "Qd5+ Qf7 Qd2 Kh7",
            "none");
        row("a king that can move", "7k/8/6K1/8/8/8/8/5Q2 w", "Qf2", "Qf8#", "Kg8 Qf7+", "mate");
        row("an empty check", "4k3/pp3ppp/8/8/8/8/PP3PPP/3R2K1 w", "Re1+", "h3 h6", "Kd7 h3 h6", "tempo",
            "achieves nothing", 150);
        row("a check with more to come", "4k3/pp3ppp/8/8/8/8/PP3PPP/3R2K1 w", "Re1+", "h3 h6", "Kd7 Rd1+ Kc7",
            "none", "", 150);
        const char* hit = "1r4k1/5ppp/1p6/2p5/3B4/8/5PPP/6K1 w";
        row("a meek flight", hit, "Be3", "Be5 Rc8", "h6 h3", "tempo", "need not just run away", 150);
        row("a flight with a threat", hit, "Be5", "Be3 h6", "Rc8 h3", "none", "", 150);
        row("stalemate", "7k/8/6K1/8/8/8/8/5Q2 w", "Qf7", "Qf8#", "", "stalemate", "Black has no legal move");
    }
    void explanations() {
        QFETCH(QString, fen);
        QFETCH(QString, played);
        QFETCH(QString, best);
        QFETCH(QString, reply);
        QFETCH(QString, says);
        QFETCH(int, fall);
        const Position before = position(fen);
        const Explanation found = explainMistake({before, move(before, played), opinion(before, best, 0),
                                                  opinion(position(fen, played), reply, fall)});
        QTEST(q(motifKeys[found.motif]), "motif");
        QVERIFY2(q(found.text).contains(says), found.text.c_str());
        QVERIFY(!found.marks.empty());
        if (found.motif == Motif::None && says.isEmpty())
            QVERIFY2(!q(found.text).contains("wins") && !q(found.text).contains("lose"), found.text.c_str());
    }

    void aLevelScoreMakesChecksAPerpetual() {
        const Position before = position("r5k1/q5p1/8/8/8/8/5PPP/3Q2K1 b");
        const Move played = move(before, "Rb8");
        const Opinion reply = opinion(before.after(played), "Qd5+ Kh7 Qh5+ Kg8 Qd5+ Kh7 Qh5+ Kg8", 0);
        QCOMPARE(explainMistake({before, played, opinion(before, "Qf7 h3", 500), reply}).motif,
                 Motif::Perpetual);
    }

    void checksThatWinAreNoPerpetual() {
        const Position before = position("r5k1/q5p1/8/8/8/8/5PPP/3Q2K1 b");
        const Move played = move(before, "Rb8");
        const Opinion reply = opinion(before.after(played), "Qd5+ Kh7 Qh5+ Kg8 Qd5+ Kh7 Qh5+ Kg8", 400);
        QCOMPARE(explainMistake({before, played, opinion(before, "Qf7 h3", 0), reply}).motif,
                 Motif::KingAttack);
    }

    void aPawnThatRunsAloneIsInNoRace() {
        const Position before = position("8/8/8/7p/8/8/1P6/K5k1 w");
        const Move played = move(before, "Kb1");
        const Opinion reply = opinion(before.after(played), "h4 Kc2 h3 Kd3 h2 Ke4 h1=Q+ Kd4", 900);
        QCOMPARE(explainMistake({before, played, opinion(before, "b4 Kf2", 0), reply}).motif,
                 Motif::Promotion);
    }

    void aSlowCauseKeepsTheBetterMoveApart() {
        const Position before = position({}, "e4 e5 Nf3 Nc6 c3");
        const Move played = move(before, "Bc5");
        const Explanation told = explainMistake({before, played, opinion(before, "Nf6 d3", 0),
                                                 opinion(before.after(played), "d4 Bb6 h3 h6", 150)});
        QVERIFY(!told.missed && !q(told.text).contains("Nf6"));
        QVERIFY(q(told.remedy).startsWith("Better was Nf6. It attacks the pawn on e4"));
    }

    void whatIsSaidBesideTheCause_data() {
        for (const char* name : {"fen", "played", "best", "reply", "says", "neverSays"})
            QTest::addColumn<QString>(name);
        const auto row = [](const char* name, const char* fen, const char* played, const char* best,
                            const char* reply, const char* says, const char* neverSays) {
            QTest::newRow(name) << fen << played << best << reply << says << neverSays;
        };
        row("the attacker could be taken", "4k3/7p/8/8/8/2n5/1P5P/3RK3 w", "h3", "bxc3 h6", "Nxd1 Kxd1 h6",
            "Better was bxc3.", "missed");
        row("the attacker could not", "4k3/7p/8/8/8/2n5/P6P/3RK3 w", "h3", "Rd2 h6", "Nxd1 Kxd1 h6",
            "can take your rook", "Better was");
        row("more was to be won", "4k3/7p/2p5/6q1/8/2N2N2/7P/4K3 w", "Nd5", "Nxg5 h6 Nf3 Kd7", "cxd5 Kf2",
            "Better was Nxg5.", "missed");
        row("what both moves do is no reason", "4k3/7p/8/8/8/2p5/7P/1N1RK3 w", "Nd2", "Na3 h6 Nc2 h5",
            "Ke7 Ne4 h6 h3", "Better was Na3.", "develops");
        row("the piece won is the first to fall", "4k3/4b2p/2p2n2/6B1/4P3/2N5/7P/4K3 w", "Nd5", "Kd2 Kd7",
            "cxd5 Bxf6 Bxf6 exd5 Kd7", "You lose a knight", "a bishop");
    }
    void whatIsSaidBesideTheCause() {
        QFETCH(QString, fen);
        QFETCH(QString, played);
        QFETCH(QString, best);
        QFETCH(QString, reply);
        QFETCH(QString, says);
        QFETCH(QString, neverSays);
        const Position before = position(fen);
        const Move made = move(before, played);
        const Evidence evidence{before, made, opinion(before, best, 0),
                                opinion(before.after(made), reply, 300)};
        const QString told = q(explainMistake(evidence).withRemedy());
        QVERIFY2(told.contains(says) && !told.contains(neverSays), qPrintable(told));
    }

    void aGuardThatCannotAffordToTakeBackIsShownFailing() {
        const Position before = position("r3k3/p3qp2/8/4p3/8/5B2/P4PPP/R4RK1 b");
        const Move played = move(before, "e4");
        const Position after = before.after(played);
        Evidence evidence{before, played, opinion(before, "Rd8 h3", 0),
                          opinion(after, "Bxe4 Rd8 Bf3 Kf8 h3 Kg7", 150)};
        QVERIFY(q(explainMistake(evidence).text).contains("taking back would only make things worse"));
        evidence.alternatives = {opinion(after, "Bxe4 Qxe4 h3 Kf8", 170)};
        QVERIFY(!q(explainMistake(evidence).text).contains("taking back"));
        evidence.alternatives = {opinion(after, "Bxe4 Qxe4 Rfe1 Qxe1+ Rxe1+ Kf8", 500)};
        QVERIFY(
            q(explainMistake(evidence).text).contains("If you take back, you walk into a pin (2. Bxe4 Qxe4"));
    }

    void aRaceIsLostByOneStep() {
        const Position before = position("8/8/8/7p/1P6/8/8/K5k1 w");
        const Move played = move(before, "Kb2");
        const Opinion best = opinion(before, "b5 h4 b6 h3 b7 h2 b8=Q h1=Q", 0);
        const Opinion reply = opinion(before.after(played), "h4 b5 h3 b6 h2 b7 h1=Q b8=Q Qg2+", 900);
        const Explanation told = explainMistake({before, played, best, reply});
        QCOMPARE(told.motif, Motif::PawnRace);
        QVERIFY2(q(told.text).contains("the pawn on h5 promotes first"), told.text.c_str());
    }

    void theNaturalDefenceIsExplainedAndNotTheDesperateOne() {
        const Position before = position("r3k3/7p/7b/3N4/8/8/7P/5K2 b");
        const Move played = move(before, "Bg7");
        const Position after = before.after(played);
        Evidence evidence{before, played, opinion(before, "Kd7 Kg2", 0),
                          opinion(after, "Nc7+ Kd7 Nb5 Kc6", 300)};
        QCOMPARE(explainMistake(evidence).motif, Motif::None);
        evidence.alternatives = {opinion(after, "Nc7+ Ke7 Nxa8 Kd6", 400)};
        QCOMPARE(explainMistake(evidence).motif, Motif::Fork);
    }

    void aCaptureThatWasMadeIsNotMissed() {
        const Position before = position("4k3/8/8/3n4/4P3/2N5/8/4K2R w");
        const Move played = move(before, "exd5");
        const Explanation told = explainMistake({before, played, opinion(before, "Nxd5 Kd7 Rh7+ Kd6", 900),
                                                 opinion(before.after(played), "Kd7 Kd2", -600)});
        QCOMPARE(told.motif, Motif::Recapture);
        QVERIFY(!q(told.text).contains("missed"));
    }

    void aSolutionHasAllItsTactics() {
        const Position start = position("6k1/p5p1/3q4/6N1/8/8/5PP1/6KR w");
        QStringList keys;
        for (const Tactic& tactic :
             tacticsOfSolution(start, opinion(start, "Rh8+ Kxh8 Nf7+ Kg8 Nxd6", 0).line))
            keys << q(motifKeys[tactic.motif]);
        QCOMPARE(keys.mid(0, 2), (QStringList{"attraction", "fork"}));
    }

    void aMateThatTheLineDoesNotShowIsNotClaimed() {
        const Position before = position("6k1/5pp1/7p/8/8/8/8/R3K3 b");
        const Move played = move(before, "Kh8");
        QCOMPARE(explainMistake({before, played, opinion(before, "Kh7", 0),
                                 opinion(before.after(played), "Ra8+ Kh7", 9999)})
                     .motif,
                 Motif::None);
    }

    void aPraisedMoveIsNeverCalledHanging() {
        const Position before = position("4k3/8/5n2/8/8/8/8/R2QK3 b");
        const Move played = move(before, "Nd5");
        const Opinion reply = opinion(before.after(played), "Qxd5 Ke7 Qe5+ Kd7", 900);
        QCOMPARE(
            explainMistake({before, played, opinion(before, "Nd7 Qd2", 0), reply, {}, {}, Intent::Sacrifice})
                .motif,
            Motif::None);
    }

    void aPieceGivenForSomethingIsNotHanging() {
        const Position before = position("4k3/8/5n2/8/8/8/8/R2QK3 b");
        const Move played = move(before, "Nd5");
        QCOMPARE(explainMistake({before, played, opinion(before, "Nd7 Qd2", 0),
                                 opinion(before.after(played), "Qxd5 Ke7 Qe5+ Kd7", 80)})
                     .motif,
                 Motif::None);
    }
};

SIGHTLINE_SUITE(MotifTest)
#include "MotifTest.moc"
