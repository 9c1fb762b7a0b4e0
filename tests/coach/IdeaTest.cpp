#include "chess/notation/Names.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/MateSearch.h"
#include "chess/tactics/MoveLine.h"
#include "teach/coach/Hints.h"
#include "teach/coach/Ideas.h"
#include "tests/support/Lines.h"

#include <QRegularExpression>

namespace {

/// The first "the knight on f3" or "your pawn on e4" in the text that stands on none of the boards.
QString absentPieceIn(const std::string& text, const std::vector<Position>& boards, Color listener) {
    static const QRegularExpression named("(the|your) (pawn|knight|bishop|rook|queen|king) on ([a-h][1-8])",
                                          QRegularExpression::CaseInsensitiveOption);
    for (const QRegularExpressionMatch& match : named.globalMatch(q(text))) {
        const auto holdsIt = [&](const Position& board) {
            const Piece piece = board.at(square(match.captured(3)));
            const bool mustBeOwn = match.captured(1).toLower() == "your";
            return piece && q(nameOf(piece.type())) == match.captured(2) &&
                   (!mustBeOwn || piece.is(listener));
        };
        if (std::ranges::none_of(boards, holdsIt))
            return match.captured() + " in " + q(text + " at " + fenOf(boards.front()));
    }
    return {};
}

/// Mates and winning captures where there are any, so that lines hold tactics.
std::vector<Move> greedyLine(Position position, Random& random) {
    std::vector<Move> line;
    while (line.size() < 9 && countLegalMoves(position) > 0) {
        const auto capture = richestCapture(position);
        line.push_back(matingMove(position).value_or(
            capture && random() % 3 != 0 ? capture->move : randomMove(position, random)));
        position.play(line.back());
    }
    return line;
}

} // namespace

