#include "coach/Explanation.h"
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
        const auto row = [](const char* name, const char* fen, const char* played, const char* best,
                            const char* reply, const char* motif, const char* says = "") {
            QTest::newRow(name) << fen << played << best << reply << motif << says;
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
            "bishop on b3 can be trapped");
        row("a way out of the trap", "4k3/8/p7/1pp5/8/1B6/P6P/4K3 w", "h3", "Bd5 Ke7", "c4 Bc2 Ke7 Kd2",
            "none");
        row("there for the taking, not trapped", "4k3/4p3/8/3p4/8/8/4QPPq/4KBR1 b", "Kf8",
            "Kd8 Qd2 Qxg1 Qd3 Kc7", "g3 Kg7", "hanging", "the rook on g1");
        row("removed defender", "6k1/5ppp/5n2/3b2B1/8/8/7P/3R2K1 b", "h6", "Be6 Kf2", "Bxf6 gxf6 Rxd5 Kg7",
            "defender", "your bishop on d5");
        row("a second defender", "6k1/5ppp/4pn2/3b2B1/8/8/7P/3R2K1 b", "h6", "Bc6 Kf2", "Bxf6 gxf6 Kf2 Kg7",
            "none");
        row("threat of mate", "5rk1/p4ppp/8/n7/8/3B4/5PPP/3Q2K1 b", "a6", "g6 h3", "Qh5 g6 Qxa5 Rc8",
            "mate-threat", "threaten checkmate");
        row("threat of mate, parried", "5rk1/p4ppp/8/8/8/3B4/5PPP/3Q2K1 b", "a5", "g6 h3", "Qh5 g6 Qh6 Rc8",
            "none");
        row("promotion", "8/P7/8/8/8/2k5/r7/6K1 b", "Rb2", "Kd3 Kf1", "a8=Q Kd2 Qa5+ Kc2", "promotion",
            "promote");
        row("promotion, taken", "8/P7/8/8/8/2k5/r7/6K1 b", "Ra3", "Kd3 Kf1", "a8=Q Rxa8 Kf2 Kd3", "none");
        row("mate", "6k1/5ppp/8/8/8/8/8/R3K3 b", "Kh8", "h6 Kd2", "Ra8#", "mate", "back rank (2. Ra8#)");
        row("a check that is no mate", "6k1/5pp1/7p/8/8/8/8/R3K3 b", "Kh8", "Kh7 Kd2", "Ra8+ Kh7", "none");
        row("missed mate", "6k1/5ppp/8/8/8/8/8/R3K3 w", "Kd2", "Ra8#", "h6 Kd3", "mate", "missed a chance");
        row("stalemate", "7k/8/6K1/8/8/8/8/5Q2 w", "Qf7", "Qf8#", "", "stalemate", "Black has no legal move");
    }
    void explanations() {
        QFETCH(QString, fen);
        QFETCH(QString, played);
        QFETCH(QString, best);
        QFETCH(QString, reply);
        QFETCH(QString, says);
        const Position before = position(fen);
        const Explanation found = explainMistake({before, move(before, played), opinion(before, best, 0),
                                                  opinion(position(fen, played), reply, 900)});
        QTEST(q(motifKeys[found.motif]), "motif");
        QVERIFY2(q(found.text).contains(says), found.text.c_str());
        QVERIFY(!found.marks.empty());
        if (found.motif == Motif::None && says.isEmpty())
            QVERIFY2(!q(found.text).contains("wins") && !q(found.text).contains("won"), found.text.c_str());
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
