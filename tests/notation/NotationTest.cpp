#include "tests/support/Chess.h"

#include <QRegularExpression>

class NotationTest : public QObject {
    Q_OBJECT

private slots:
    void looseFen_data() {
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("meant");
        QTest::newRow("no counters") << "3k4/8/8/8/8/8/8/R3K3 w Q -"
                                     << "3k4/8/8/8/8/8/8/R3K3 w Q - 0 1";
        QTest::newRow("stale rights") << "r2k4/8/8/8/8/8/8/R3K3 b KQkq - 2 9"
                                      << "r2k4/8/8/8/8/8/8/R3K3 b Q - 2 9";
        QTest::newRow("stale passant") << "3k4/8/8/8/8/8/8/R3K3 w - c6 0 1"
                                       << "3k4/8/8/8/8/8/8/R3K3 w - - 0 1";
        QTest::newRow("real passant") << "3k4/8/8/1Pp5/8/8/8/4K3 w - c6 0 2"
                                      << "3k4/8/8/1Pp5/8/8/8/4K3 w - c6 0 2";
        QTest::newRow("inner rook") << "3k4/8/8/8/8/8/8/1K2R2R w E - 0 1"
                                    << "3k4/8/8/8/8/8/8/1K2R2R w E - 0 1";
        QTest::newRow("outer rook") << "3k4/8/8/8/8/8/8/1K2R2R w H - 0 1"
                                    << "3k4/8/8/8/8/8/8/1K2R2R w H - 0 1";
        QTest::newRow("typography") << " 3k4/8/8/8/8/8/8/R3K3\u00A0w – – 0 0\n"
                                    << "3k4/8/8/8/8/8/8/R3K3 w - - 0 1";
    }
    void looseFen() {
        QFETCH(QString, written);
        QTEST(q(fenOf(position(written))), "meant");
    }

