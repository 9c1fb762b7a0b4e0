#include "tests/hosting/Engines.h"

#include "chess/rules/Status.h"
#include "engine/hosting/EngineCatalog.h"

class RealEnginesTest : public QObject {
    Q_OBJECT

    EngineSpec spec(const QString& program) const {
        return {.name = program, .program = findProgram(program), .workingDirectory = folder_.path()};
    }
    static void eachEngine() {
        QTest::addColumn<QString>("program");
        for (const char* program : {"stockfish", "fairymax"})
            QTest::newRow(program) << program;
    }

    QTemporaryDir folder_;

private slots:
    void playAGame_data() {
        QTest::addColumn<QString>("white");
        QTest::addColumn<QString>("black");
        QTest::newRow("Stockfish has White") << "stockfish"
                                             << "fairymax";
        QTest::newRow("Fairy-Max has White") << "fairymax"
                                             << "stockfish";
    }
    void playAGame() {
        QFETCH(QString, white);
        QFETCH(QString, black);
        Hosted first(spec(white));
        Hosted second(spec(black));
        SearchRequest game;
        while (!endsGame(statusOf(game.position(), 1))) {
            Hosted& mover = game.moves.size() % 2 == 0 ? first : second;
            game.limits.depth = mover.engine.spec().name == "stockfish" ? 7 : 1;
            const QString outcome = mover.outcome(game);
            QVERIFY2(mover.moves.size() == 1,
                     qPrintable(outcome + " after " + sanLine(game.start, game.moves)));
            game.moves.push_back(mover.moves.front());
        }
        QVERIFY(isCheckmate(game.position()));
        const bool stockfishMovedLast = (game.moves.size() % 2 == 1) == (white == "stockfish");
        QVERIFY(stockfishMovedLast);
        const EngineIdentity& uci = *(white == "stockfish" ? first : second).identity;
        const EngineIdentity& xboard = *(white == "stockfish" ? second : first).identity;
        QVERIFY(uci.name.startsWith("Stockfish") && uci.protocol == EngineProtocol::Uci);
        QVERIFY(xboard.name.startsWith("Fairy-Max") && xboard.protocol == EngineProtocol::XBoard);
        QVERIFY(findOption(uci.options, "Hash") && findOption(xboard.options, "Resign Threshold"));
    }

    void specialPositions_data() { eachEngine(); }
    void specialPositions() {
        QFETCH(QString, program);
        Hosted hosted(spec(program));
        const auto best = [&](const char* fen, const char* moves = "") {
            return hosted.outcome(request(fen, moves, {.depth = 4}));
        };
        QCOMPARE(best("r5k1/8/8/8/8/8/5PPP/6K1 b - - 0 1"), "Ra1#");
        QCOMPARE(best("7k/8/8/3pP3/8/8/8/K7 w - d6 0 2"), "exd6");
        QCOMPARE(best("k7/8/8/8/3Pp3/8/8/7K b - d3 0 2"), "exd3");
        QCOMPARE(best("7k/P7/7K/8/8/8/8/8 w - - 0 1").left(3), "a8=");
        QCOMPARE(best("", "e4 e5 Bc4 -- Qh5 a6"), "Qxf7#");
        QCOMPARE(best("7k/8/8/8/8/8/1p6/R6K b - - 0 1", "b1=N"), "Rxb1");
        // Only castling wins the rook on b2.
        QCOMPARE(best("3k4/8/8/8/8/8/1r6/R3K3 w Q - 0 1"), "O-O-O+");
        best("3k4/8/8/8/8/8/1r6/R3K3 w - - 0 1");
        QCOMPARE(hosted.moves.size(), 1U);
    }