class IdeaTest : public QObject {
    Q_OBJECT

private slots:
    void ideas_data() {
        for (const char* name : {"fen", "hit", "nearMiss", "says"})
            QTest::addColumn<QString>(name);
        const auto row = [](const char* says, const char* fen, const char* hit, const char* nearMiss) {
            QTest::newRow(says) << fen << hit << nearMiss << says;
        };
        row("gives checkmate", "6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8", "Ra7");
        row("stalemate", "7k/8/6K1/8/8/8/8/5Q2 w", "Qf7", "Qf5");
        row("promotes the pawn", "8/P6k/1P6/8/8/8/8/K7 w", "a8=Q", "b7");
        row("wins the", "4k3/8/2p5/3p3n/8/8/8/3QK3 w", "Qxh5", "Qxd5");
        row("trades off", "4k3/8/2p5/3n2p1/8/2N2N2/8/4K3 w", "Nxd5", "Nxg5");
        row("takes the pawn", "4k3/8/2p5/3p3n/8/8/8/3QK3 w", "Qxd5", "Qxh5");
        row("out of check", "4r1k1/8/8/8/8/8/3B4/4K3 w", "Kf1", "Be3");
        row("blocks the check", "4r1k1/8/8/8/8/8/3B4/4K3 w", "Be3", "Kf1");
        row("stops the threat of checkmate", "r5k1/5ppp/8/8/8/8/1P3PPP/6K1 w", "h3", "b3");
        row("threatens checkmate on h7", "5rk1/5ppp/8/8/8/3B4/5PPP/3Q2K1 w", "Qh5", "Qg4");
        row("forks", "r3k3/8/8/3N4/8/8/7P/4K3 w", "Nc7", "Nf6");
        row("threatens a fork on c7", "r3k3/8/8/8/8/2N5/7P/4K3 w", "Nb5", "Na2");
        row("threatens to promote", "7k/8/P7/8/8/8/1P6/4K3 w", "a7", "b4");
        row("makes a passed pawn on d4", "4k3/8/8/8/2p5/3P4/8/4K3 w", "d4", "Kd2");
        row("uncovers a check", "4k3/8/8/8/4N3/8/8/4R1K1 w", "Nc3", "Re2");
        row("uncovers an attack on the queen", "4q1k1/8/8/8/4N3/8/5K2/4R3 w", "Nc3", "Kf3");
        row("gives check", "4k3/8/8/8/8/8/8/R3K3 w", "Ra8", "Ra7");
        row("out of danger", "4k3/8/8/2p1p3/3N4/8/p7/4K2R w", "Nf5", "Rh3");
        row("defends the pawn on e4", "4k3/8/5n2/8/4P3/8/8/1N2K3 w", "Nc3", "Na3");
        row("protects the knight", "4r1k1/8/8/8/8/8/5PK1/2B1N3 w", "Be3", "Bf4");
        row("stops a fork on c2", "4k3/8/8/8/3n4/8/7P/R3K3 w", "Kd1", "h3");
        row("pins the knight", "3qk3/4p3/2n5/8/8/8/8/4KB2 w", "Bb5", "Bc4");
        row("skewers", "8/8/8/q3k3/8/8/8/1K5R w", "Rh5", "Re1");
        row("attacks the rook", "r3k3/8/8/8/8/8/8/4KB2 w", "Bg2", "Be2");
        row("tucks the king away", "4k3/8/8/8/8/8/8/4K2R w K", "O-O", "Kf1");
        row("makes a passed pawn", "4k3/8/1p6/P7/8/8/8/4K3 w", "axb6", "Kd2");
        row("pushes the passed pawn", "4k3/7p/8/P7/8/8/6P1/4K3 w", "a6", "g4");
        row("takes the opposition", "8/8/4k3/8/8/3K4/4P3/8 w", "Ke4", "Kd4");
        row("develops", "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R w", "Nc3", "Nd4");
        row("pawn in the centre", "", "d4", "a4");
        row("fights for d5", "", "c4", "b4");
        row("opens a path for the bishop", "", "g3", "h3");
        row("opens the h-file", "4k3/8/8/6p1/5P1P/8/5P2/4K2R w", "hxg5", "fxg5");
        row("the open d-file", "6k1/ppp2ppp/8/8/8/8/PPP2PPP/R5K1 w", "Rd1", "Rc1");
        row("half-open", "6k1/pppp1ppp/8/8/8/8/PPP2PPP/R5K1 w", "Rd1", "Re1");
        row("seventh rank", "6k1/pp3ppp/8/8/8/8/8/3R2K1 w", "Rd7", "Rd5");
        row("no pawn can chase it", "4k3/p7/3p4/8/4P3/2N5/8/4K3 w", "Nd5", "Nb5");
        row("blocks the passed pawn", "4k3/8/8/3p4/8/8/4N3/4K3 w", "Nd4", "Nc3");
        row("air", "4r1k1/5ppp/8/8/8/8/P4PPP/3R2K1 w", "h3", "a3");
        row("towards the centre", "4k3/p7/8/8/8/8/P7/6K1 w", "Kf2", "Kh1");
        row("challenges the pawn", "4k3/8/4p3/3p4/8/1P6/2P5/4K3 w", "c4", "c3");
        row("puts pressure on the knight", "6k1/1p6/2n5/8/8/8/8/4KB2 w", "Bb5", "Bd3");
        row("adds a guard", "4k3/8/5n2/8/4P3/3P4/8/1N2K3 w", "Nc3", "Na3");
        row("more room", "4k3/8/8/8/8/8/8/N3K3 w", "Nb3", "Kf1");
        row("gains space", "4k3/1p6/8/8/8/8/P7/4K3 w", "a4", "a3");
    }
    void ideas() {
        QFETCH(QString, fen);
        QFETCH(QString, hit);
        QFETCH(QString, nearMiss);
        QFETCH(QString, says);
        const Position before = position(fen);
        const auto clauses = [&](const QString& text) {
            QStringList all;
            for (const Idea& idea : ideasOf(before, move(before, text)))
                all << q(idea.clause);
            return all.join("; ");
        };
        QVERIFY2(clauses(hit).contains(says), qPrintable(clauses(hit)));
        QVERIFY2(!clauses(nearMiss).contains(says), qPrintable(clauses(nearMiss)));
    }

    void takingBackIsNotWinning() {
        const Position before = position({}, "e4 d5 exd5");
        QVERIFY(q(purposeOf(before, move(before, "Qxd5"), "d5"_sq).text).startsWith("It takes back on d5"));
        QVERIFY(!q(purposeOf(before, move(before, "Qxd5")).text).contains("takes back"));
        const Position opera = position({}, "e4 e5 Nf3 d6 d4 Bg4");
        QVERIFY(q(purposeOf(opera, move(opera, "dxe5")).text).startsWith("It takes the pawn on e5"));
    }