    void refusedFen_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no king") << "3k4/8/8/8/8/8/8/R7 w"
                                 << "White has no king";
        QTest::newRow("two kings") << "k2k4/8/8/8/8/8/8/K7 w"
                                   << "Black has more than one king";
        QTest::newRow("pawn") << "3k4/8/8/8/8/8/8/K5p1 w"
                              << "pawn on g1";
        QTest::newRow("waiting side") << "3k4/8/8/8/8/8/8/K2R4 w"
                                      << "Black is in check";
        QTest::newRow("nine pawns") << "3k4/8/8/8/8/P7/PPPPPPPP/K7 w"
                                    << "eight pawns";
        QTest::newRow("short rank") << "3k4/8/8/8/7/8/8/K7 w"
                                    << "rank 4";
        QTest::newRow("no side") << "3k4/8/8/8/8/8/8/K7 x"
                                 << "side to move";
        QTest::newRow("counter") << "3k4/8/8/8/8/8/8/K7 w - - 99999999999 1"
                                 << "99999999999";
    }
    void refusedFen() {
        QFETCH(QString, fen);
        QFETCH(QString, cause);
        const auto read = readFen(fen.toStdString());
        QVERIFY(!read);
        QVERIFY2(q(read.error().message).contains(cause), read.error().message.c_str());
    }

    void aBoardAloneHasWhiteToMoveIfItCan() {
        QCOMPARE(q(fenOf(position("3k4/8/8/8/8/8/8/KR6"))), "3k4/8/8/8/8/8/8/KR6 w - - 0 1");
        QCOMPARE(q(fenOf(position("3k4/8/8/8/8/8/8/K2R4"))), "3k4/8/8/8/8/8/8/K2R4 b - - 0 1");
    }

    void everyNotationReadsBack() {
        forRandomPositions(4000, 3, [](const Position& each) {
            QCOMPARE(readFen(fenOf(each), each.variant())->key(), each.key());
            for (const Move legal : legalMoves(each)) {
                QVERIFY(*readMove(each, uciOf(legal, each.variant())) == legal);
                for (const Notation notation :
                     {Notation::San, Notation::Figurines, Notation::Long, Notation::Old})
                    QVERIFY(*readMove(each, notate(each, legal, notation)) == legal);
            }
        });
    }

    void spellings_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("san");
        const QList<QStringList> rows{{"O-O", "0-0", "o-o", "OO", "O–O", "e1g1", "e1h1", "Ke1-g1"},
                                      {"a8=Q+", "a8Q", "a8q", "a8(Q)", "a8/Q", "a7-a8=Qch", "a8=♕"},
                                      {"exf6", "exf6 e.p.", "ef6", "ef", "e5:f6", "exf6ep", "E5F6"},
                                      {"Ncd4", "ncd4", "N2d4", "♘c2–d4", "12. Ncd4!?", "NCD4"},
                                      {"bxc4", "bc4", "b3c4"},
                                      {"Bxc4", "bfc4", "B:c4", "f1c4"},
                                      {"Bg2", "bg2"}};
        for (const QStringList& row : rows)
            for (const QString& typed : row)
                QTest::newRow(qUtf8Printable(typed)) << typed << row.front();
    }
    void spellings() {
        QFETCH(QString, typed);
        const Position start = position(typed.contains(QRegularExpression("^[0oO]|e1"))
                                            ? "4k3/8/8/8/8/8/8/4K2R w K"
                                            : "4k3/P7/8/4Pp2/2p5/1P3N2/2N5/4KB2 w - f6");
        QTEST(q(sanOf(start, move(start, typed))), "san");
    }

    void refusedMoves() {
        const Position start = position("4k3/P7/8/8/8/5N2/2N5/4K3 w");
        QCOMPARE(readMove(start, "Nd4").error(), MoveError::Ambiguous);
        QVERIFY(q(describe(MoveError::Ambiguous, start, "Nd4")).contains("Ncd4 or Nfd4"));
        QCOMPARE(readMove(start, "a8").error(), MoveError::PromotionMissing);
        QCOMPARE(readMove(start, "Nf5").error(), MoveError::Illegal);
        for (const char* text : {"", "Sd4", "Dd4", "a9", "a8=K", "--", "xd4", "hello"})
            QCOMPARE(readMove(start, text).error(), MoveError::Unreadable);
    }

    void styles() {
        const Position start = position("", "e4 e5 f4 exf4 Bc4");
        const Move check = move(start, "Qh4");
        QCOMPARE(q(notate(start, check, Notation::Old)), "Qh4ch");
        QCOMPARE(q(notate(start, check, Notation::Long)), "Qd8-h4+");
        QCOMPARE(q(notate(start, check, Notation::Figurines)), "♕h4+");
    }

    void words_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("sentence");
        QTest::newRow("capture") << "e4 b5 Bc4 a6 Bxb5"
                                 << "White's bishop takes the pawn on b5; c4 is cleared";
        QTest::newRow("check") << "f4 e6 a3 Qh4"
                               << "Black's queen moves to h4, with check; d8 is cleared";
        QTest::newRow("en passant")
            << "a4 h6 a5 b5 axb6"
            << "White's pawn takes the pawn on b5 en passant and lands on b6; a5 and b5 are cleared";
        QTest::newRow("castling") << "g3 a6 Bg2 a5 Nf3 a4 O-O"
                                  << "White castles kingside: king to g1, rook to f1; e1 and h1 are cleared";
        QTest::newRow("promotion")
            << "h4 g5 hxg5 a6 g6 a5 gxh7 a4 hxg8=N"
            << "White's pawn takes the knight on g8 and becomes a knight; h7 is cleared";
    }
    void words() {
        QFETCH(QString, moves);
        const Position before = position("", moves.section(' ', 0, -2));
        QTEST(q(moveInWords(before, move(before, moves.section(' ', -1)))), "sentence");
    }
};

SIGHTLINE_SUITE(NotationTest)
#include "NotationTest.moc"
