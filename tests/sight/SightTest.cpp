#include "tests/support/Chess.h"

#include "chess/sight/Exchange.h"
#include "chess/sight/Sight.h"

class SightTest : public QObject {
    Q_OBJECT

private slots:
    void colours_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("blueGreenRed");
        const auto row = [](const char* name, const char* fen, const char* from, const char* colours) {
            QTest::newRow(name) << fen << from << colours;
        };
        row("pawn", "7k/8/8/3p4/8/8/4P3/K7 w", "e2", "e3 e4|e3|e4");
        row("open to en passant", "7k/8/8/8/3p4/8/4P3/K7 w", "e2", "e3 e4||e3 e4");
        row("pinned", "r6k/8/8/8/8/8/N7/K7 w", "a2", "||b4 c1 c3");
        row("pinned captor", "7k/6p1/8/7N/8/8/1B6/K7 w", "h5", "f4 f6 g3 g7|f4 g3 g7|f6");
        row("pinned en passant is in reach", "7k/8/8/K1pP3r/8/8/8/8 w - c6", "d5", "d6|d6|c6");
        row("castling through check", "k4r2/8/8/8/8/8/3PP3/4K2R w K", "e1", "d1|d1|f1 f2 g1");
        row("judged as a queen", "1r5k/P7/8/8/8/8/8/7K w", "a7", "a8 b8|b8|a8");
        row("the waiting side", "7k/8/8/3p4/8/4P3/8/K7 w", "d5", "d4||d4");
    }
    void colours() {
        QFETCH(QString, fen);
        QFETCH(QString, from);
        const Sight sight = sightOf(position(fen), square(from));
        QTEST(names(sight.legal) + '|' + names(sight.safe) + '|' + names(sight.threatened), "blueGreenRed");
    }

    void redMeansIllegalOrCapturable() {
        forRandomPositions(3000, 4, [](const Position& each) {
            for (const Move legal : legalMoves(each)) {
                if (legal.isCastling() || (legal.isPromotion() && legal.promotion() != PieceType::Queen))
                    continue;
                const Position after = each.after(legal);
                const MoveList replies = legalMoves(after);
                const bool capturable = std::any_of(replies.begin(), replies.end(), [&](Move reply) {
                    return after.captured(reply) && reply.captureSquare() == legal.to();
                });
                const Sight sight = sightOf(each, legal.from());
                QVERIFY(sight.legal.has(legal.to()));
                QCOMPARE(sight.threatened.has(legal.to()), capturable);
                QCOMPARE(sight.safe.has(legal.to()), !capturable);
            }
        });
    }

    void squaresThatEndTheGameSaySo() {
        const Position start = position("7k/8/5K2/8/8/8/8/6Q1 w");
        const Sight sight = sightOf(start, "g1"_sq);
        QCOMPARE(names(sight.mates), "g7");
        QCOMPARE(names(sight.stalemates), "g6");
        QVERIFY(sight.safe.has("g6"_sq));
        QVERIFY(q(describeEnding(start, move(start, "Qg7"))).contains("checkmate"));
        QVERIFY(q(describeEnding(start, move(start, "Qg6"))).contains("stalemate"));
        QVERIFY(describeEnding(start, move(start, "Qg5")).empty());
    }

    void theCapturesNamedAddUpToTheBalance() {
        forRandomPositions(600, 9, [](const Position& each) {
            for (const Move legal : legalMoves(each)) {
                const auto exchange = exchangeAfter(each, legal);
                if (!exchange)
                    continue;
                Points balance = gainOf(each, legal);
                Position at = each.after(legal);
                for (const Move capture : capturesCounted(*exchange, each, legal)) {
                    QVERIFY(legalMoves(at).contains(capture));
                    balance += (at.sideToMove() == each.sideToMove() ? 1 : -1) * gainOf(at, capture);
                    at.play(capture);
                }
                QCOMPARE(balance, exchange->balance);
            }
        });
    }

    void exchanges_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("played");
        QTest::addColumn<int>("balance");
        QTest::addColumn<QString>("sentence");
        QTest::newRow("hangs")
            << "7k/8/4p3/8/8/2N5/8/K7 w"
            << "Nd5" << -3
            << "The pawn on e6 could take your knight on d5, and nothing could take back: you lose 3 points.";
        QTest::newRow("trades")
            << "7k/8/5n2/8/4P3/2N5/8/K7 w"
            << "Nd5" << 0
            << "The knight on f6 could take your knight on d5, and the pawn on e4 could take back: an even trade.";
        QTest::newRow("wins")
            << "7k/8/4p3/3r4/8/2N5/8/K7 w"
            << "Nxd5" << 2
            << "You take the rook on d5, the pawn on e6 could take your knight on d5, and nothing could take back: in all you win 2 points.";
        QTest::newRow("battery")
            << "3r3k/3r4/8/8/8/8/3R4/K2R4 w"
            << "Rd5" << -5
            << "The rook on d7 could take your rook on d5, the rook on d1 could take back, and the rook on d8 could then take your rook: you lose 5 points.";
        QTest::newRow("too dear to take back")
            << "3r3k/8/4p3/8/8/2N5/8/K2Q4 w"
            << "Nd5" << -3 << "and taking back would cost you more: you lose 3 points.";
        QTest::newRow("smothered mate")
            << "5r1k/6pp/7N/3Q4/8/8/8/K7 w"
            << "Qg8+" << -7
            << "The rook on f8 could take your queen on g8, but then you could force checkmate.";
        QTest::newRow("mate in eight") << "rn3rk1/pbppq1pp/1p2pb2/4N2Q/3PN3/3B4/PPP2PPP/R3K2R w KQ"
                                       << "Qxh7+" << -8 << "force checkmate.";
        QTest::newRow("taken with mate") << "4r2k/8/8/8/8/8/5PPP/R5K1 w"
                                         << "Re1" << -5 << "and that would be checkmate.";
        QTest::newRow("pinned defender") << "4r2k/8/5n2/8/4P3/2N5/8/4K3 w"
                                         << "Nd5" << -3 << "nothing could take back";
        QTest::newRow("en passant") << "7k/8/8/8/3p4/8/4P3/K7 w"
                                    << "e4" << -1 << "en passant";
    }
    void exchanges() {
        QFETCH(QString, fen);
        QFETCH(QString, played);
        QFETCH(QString, sentence);
        const Position start = position(fen);
        const Move made = move(start, played);
        const Exchange exchange = exchangeAfter(start, made).value();
        QTEST(exchange.balance, "balance");
        QCOMPARE(sightOf(start, made.from()).losing.has(made.to()), exchange.balance < 0);
        QVERIFY2(q(describe(exchange, start, made)).contains(sentence),
                 describe(exchange, start, made).c_str());
    }
};

SIGHTLINE_SUITE(SightTest)
#include "SightTest.moc"