    void aPawnThatCanBeTakenInPassingIsNotPassed() {
        const Position before = position("4k3/8/8/8/2p5/8/3P4/4K3 w");
        QVERIFY(!q(purposeOf(before, move(before, "d4")).text).contains("passed"));
    }

    void aMateSaysWhyThereIsNoWayOut() {
        const Position before = position("6k1/5ppp/8/8/8/8/8/R3K3 w");
        QVERIFY(q(purposeOf(before, move(before, "Ra8")).text)
                    .startsWith("It gives checkmate. Check from the rook on a8"));
    }

    void aPieceThatIsSimplyLostThreatensNothing() {
        const Position before = position("r3k3/8/3b4/3N4/8/8/7P/4K3 w");
        QCOMPARE(q(purposeOf(before, move(before, "Nc7")).text), "It gives check.");
        const Position open = position({}, "e4 e5 Nf3");
        QCOMPARE(q(purposeOf(open, move(open, "Qg5")).text), "It is a quiet move.");
    }

    void aHintSaysWhenItsTacticMustBePrepared() {
        const Position start = position("7k/8/8/8/8/8/R7/1R4K1 w - - 0 1");
        const std::vector<Move> line = movesFrom(start, "Ra7 Kg8 Rb8");
        QCOMPARE(q(hintsFor(start, line)[0].text), "Look for a checkmate. You will need more than one move.");
    }

    void aHintGivesTheIdeaThenThePieceThenTheMove() {
        const Position start = position("r3k3/7p/8/3N4/8/8/7P/4K3 w");
        const Move fork = move(start, "Nc7");
        const Move flight = move(start.after(fork), "Kd7");
        const Hints hints = hintsFor(start, {fork, flight, move(start.after(fork).after(flight), "Nxa8")});
        QVERIFY(q(hints[0].text).startsWith("Look for a fork") && hints[0].marks.empty());
        QVERIFY(!q(hints[0].text).contains("more than one move"));
        QVERIFY(q(hints[1].text).contains("knight on d5") && hints[1].marks.at(0).isCircle());
        QVERIFY(q(hints[2].text).startsWith("Play Nc7+. Your knight can fork"));
    }

    void everyPieceNamedIsThere() {
        Random random(15);
        QSet<int> motifs;
        QString absent;
        forRandomPositions(150, 15, [&](const Position& before) {
            if (countLegalMoves(before) < 2 || !absent.isEmpty())
                return;
            const Color mover = before.sideToMove();
            const Move played = randomMove(before, random);
            const Position after = before.after(played);
            const auto opinionOf = [&](const Position& position) {
                const MoveLine line(position, greedyLine(position, random));
                const bool mates = line.endsInMate() && line.size() % 2 == 1;
                return Opinion{{mates ? EngineScore::Unit::MovesToMate : EngineScore::Unit::Centipawns,
                                mates ? (line.size() + 1) / 2 : 200},
                               line.moves()};
            };
            const Evidence evidence{before, played, opinionOf(before), opinionOf(after)};
            const Explanation told = explainMistake(evidence);
            motifs << static_cast<int>(told.motif);
            const Position& seen = told.missed ? before : after;
            absent += absentPieceIn(told.text, {seen, after}, mover);
            // A capture names what it took.
            absent += absentPieceIn(purposeOf(before, played).text, {after, before}, mover);
            const Hints hints = hintsFor(before, evidence.best.line);
            absent += absentPieceIn(hints[1].text, {before}, mover);
            if (!told.marks.empty() && !seen.at(told.marks.front().from))
                absent += "a mark on an empty square at " + q(fenOf(seen));
            if (decodeEvidence(encodeEvidence(evidence), before, played) != evidence)
                absent += "the facts of a card at " + q(fenOf(before));
        });
        QCOMPARE(absent, QString());
        QVERIFY(motifs.size() >= 8);
    }
};

SIGHTLINE_SUITE(IdeaTest)
#include "IdeaTest.moc"
