#include "engine/search/Evaluation.h"
#include "Console.h"
#include "engine/search/Book.h"
#include "engine/search/StaticExchange.h"
#include "engine/search/TranspositionTable.h"

using namespace sightline::engine;

namespace {

Position withColoursSwapped(const Position& position) {
    const auto flipped = [](Square square) { return Square(square.file(), 7 - square.rank()); };
    Setup setup{{}, !position.sideToMove()};
    setup.variant = position.variant();
    for (const Square square : position.occupied())
        setup.placement[flipped(square)] = {!position.at(square).color(), position.at(square).type()};
    for (const Square rook : position.castlingRooks())
        setup.castlingRooks |= flipped(rook);
    return *Position::from(setup);
}

} // namespace

/// The parts that judge one position without a search.
class EvaluationTest : public QObject {
    Q_OBJECT

private slots:
    void favoursNeitherColour() {
        forRandomPositions(5000, 1, [](const Position& position) {
            QCOMPARE(evaluate(withColoursSwapped(position)), evaluate(position));
        });
    }

    void knowsEndings_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<bool>("wins");
        QTest::newRow("two knights") << "8/8/4k3/8/8/2NN4/4K3/8 w" << false;
        QTest::newRow("bishop and knight") << "8/8/4k3/8/8/2NB4/4K3/8 w" << true;
        QTest::newRow("the wrong bishop") << "7k/8/8/7P/8/3B4/4K3/8 w" << false;
        QTest::newRow("the right bishop") << "7k/8/8/7P/8/4B3/4K3/8 w" << true;
        QTest::newRow("rook against bishop") << "8/8/3bk3/8/8/3R4/4K3/8 w" << false;
        QTest::newRow("queen against rook") << "8/8/2r1k3/8/8/3Q4/4K3/8 w" << true;
    }
    void knowsEndings() {
        QFETCH(QString, fen);
        QFETCH(bool, wins);
        const Score score = evaluate(position(fen));
        QVERIFY2(wins ? score > 250 : std::abs(score) < 100, qPrintable(QString::number(score)));
    }

    void countsExchanges_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("played");
        QTest::addColumn<int>("gain");
        QTest::newRow("a free pawn") << "4k3/8/8/3p4/8/8/8/3RK3 w"
                                     << "Rxd5" << 100;
        QTest::newRow("a guarded pawn") << "4k3/8/4p3/3p4/8/8/8/3RK3 w"
                                        << "Rxd5" << -400;
        QTest::newRow("a battery") << "3rk3/8/8/3p4/8/8/3R4/3RK3 w"
                                   << "Rxd5" << 100;
        QTest::newRow("the king may not take") << "8/8/4k3/3p4/8/8/3R4/3RK3 w"
                                               << "Rxd5" << 100;
        QTest::newRow("the queen had better not") << "3qk3/8/8/3p4/8/2N5/8/3RK3 w"
                                                  << "Nxd5" << 100;
        QTest::newRow("en passant") << "4k3/2p5/8/3pP3/8/8/8/4K3 w - d6"
                                    << "exd6" << 0;
        QTest::newRow("a quiet blunder") << "4k3/8/4p3/8/8/2N5/8/4K3 w"
                                         << "Nd5" << -320;
    }
    void countsExchanges() {
        QFETCH(QString, fen);
        QFETCH(QString, played);
        QFETCH(int, gain);
        const Position before = position(fen);
        QVERIFY(exchangeYields(before, move(before, played), gain));
        QVERIFY(!exchangeYields(before, move(before, played), gain + 1));
    }

    void theTableCountsMatesFromThePosition() {
        TranspositionTable table(1);
        const PositionKey key = Position::initial().key();
        table.store(key, 4, {Move(), matedAt(7), 0, 3, Bound::Exact});
        QCOMPARE(table.find(key, 10).value_or(Finding()).score, matedAt(13));
        table.clear();
        QVERIFY(!table.find(key, 10));
    }

    // The examples in the description of the Polyglot format.
    void polyglotKeys_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("key");
        QTest::newRow("the start") << ""
                                   << "463b96181691fc9c";
        QTest::newRow("Black to move") << "e4"
                                       << "823c9b50fd114196";
        QTest::newRow("en passant") << "e4 d5 e5 f5"
                                    << "22a48b5a8e47ff78";
        QTest::newRow("no castling") << "e4 d5 e5 f5 Ke2 Kf7"
                                     << "fdd303c946bdd9";
        QTest::newRow("one right lost") << "a4 b5 h4 b4 c4 bxc3 Ra3"
                                        << "5c3f9b829b279560";
    }
    void polyglotKeys() {
        QFETCH(QString, moves);
        QFETCH(QString, key);
        QCOMPARE(QString::number(polyglotKey(position({}, moves)), 16), key);
    }
};

SIGHTLINE_SUITE(EvaluationTest)
#include "EvaluationTest.moc"
