#include "Console.h"
#include "chess/rules/Chess960.h"
#include "engine/search/Book.h"
#include "engine/search/Engine.h"

#include <QDataStream>

using engine::GameLine;

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void aSearchByNodesRepeatsAndMarksWhatItCutShort() {
        const QString game = "ucinewgame; position startpos moves e2e4 e7e5 g1f3 d7d6 f1c4 c8g4 b1c3 g7g6; ";
        Console engine("uci; setoption name Hash value 1");
        const auto lastLine = [&](const QString& before, int nodes) {
            QString line = engine.ask(before + "go nodes " + QString::number(nodes), "^bestmove").end()[-2];
            return line.remove(QRegularExpression(" nps \\d+ time \\d+"));
        };
        const QString first = lastLine(game, 5000);
        lastLine("position startpos; ", 3000);
        QCOMPARE(lastLine(game, 5000), first);

        // Here the best move changes late.
        const QString sharp =
            "ucinewgame; position fen r1b1kb1r/3q1ppp/pBp1pn2/8/Np3P2/5B2/PPP3PP/R2Q1RK1 w kq; ";
        int bounds = 0;
        for (int nodes = 1500; nodes < 12'000; nodes += 512) {
            const QString line = lastLine(sharp, nodes);
            const bool isBound = line.contains(" lowerbound ");
            bounds += isBound;
            QVERIFY2(isBound || line.section(" pv ", 1).count(' ') >= 2, qPrintable(line));
        }
        QCOMPARE_GT(bounds, 0);
    }

    void findsTheMove_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("best");
        QTest::addColumn<QString>("score");
        QTest::newRow("Morphy's queen sacrifice") << "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k"
                                                  << "b3b8"
                                                  << "mate 2";
        QTest::newRow("a smothered mate") << "r6k/6pp/8/6N1/2Q5/8/6PP/7K w"
                                          << "g5f7"
                                          << "mate 4";
        QTest::newRow("an underpromotion") << "6nr/5Ppk/6pp/8/8/8/8/K7 w"
                                           << "f7f8n"
                                           << "mate 1";
        QTest::newRow("being mated") << "7k/8/6K1/8/8/8/8/R7 b"
                                     << "h8g8"
                                     << "mate -1";
        QTest::newRow("mate beats fifty moves") << "6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80"
                                                << "a1a8"
                                                << "mate 1";
        QTest::newRow("perpetual check") << "6k1/6p1/8/7Q/8/1q6/rr4PP/7K w"
                                         << "h5e8"
                                         << "cp 0";
    }
    void findsTheMove() {
        QFETCH(QString, fen);
        QFETCH(QString, best);
        QFETCH(QString, score);
        const QStringList lines = Console().ask("position fen " + fen + "; go nodes 300000", "^bestmove");
        QCOMPARE(lines.last().section(' ', 1, 1), best);
        QVERIFY2(lines.end()[-2].contains("score " + score + " "), qPrintable(lines.end()[-2]));
    }

    void matesABareKing_data() {
        QTest::addColumn<QString>("fen");
        QTest::newRow("queen") << "8/8/8/4k3/8/8/8/KQ6 w";
        QTest::newRow("rook") << "8/8/8/4k3/8/8/8/KR6 w";
        QTest::newRow("rook, for Black") << "kr6/8/8/8/4K3/8/8/8 b";
        QTest::newRow("two bishops") << "8/8/8/4k3/8/8/8/KBB5 w";
        QTest::newRow("bishop and knight") << "8/8/8/4k3/8/8/8/KBN5 w";
    }
    void matesABareKing() {
        QFETCH(QString, fen);
        Console engine("uci");
        GameLine game(position(fen));
        QCOMPARE(playOut(game, [&] { return engine.bestMove(game, "nodes 30000"); }), Status::Checkmate);
    }

    void everyLineIsLegalWithSeveralThreads() {
        Console engine(
            "uci; setoption name Threads value 3; setoption name MultiPV value 2; setoption name UCI_Chess960 value true");
        int seen = 0;
        forRandomPositions(1200, 2, [&](const Position& start) {
            if (++seen % 40 != 0 || legalMoves(start).empty())
                return;
            const QStringList lines =
                engine.ask("position fen " + q(fenOf(start)) + "; go depth 6", "^bestmove").filter(" pv ");
            QVERIFY(!lines.isEmpty());
            for (const QString& line : lines) {
                Position reached = start;
                for (const QString& text : line.section(" pv ", 1).split(' '))
                    reached.play(move(reached, text));
            }
        });
    }

    void playsAWholeGameOfChess960() {
        Console engine("uci; setoption name UCI_Chess960 value true");
        GameLine game(*Position::from(chess960Setup(77)));
        const auto choose = [&] {
            return engine.bestMove(game, game.plies() % 2 == 0 ? "depth 7" : "depth 1");
        };
        QCOMPARE(playOut(game, choose), Status::Checkmate);
        QCOMPARE(game.position().sideToMove(), Color::Black);
    }

    void theBenchmarkRepeatsItself() {
        const auto signature = [](const QString& depth) {
            return Console({}, {"bench", depth}).finish().value(0).section(' ', 0, 0).toInt();
        };
        QCOMPARE(signature("5"), signature("5"));
        QVERIFY(signature("6") > signature("4"));
    }

    void playsOnlyLegalMovesFromABook() {
        const QString fen = "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq";
        QByteArray bytes;
        QDataStream book(&bytes, QIODevice::WriteOnly);
        const auto add = [&](const QString& from, const QString& to, quint16 weight) {
            book << quint64{engine::polyglotKey(position(fen))}
                 << static_cast<quint16>(square(from).index() << 6 | square(to).index()) << weight
                 << quint32{0};
        };
        add("a1", "a8", 60000);
        add("e1", "a1", 1);
        add("a2", "a3", 0);
        const QTemporaryDir folder;
        writeBytes(folder.filePath("my book.bin"), bytes);
        Console engine("uci; setoption name OwnBook value true; setoption name BookFile value " +
                       folder.filePath("my book.bin"));
        QCOMPARE(engine.bestMove(GameLine(position(fen)), "wtime 9999999 btime 9999999"),
                 move(position(fen), "O-O-O"));
        QCOMPARE(engine.bestMove(GameLine(position(mateInOne)), "depth 2"), move(position(mateInOne), "Ra8"));
    }

    void readsDebiansBook() {
        QVERIFY2(engine::isBook(engine::Settings().bookFile), "gnuchess-book is not installed");
        const QStringList lines = Console("xboard").ask("force; e4; c5; bk", "^$");
        QVERIFY2(lines.first().startsWith(" Nf3 "), qPrintable(lines.first()));
    }
};

SIGHTLINE_SUITE(SearchTest)
#include "SearchTest.moc"
