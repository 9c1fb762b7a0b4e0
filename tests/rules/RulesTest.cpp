#include "tests/support/Chess.h"

#include "chess/rules/Chess960.h"
#include "chess/rules/Perft.h"
#include "chess/rules/Repetition.h"

#include <QProcess>

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void whetherWhiteCouldEverMate_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<bool>("could");
        const auto row = [](const char* name, const char* fen, bool could) {
            QTest::newRow(name) << fen << could;
        };
        row("the start", "", true);
        row("a queen", "k7/8/2Q5/8/8/8/8/7K b", true);
        row("the queen must be taken", "k7/1Q6/8/8/8/8/8/7K b", false);
        row("the queen may be left", "1k6/2Q5/8/8/8/8/8/7K b", true);
        row("a knight, with help", "k7/p7/8/8/8/8/8/N6K b", true);
        row("a knight alone", "k7/8/8/8/8/8/8/N6K b", false);
        row("locked pawns", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 b", false);
        row("a gap in the wall", "4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 b", true);
        row("bishops that touch no pawn", "2b1k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/2B1K3 b", false);
        row("a bishop that can take one", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/2B1K3 b", true);
        row("one step left", "4k3/8/p7/p1p1p1p1/P1P1P1P1/8/P7/4K3 b", false);
    }
    void whetherWhiteCouldEverMate() {
        QFETCH(QString, fen);
        QTEST(couldMate(position(fen), Color::White), "could");
    }

    void perftOfTheStart() {
        QCOMPARE(perft(Position::initial(), 0), 1U);
        QCOMPARE(perft(Position::initial(), 1), 20U);
        QCOMPARE(perft(Position::initial(), 4), 197281U);
        QCOMPARE(perft(Position::initial(), 4, 3), 197281U);
    }

    void perftAgreesWithStockfish() {
        QByteArray script = "setoption name UCI_Chess960 value true\n";
        QStringList ours;
        int seen = 0;
        forRandomPositions(6000, 1, [&](const Position& each) {
            if (++seen % 20 != 0)
                return;
            script += "position fen " + QByteArray::fromStdString(fenOf(each)) + "\ngo perft 3\n";
            ours << "Nodes searched: " + QString::number(perft(each, 3));
        });
        QProcess stockfish;
        stockfish.start(findProgram("stockfish"), {});
        stockfish.write(script + "ucinewgame\nquit\n");
        QVERIFY(stockfish.waitForFinished(200'000));
        QCOMPARE(QString(stockfish.readAll()).remove('\r').split('\n').filter("Nodes searched"), ours);
    }

    void generatorAgreesWithReachAndForbidders() {
        forRandomPositions(isSanitized ? 3000 : 30'000, 2, [](const Position& each) {
            const MoveList legal = legalMoves(each);
            std::size_t allowed = 0;
            for (const Square from : each.pieces(each.sideToMove())) {
                for (const Move candidate : movesInReach(each, from)) {
                    QCOMPARE(legal.contains(candidate), !each.forbidders(candidate));
                    allowed += each.forbidders(candidate) ? 0 : 1;
                }
            }
            QCOMPARE(legal.size(), allowed);
            QCOMPARE(countLegalMoves(each), static_cast<int>(allowed));
            QVERIFY(*Position::from(each.setup()) == each);
        });
    }

    void status_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<Status>("expected");
        const auto row = [](const char* name, const char* fen, const QString& moves, Status expected) {
            QTest::newRow(name) << fen << moves << expected;
        };
        const QString shuffle = "Nc3 Nc6 Nb1 Nb8 ";
        row("check", "", "d4 e6 c4 Bb4", Status::Check);
        row("mate", "", "e4 g5 d4 f6 Qh5", Status::Checkmate);
        row("stalemate", "k7/8/2K5/8/8/8/8/1Q6 w", "Qb6", Status::Stalemate);
        row("knight alone", "8/8/3k4/8/8/2N5/8/K7 w", "", Status::InsufficientMaterial);
        row("bishops on one colour", "8/8/3k4/4b3/8/2B5/8/K7 w", "", Status::InsufficientMaterial);
        row("bishops on both colours", "8/8/3k4/3b4/8/2B5/8/K7 w", "", Status::Playing);
        row("a knight each", "8/8/3k4/3n4/8/2N5/8/K7 w", "", Status::Playing);
        row("twice", "", shuffle, Status::Playing);
        row("three times", "", shuffle.repeated(2), Status::ThreefoldClaimable);
        row("five times", "", shuffle.repeated(4), Status::Fivefold);
        row("rights differ", "r3k3/8/8/8/8/8/8/4K2R w Kq", QString("Rh2 Ra7 Rh1 Ra8 ").repeated(2),
            Status::Playing);
        row("en passant differs", "4k3/2p5/8/1P6/8/8/8/4K3 b",
            "c5 " + QString("Kd1 Kd8 Ke1 Ke8 ").repeated(2), Status::Playing);
        row("pinned en passant is none", "1r2k3/2p5/8/1P6/8/8/8/1K6 b",
            "c5 " + QString("Ka1 Kd8 Kb1 Ke8 ").repeated(2), Status::ThreefoldClaimable);
        row("fifty", "7k/8/8/8/8/8/8/KR6 w - - 99 80", "Rc1", Status::FiftyMovesClaimable);
        row("seventy-five", "7k/8/8/8/8/8/8/KR6 w - - 149 80", "Rc1", Status::SeventyFiveMoves);
        row("mate comes first", "7k/8/6K1/8/8/8/8/1R6 w - - 149 80", "Rb8", Status::Checkmate);
    }
    void status() {
        QFETCH(QString, fen);
        QFETCH(QString, moves);
        Position current = position(fen);
        Repetition repetition(current);
        for (const QString& text : moves.split(' ', Qt::SkipEmptyParts)) {
            current.play(move(current, text));
            repetition.record(current);
        }
        QTEST(statusOf(current, repetition.count()), "expected");
    }

    void chess960Castling() {
        QCOMPARE(q(fenOf(position("4k3/8/8/8/8/8/8/5KR1 w G", "O-O"))), "4k3/8/8/8/8/8/8/5RK1 b - - 1 1");
        QCOMPARE(q(fenOf(position("4k3/8/8/8/8/8/8/6KR w H", "O-O"))), "4k3/8/8/8/8/8/8/5RK1 b - - 1 1");
        const Position shielded = position("4k3/8/8/8/8/8/8/rRK5 w B");
        QVERIFY(!readMove(shielded, "O-O-O"));
    }

    void chess960Numbering() {
        for (int number = 0; number < chess960Count; number += 7)
            QCOMPARE(chess960Number(chess960Setup(number).placement), number);
        QVERIFY(q(fenOf(*Position::from(chess960Setup(0)))).startsWith("bbqnnrkr/"));
        QVERIFY(q(fenOf(*Position::from(chess960Setup(959)))).startsWith("rkrnnqbb/"));
    }
};

SIGHTLINE_SUITE(RulesTest)
#include "RulesTest.moc"
