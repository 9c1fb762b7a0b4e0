#include "data/text/SpokenForm.h"
#include "tests/support/Chess.h"

class SpokenFormTest : public QObject {
    Q_OBJECT

private slots:
    void isInWords_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("spoken");
        QTest::newRow("a move") << "Ne4 is better."
                                << "knight to E4 is better.";
        QTest::newRow("a capture with check") << "Try 12... Rfxd1+ now"
                                              << "Try rook takes on D1, with check now.";
        QTest::newRow("a pawn") << "exd8=Q#"
                                << "pawn takes on D8, becoming a queen, with checkmate.";
        QTest::newRow("a figurine") << "♞f6 or ♗b5"
                                    << "knight to F6 or bishop to B5.";
        QTest::newRow("castling") << "Try O-O-O!"
                                  << "Try castling!";
        QTest::newRow("a piece's square") << "The bishop on a5 attacks e1."
                                          << "The bishop attacks E1.";
        QTest::newRow("a hint") << "Play Nf3. It threatens checkmate on g5."
                                << "Follow the arrow. It threatens checkmate there.";
        QTest::newRow("a refusal")
            << "A king cannot go from e1 to e3. Your pawn on a2 cannot go as far as a5."
            << "A king cannot go over there. Your pawn cannot go that far.";
        QTest::newRow("a move is no square") << "Play Milo. The reply to e8=Q"
                                             << "Play Milo. The reply to E8, becoming a queen.";
        QTest::newRow("no move") << "Be2x4 has 64 squares"
                                 << "Be2x4 has 64 squares.";
        QTest::newRow("lines and signs") << "Pip wins\nGame ▸ Resign…\n"
                                         << "Pip wins. Game, Resign.";
    }
    void isInWords() {
        QFETCH(QString, text);
        QTEST(spokenForm(text), "spoken");
    }
};

SIGHTLINE_SUITE(SpokenFormTest)
#include "SpokenFormTest.moc"
