#include "tests/support/Chess.h"

#include "chess/sight/ThreatMap.h"

class ThreatMapTest : public QObject {
    Q_OBJECT

private slots:
    void threats_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("sentence");
        const char* nothing = "Black threatens no mate in one, winning capture or fork.";
        QTest::newRow("mate") << "3r2k1/8/8/8/8/8/5PPP/6K1 w"
                              << "Black threatens checkmate with Rd1#.";
        QTest::newRow("capture") << "3r2k1/8/8/8/3N4/7P/6P1/6K1 w"
                                 << "Black threatens to win material by taking the knight on d4.";
        QTest::newRow("defended") << "3r2k1/8/8/8/3N4/4P2P/6P1/6K1 w" << nothing;
        QTest::newRow("fork") << "6k1/8/8/8/1n6/8/8/R3K3 w"
                              << "Black threatens Nc2+, a fork of the rook on a1 and the king on e1.";
        QTest::newRow("fork square covered") << "6k1/8/8/8/1n6/8/8/RB2K3 w" << nothing;
        QTest::newRow("fork met with check") << "6k1/8/8/1n6/8/8/4R3/1R5K w" << nothing;
        QTest::newRow("pinned attacker") << "6k1/5n2/8/4N3/8/8/B7/6K1 w" << nothing;
        QTest::newRow("in check") << "6k1/8/8/8/8/8/8/r3K3 w"
                                  << "White is in check from the rook on a1.";
    }
    void threats() {
        QFETCH(QString, fen);
        QTEST(q(describeThreats(position(fen), threatMapOf(position(fen)).threats)), "sentence");
    }

    void hangingAndPinned() {
        const ThreatMap map = threatMapOf(position("3qk3/8/5n2/6B1/1b6/P1N5/1P6/4K3 w"));
        QCOMPARE(names(map.hanging), "b4");
        QStringList pins;
        for (const Pin& pin : map.pins)
            pins << q(pin.pinner.name() + pin.pinned.name() + pin.behind.name());
        QCOMPARE(pins, (QStringList{"b4c3e1", "g5f6d8"}));
    }

    void agreesWithTheRules() {
        forRandomPositions(5000, 11, [](const Position& each) {
            const ThreatMap map = threatMapOf(each);
            for (const Color side : bothColors)
                for (const Square square : Bitboard::all())
                    QCOMPARE(map.control[side][square], each.attackersOf(square, side).count());
            for (const Threat& threat : map.threats) {
                QVERIFY(legalMoves(each.after({})).contains(threat.move));
                QCOMPARE(isCheckmate(each.after({}).after(threat.move)), threat.kind == Threat::Kind::Mate);
            }
        });
    }
};

SIGHTLINE_SUITE(ThreatMapTest)
#include "ThreatMapTest.moc"
