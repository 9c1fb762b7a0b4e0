#include "Console.h"
#include "engine/search/Levels.h"

class UciTest : public QObject {
    Q_OBJECT

private slots:
    void explainsItself() {
        QVERIFY(Console({}, {"--version"}).finish().value(0).startsWith("sightline-engine "));
        QVERIFY(Console({}, {"--help"}).finish().value(0).startsWith("Usage: "));
        Console engine;
        const QStringList lines = engine.ask("uci", "^uciok$");
        QVERIFY(
            lines.contains(QString("option name Level type spin default %1 min 1 max %1").arg(levelCount)));
        for (const QString name : {"Hash", "Threads", "MultiPV", "UCI_Chess960", "OwnBook", "BookFile"})
            QCOMPARE(lines.filter("option name " + name + " type").size(), 1);
        QCOMPARE(engine.ask("help; isready", "^readyok$").filter("ponderhit").size(), 1);
    }

    void badInputChangesNothing_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("reason");
        QTest::newRow("an unknown command") << "frobnicate"
                                            << "unknown command";
        QTest::newRow("control characters") << QString("\x01\x1b[2J\u00e9") << "unknown command";
        QTest::newRow("an illegal move") << "position startpos moves e2e4 e2e4"
                                         << "illegal move e2e4";
        QTest::newRow("no kings") << "position fen 8/8/8/8/8/8/8/8 w - - 0 1"
                                  << "illegal position";
        QTest::newRow("no position") << "position"
                                     << "startpos or fen";
        QTest::newRow("an unknown option") << "setoption name Colour value red"
                                           << "unknown option";
        QTest::newRow("no option") << "setoption"
                                   << "unknown option";
        QTest::newRow("out of range") << "setoption name Level value 0"
                                      << "not a number from 1";
        QTest::newRow("too much memory") << "setoption name Hash value 99999999999"
                                         << "not a number from 1";
        QTest::newRow("not a switch") << "setoption name OwnBook value maybe"
                                      << "neither true nor false";
        QTest::newRow("a folder as book") << "setoption name BookFile value ."
                                          << "not a Polyglot book";
        QTest::newRow("an endless line") << "position startpos" + QString(1'000'000, ' ') << "line too long";
    }
    void badInputChangesNothing() {
        QFETCH(QString, line);
        QFETCH(QString, reason);
        Console engine("position fen " + mateInOne);
        const QStringList lines = engine.ask(line + "; isready", "^readyok$");
        QCOMPARE(lines.size(), 2);
        QVERIFY2(lines.first().startsWith("info string Error (") && lines.first().contains(reason),
                 qPrintable(lines.first()));
        QVERIFY(lines.first().contains(QRegularExpression("^[ -~]{1,300}$")));
        QCOMPARE(engine.answer("go depth 3", "^bestmove"), "bestmove a1a8");
    }

    void unknownWordsAreSkipped_data() {
        QTest::addColumn<QString>("commands");
        const QString mate = "position fen " + mateInOne;
        for (const QString& commands :
             QStringList{"help; what; uci; " + mate + "; go depth 2", "now " + mate + "; please go depth 2",
                         mate + "; go deeply depth 2", mate + "; go depth nodes 5000", mate + "; go depth x",
                         mate + "; go depth 2 searchmoves a1b2 a1a8",
                         "position at fen " + mateInOne + " moves none; go depth 2"})
            QTest::newRow(qPrintable(commands)) << commands;
    }
    void unknownWordsAreSkipped() {
        QFETCH(QString, commands);
        QCOMPARE(Console().answer(commands, "^bestmove"), "bestmove a1a8");
    }

    void answers_data() {
        QTest::addColumn<QString>("commands");
        QTest::addColumn<QString>("best");
        const QString castling = "position fen 4k3/8/8/8/8/8/8/4K2R w K; go depth 2 searchmoves ";
        const QString mate = "position fen " + mateInOne;
        QTest::newRow("mated") << mate + " moves a1a8; go depth 3"
                               << "0000";
        QTest::newRow("stalemated") << "position fen 7k/5Q2/8/8/8/8/8/K7 b; go movetime 5"
                                    << "0000";
        QTest::newRow("castling") << castling + "e1g1"
                                  << "e1g1";
        QTest::newRow("castling in Chess960")
            << "setoption name UCI_Chess960 value true; " + castling + "e1h1"
            << "e1h1";
        QTest::newRow("no time left") << mate + "; go wtime -20 btime 0"
                                      << "a1a8";
        QTest::newRow("the last move of a period") << mate + "; go wtime 100 btime 100 movestogo 1"
                                                   << "a1a8";
        QTest::newRow("one node") << mate + "; go nodes 1"
                                  << "a1a8";
        QTest::newRow("a mate search") << mate + "; go mate 1"
                                       << "a1a8";
        QTest::newRow("carriage returns") << mate + "\r; go\tdepth 2\r"
                                          << "a1a8";
    }
    void answers() {
        QFETCH(QString, commands);
        QFETCH(QString, best);
        QCOMPARE(Console("uci").answer(commands, "^bestmove").section(' ', 1, 1), best);
    }

    void holdsItsAnswerUntilAsked_data() {
        QTest::addColumn<QString>("go");
        QTest::addColumn<QString>("release");
        QTest::newRow("infinite") << "go infinite"
                                  << "stop";
        QTest::newRow("a ponder hit") << "go ponder wtime 50 btime 50"
                                      << "ponderhit";
        QTest::newRow("a ponder miss") << "go ponder wtime 50 btime 50"
                                       << "stop";
    }
    void holdsItsAnswerUntilAsked() {
        QFETCH(QString, go);
        QFETCH(QString, release);
        Console engine("position fen " + mateInOne);
        QStringList lines = engine.ask(go, "^info depth 10 ");
        lines += engine.ask("isready", "^readyok$");
        QVERIFY(lines.filter("bestmove").isEmpty());
        QCOMPARE(engine.answer(release, "^bestmove"), "bestmove a1a8");
    }

    void ranksSeveralLines() {
        const QStringList lines = Console("setoption name multipv value 4").ask("go depth 7", "^bestmove");
        QStringList firstMoves;
        QList<int> scores;
        for (const QString& line : lines.filter("info depth 7 ")) {
            firstMoves << line.section(" pv ", 1).left(4);
            scores << line.section(" cp ", 1).section(' ', 0, 0).toInt();
        }
        QCOMPARE(firstMoves.removeDuplicates(), 0);
        QCOMPARE(firstMoves.size(), 4);
        QVERIFY(std::is_sorted(scores.rbegin(), scores.rend()));
        QCOMPARE(lines.last().section(' ', 1, 1), firstMoves.first());
    }

    void everyGoGetsOneAnswer() {
        const QStringList interruptions{"stop",
                                        "isready",
                                        "ucinewgame",
                                        "ponderhit",
                                        "position startpos moves e2e4",
                                        "setoption name Threads value 3",
                                        "setoption name Threads value 1",
                                        "setoption name Hash value 1",
                                        "setoption name Hash value 2"};
        const QStringList searches{"go infinite", "go depth 2", "go ponder movetime 5", "go movetime 600000"};
        constexpr int rounds = 60;
        Console engine("uci");
        Random random(3);
        for (int round = 0; round < rounds; ++round)
            engine.send(searches[static_cast<int>(random() % 4)] + "; " +
                        interruptions[round % interruptions.size()]);
        engine.send("stop");
        QCOMPARE(engine.finish().filter("bestmove").size(), rounds);
    }

    void quitsWhileSearching() {
        Console engine("uci; setoption name Threads value 2");
        engine.ask("go infinite", "^info depth 5 ");
        engine.send("quit");
        QVERIFY(engine.endsByItself());
    }
};

SIGHTLINE_SUITE(UciTest)
#include "UciTest.moc"