    void analysisFindsMateAndFollows_data() { eachEngine(); }
    void analysisFindsMateAndFollows() {
        QFETCH(QString, program);
        Hosted hosted(spec(program));
        const char* fen = "r5k1/5ppp/8/8/8/8/4R3/4R1K1 w - - 0 1";
        const auto mateIn = [&](int moves) {
            return !hosted.lines.empty() &&
                   hosted.lines[0].score == EngineScore{EngineScore::Unit::MovesToMate, moves};
        };
        hosted.outcome(request(fen, "", {.depth = 1})); // a limit that must not linger
        hosted.engine.search(request(fen, "", {}));
        QTRY_VERIFY(mateIn(2));
        QCOMPARE(sanLine(position(fen), {hosted.lines[0].moves[0]}), "Re8+");
        hosted.engine.search(request(fen, "Re8+", {}));
        QTRY_VERIFY(mateIn(-1));

        const SearchRequest opening = request("", "e4", {.lines = 3});
        hosted.engine.search(opening);
        QTRY_VERIFY(!hosted.lines[0].score.isMate());
        QCOMPARE(hosted.lines.size(), program == "stockfish" ? 3U : 1U);
        hosted.engine.moveNow();
        hosted.outcomeOfRunning(opening);
        QCOMPARE(hosted.moves.size(), 1U);
    }

    void aLongSearchIsCutShort_data() { eachEngine(); }
    void aLongSearchIsCutShort() {
        QFETCH(QString, program);
        Hosted hosted(spec(program), {.interruption = 100ms}); // which Fairy-Max always lets pass
        hosted.engine.search(request("", "", {.moveTime = 10min}));
        QTRY_VERIFY(hosted.updates > 0);
        QCOMPARE(hosted.outcome(request("", "f3 e5 g4", {.depth = 4})), "Qh4#");

        const SearchRequest search = request("", "d4", {.moveTime = 10min});
        hosted.engine.search(search);
        hosted.engine.moveNow();
        hosted.outcomeOfRunning(search);
        QCOMPARE(hosted.moves.size(), 1U);
    }

    void theBuiltInEngine_data() {
        QTest::addColumn<EngineProtocol>("protocol");
        QTest::newRow("UCI") << EngineProtocol::Uci;
        QTest::newRow("XBoard") << EngineProtocol::XBoard;
    }
    void theBuiltInEngine() {
        QFETCH(EngineProtocol, protocol);
        const auto builtIn =
            EngineCatalog({.builtInFolder = qEnvironmentVariable("SIGHTLINE_BIN")}).builtIn();
        QVERIFY2(builtIn, "sightline-engine is not built");
        Hosted hosted(
            {.program = builtIn->spec.program, .protocol = protocol, .workingDirectory = folder_.path()});
        QCOMPARE(hosted.outcome(request("3k4/8/8/8/8/8/1r6/R4K2 w A - 0 1", "", {.depth = 6})), "O-O-O+");
        hosted.engine.search(request("", "f3 e5 g4", {.lines = 3}));
        QTRY_VERIFY(hosted.lines.size() == 3 && hosted.lines[0].score.isMate());
        QCOMPARE(hosted.lines[0].score.value, 1);
    }

    void chess960() {
        const SearchRequest search = request("3k4/8/8/8/8/8/1r6/R4K2 w A - 0 1", "", {.depth = 6});
        Hosted stockfish(spec("stockfish"));
        QCOMPARE(stockfish.outcome(search), "O-O-O+");
        QCOMPARE(stockfish.outcome(request("3k4/8/8/8/8/8/1r6/R3K3 w Q - 0 1", "O-O-O+ Kc7", {.depth = 4})),
                 "Kxb2");
        Hosted fairyMax(spec("fairymax"));
        QCOMPARE(fairyMax.outcome(search), "fairymax does not play Chess960.");
        QCOMPARE(fairyMax.outcome(request("3k4/8/8/8/8/8/1r6/R4K2 w A - 0 1", "O-O-O+ Kc7", {.depth = 3})),
                 "Kxb2");
    }
};

SIGHTLINE_SUITE(RealEnginesTest)
#include "RealEnginesTest.moc"
