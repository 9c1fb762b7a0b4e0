#include "tests/support/Chess.h"

#include "chess/sight/DangerWords.h"
#include "chess/sight/Sight.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/ForcingSearch.h"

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
        row("uncovers the queen", "rn1qkbnr/ppp2ppp/3p4/4p3/2B1P1b1/5N2/PPPP1PPP/RNBQK2R w KQkq", "f3",
            "d4 e5 g1 g5 h4||d4 e5 g1 g5 h4");
        row("drops a guard", "3r2k1/5ppp/8/8/3N4/8/5PPP/3R2K1 w", "d1",
            "a1 b1 c1 d2 d3 e1 f1|d2 d3 e1|a1 b1 c1 f1");
        row("leaves a knight hanging", "6k1/5ppp/8/4p3/3N4/8/5PPP/6K1 w", "h2", "h3 h4||h3 h4");
        row("leaves only a pawn", "3r2k1/5ppp/8/8/3P4/8/5PPP/5K2 w", "h2", "h3 h4|h3 h4|");
        row("allows mate", "4r1k1/5ppp/8/8/8/8/P4PPP/6K1 w", "a2", "a3 a4||a3 a4");
        row("no move stops mate", "8/8/8/8/8/1k5r/7P/K7 w", "a1", "b1|b1|a2 b2");
    }
    void colours() {
        QFETCH(QString, fen);
        QFETCH(QString, from);
        const Sight sight = sightOf(position(fen), square(from));
        QTEST(names(sight.legal) + '|' + names(sight.safe) + '|' + names(sight.threatened), "blueGreenRed");
    }

    void everyRedSquareHasAReplyThatShowsWhy() {
        int lossesElsewhere = 0;
        forRandomPositions(isSanitized ? 100 : 600, 4, [&](const Position& each) {
            Dangers dangers(each);
            for (const Move legal : legalMoves(each)) {
                const Position after = each.after(legal);
                const auto danger = dangers.of(legal);
                const bool isRed = danger && danger->shade != Danger::Shade::Green;
                const auto takesMover = [&](Move reply) {
                    return after.captured(reply) && reply.captureSquare() == legal.destination();
                };
                const bool capturable = std::ranges::any_of(legalMoves(after), takesMover);
                QVERIFY(isRed || !capturable);
                if (!danger)
                    continue;
                Position now = after;
                for (const Move next : danger->line) {
                    QVERIFY(legalMoves(now).contains(next));
                    now.play(next);
                }
                const Points lost =
                    materialLead(each, each.sideToMove()) - materialLead(now, each.sideToMove());
                if (danger->mates())
                    QVERIFY(isCheckmate(now) && now.sideToMove() == each.sideToMove());
                else if (danger->shade == Danger::Shade::StrongRed)
                    QVERIFY2(lost >= (capturable ? 1 : seriousLoss), fenOf(after).c_str());
                lossesElsewhere += isRed && !capturable ? 1 : 0;
            }
        });
        QVERIFY(lossesElsewhere > 50);
    }

    void aLossIsCalledUnavoidableOnlyWhereThatIsProved_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("isProved");
        QTest::newRow("a fork with check") << "8/6kp/4N1p1/2r5/8/8/4K3/8 b"
                                           << "Kf6" << true;
        QTest::newRow("checks lead out") << "3k3r/2p2p1p/3b1n2/6p1/2Q2B1q/5P1P/P1P1NP2/5RK1 w"
                                         << "Qxf7" << false;
        QTest::newRow("too many captures") << "3r3r/1k2bN2/p3p2p/Qp6/3qp3/7P/5PP1/1R3RK1 b"
                                           << "Rdf8" << false;
    }
    void aLossIsCalledUnavoidableOnlyWhereThatIsProved() {
        QFETCH(QString, fen);
        QFETCH(QString, text);
        QFETCH(bool, isProved);
        const Position start = position(fen);
        const Move made = move(start, text);
        const Danger danger = Dangers(start).of(made).value();
        QCOMPARE(danger.shade, isProved ? Danger::Shade::Green : Danger::Shade::LightRed);
        QCOMPARE(describe(danger, start, made).starts_with("No move avoids"), isProved);
        QCOMPARE(sightOf(start, made.from()).leastLoss.has(made.to()), isProved);
    }

    void someMoveIsNeverStrongRed() {
        forRandomPositions(isSanitized ? 300 : 1500, 5, [](const Position& each) {
            Dangers dangers(each);
            const MoveList moves = legalMoves(each);
            const auto isBlamed = [&](Move legal) {
                const auto danger = dangers.of(legal);
                return danger && danger->shade == Danger::Shade::StrongRed;
            };
            QVERIFY2(moves.empty() || !std::ranges::all_of(moves, isBlamed), fenOf(each).c_str());
        });
    }

    void dangers_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("played");
        QTest::addColumn<QString>("shadeAndSentence");
        const auto row = [](const char* name, const char* fen, const char* played, const char* said) {
            QTest::newRow(name) << fen << played << said;
        };
        const char* pinned = "rn1qkbnr/ppp2ppp/3p4/4p3/2B1P1b1/5N2/PPPP1PPP/RNBQK2R w KQkq";
        row("the queen behind", pinned, "Ng1", "strong: Then the bishop takes your queen.");
        row("the greater loss is told", pinned, "Nd4", "strong: Then the bishop takes your queen.");
        const char* forked = "6k1/5pp1/7p/8/8/4n3/5PPP/3Q1RK1 w";
        row("the forker can be taken", forked, "Qd2", "strong: Then the knight takes your rook.");
        forked = "5rk1/5ppp/8/8/8/8/2n2PPP/R3Q1K1 w";
        row("leaving the queen", forked, "Rb1", "strong: Then the knight takes your queen.");
        row("giving the rook", forked, "Qd1",
            "green: No move avoids a loss here. Then the knight takes your rook.");
        row("mate", "4r1k1/5ppp/8/8/8/8/P4PPP/6K1 w", "a3", "strong: Then the rook gives checkmate on e1.");
        row("promotion", "6k1/8/8/8/8/8/p5PP/3R2K1 w", "Rd2", "strong: Then the pawn becomes a queen.");
        row("an in-between check", "6k1/6pp/8/4p3/3N4/8/5PPP/3B2K1 w", "Bb3+", "");
        row("a sound counter-attack", "6k1/p4p1p/8/1r4p1/7N/6PP/P4PK1/8 w", "a4",
            "green: If the pawn takes your knight, you can take the rook in return.");
        row("an even counter-attack", "6k1/p4p1p/8/1n4p1/7N/8/P4PPP/6K1 w", "a4",
            "light: If the pawn takes your knight, you can take the knight in return.");
        row("a counter-attack that a check escapes", "6k1/p4p1p/8/1r4p1/7N/7P/P4PP1/6K1 w", "a4",
            "strong: Then the rook gives check, and in the end you lose 3 points.");
    }
    void dangers() {
        QFETCH(QString, fen);
        QFETCH(QString, played);
        const Position start = position(fen);
        const Move made = move(start, played);
        const auto danger = Dangers(start).of(made);
        const QStringList shades{"green", "light", "strong"};
        QTEST(danger ? shades[static_cast<int>(danger->shade)] + ": " + q(describe(*danger, start, made))
                     : "",
              "shadeAndSentence");
    }

    void aDangerThatAllSquaresShareIsKnownAtOnce() {
        const Position start = position("", "e4 e5 Nf3 d6 Bc4 Bg4");
        const Move reply = sightOf(start, "f3"_sq).commonReply.value();
        QCOMPARE(q(describeCommonDanger(start, move(start, "Ng1"), reply)),
                 "Wherever this piece goes, the bishop takes your queen.");
        QVERIFY(!sightOf(start, "c4"_sq).commonReply);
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
            << "Qg8+" << matePoints
            << "The rook on f8 could take your queen on g8, but then you could force checkmate.";
        QTest::newRow("mate in eight") << "rn3rk1/pbppq1pp/1p2pb2/4N2Q/3PN3/3B4/PPP2PPP/R3K2R w KQ"
                                       << "Qxh7+" << -5 << "force checkmate.";
        QTest::newRow("taken with mate") << "4r2k/8/8/8/8/8/5PPP/R5K1 w"
                                         << "Re1" << -matePoints << "Then the rook gives checkmate on e1.";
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
        const Danger danger = Dangers(start).of(made).value();
        QTEST(-danger.loss, "balance");
        QCOMPARE(sightOf(start, made.from()).losing.has(made.to()), danger.loss > 0);
        QVERIFY2(q(describe(danger, start, made)).contains(sentence), describe(danger, start, made).c_str());
    }
};

SIGHTLINE_SUITE(SightTest)
#include "SightTest.moc"
