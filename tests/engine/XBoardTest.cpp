#include "Console.h"
#include "engine/protocol/XBoardClock.h"
#include "engine/search/Levels.h"

namespace {

const QString greeting = "xboard; option OwnBook=0; new";
const QString thinking = "^\\d+ -?\\d+ \\d+ \\d+ ";

/// All that the engine says in answer to the commands.
QStringList repliesTo(Console& engine, const QString& commands) {
    QStringList lines = engine.ask(commands + "; ping 99", "^pong 99$");
    lines.removeLast();
    return lines;
}

} // namespace

class XBoardTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelCountsItsMovesFromWhenItIsGiven() {
        protocol::XBoardClock clock;
        QVERIFY(!clock.setLevel("20 60 0", 77));
        QCOMPARE(clock.limits(77).clock->movesToGo, 20);
        QCOMPARE(clock.limits(81).clock->movesToGo, 18);
        clock.countFromStart();
        QCOMPARE(clock.limits(2).clock->movesToGo, 19);
    }

    void announcesItsFeaturesAndCommands() {
        Console engine("xboard");
        const QStringList features = engine.ask("protover 2", "done=1");
        QVERIFY(features.contains(QString("feature option=\"Level -spin %1 1 %1\"").arg(levelCount)));
        const QStringList help = repliesTo(engine, "help");
        for (
            const QString& name :
            QString(
                "accepted rejected analyze exit . white black bk name new ? force go playother usermove setboard undo remove level st sd time otim ping post hint result hard easy memory cores")
                .split(' '))
            QVERIFY2(help.filter("# " + name + " ").size() == 1, qPrintable(name));
    }

    void converses_data() {
        QTest::addColumn<QString>("commands");
        QTest::addColumn<QString>("replies");
        const QString mate = "force; setboard " + mateInOne + "; sd 3; ";
        const QString mates = "move a1a8; 1-0 \\{White mates\\}";
        const QString blackMoves = "move [a-h][78][a-h][56]";
        const QString whiteMoves = "move [a-h][12][a-h][34]";
        QTest::newRow("silent commands")
            << "accepted ping; rejected san; name A B; rating 1 2; computer; random; hard; easy; memory 2; cores 2; level 40 0:30 0.5; time 100; otim 100; ?; .; exit"
            << "";
        QTest::newRow("it plays Black") << "sd 2; usermove e2e4" << blackMoves;
        QTest::newRow("a bare move in SAN") << "sd 2; Nf3" << blackMoves;
        QTest::newRow("go") << "sd 2; go" << whiteMoves;
        QTest::newRow("force") << "force; e2e4; e7e5"
                               << "";
        QTest::newRow("playother") << "force; sd 2; playother; e2e4" << blackMoves;
        QTest::newRow("black") << "sd 2; black; e7e5" << whiteMoves;
        QTest::newRow("white") << "force; e2e4; white; d2d4"
                               << "";
        QTest::newRow("undo and remove") << "force; e2e4; e7e5; g1f3; undo; remove; e2e4"
                                         << "";
        QTest::newRow("result") << "result 1-0 {Black resigns}; e2e4"
                                << "";
        QTest::newRow("a short clock") << "level 0 0:01 0; time 5; go" << whiteMoves;
        QTest::newRow("st") << "st 0.02; go" << whiteMoves;
        QTest::newRow("a level") << "option Level=1; st 600; go" << whiteMoves;
        QTest::newRow("mate") << mate + "go" << mates;
        QTest::newRow("the mate score") << mate + "sd 1; post; go"
                                        << "1 100001 \\d+ \\d+ a1a8; " + mates;
        QTest::newRow("the mated score") << "setboard 7k/8/6K1/8/8/8/8/R7 b; sd 3; post; go"
                                         << ".*; 3 -100001 .*; move h8g8";
        QTest::newRow("being mated") << mate + "playother; a1a8"
                                     << "1-0 \\{White mates\\}";
        QTest::newRow("stalemate") << "setboard 7k/5Q2/8/8/8/8/8/K7 b; go"
                                   << "1/2-1/2 \\{Stalemate\\}";
        QTest::newRow("a claim") << "setboard 7k/8/8/8/8/8/8/KR6 b - - 99 90; sd 2; go"
                                 << "offer draw; move h8..";
        QTest::newRow("hint") << mate + "hint"
                              << "Hint: a1a8";
        QTest::newRow("no book") << "option BookFile=; bk"
                                 << " No book moves; ";
        QTest::newRow("edit") << "force; edit; #; Ke1; Ra1; Qd1; xd1; c; Kg8; Pf7; Pg7; Ph7; .; sd 3; go"
                              << mates;
        QTest::newRow("Chess960")
            << "variant fischerandom; force; setboard 2rkr3/2p1p3/8/8/8/8/8/RK6 w A; sd 3; go"
            << "move O-O-O; 1-0 .*";
        QTest::newRow("an illegal position")
            << "setboard 8/8/8/8/8/8/8/8 w; e2e4; go; new; force; e2e4"
            << "tellusererror Illegal position; Illegal move: e2e4; Error .*: go";
    }
    void converses() {
        QFETCH(QString, commands);
        QFETCH(QString, replies);
        Console engine(greeting);
        const QString heard = repliesTo(engine, commands).join("; ");
        QVERIFY2(heard.contains(QRegularExpression(QRegularExpression::anchoredPattern(replies))),
                 qPrintable(heard));
    }

    void badInputChangesNothing_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("reply");
        QTest::newRow("an unknown command") << "frobnicate"
                                            << "Error (unknown command): frobnicate";
        QTest::newRow("an illegal move") << "usermove a1b2"
                                         << "Illegal move: a1b2";
        QTest::newRow("a bare illegal move") << "e2e5"
                                             << "Illegal move: e2e5";
        QTest::newRow("no move") << "usermove"
                                 << "Illegal move: ";
        for (const QString line :
             {"undo", "remove", "sd 0", "st nan", "st -1", "time x", "level 40", "level 0 x 0", "memory 0",
              "cores 9999", "variant atomic", "option Level", "option Level=99"})
            QTest::newRow(qPrintable(line)) << line << "): " + line;
    }
    void badInputChangesNothing() {
        QFETCH(QString, line);
        QFETCH(QString, reply);
        Console engine(greeting + "; sd 3; setboard " + mateInOne);
        const QStringList lines = repliesTo(engine, line);
        QCOMPARE(lines.size(), 1);
        QVERIFY2(lines.first().endsWith(reply), qPrintable(lines.first()));
        QCOMPARE(engine.answer("go", "^move"), "move a1a8");
    }

    void isInterrupted_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("moves");
        QTest::newRow("move now") << "?" << 1;
        QTest::newRow("new") << "new" << 0;
        QTest::newRow("force") << "force" << 0;
        QTest::newRow("result") << "result 0-1 {White resigns}" << 0;
        QTest::newRow("setboard") << "setboard " + mateInOne << 0;
    }
    void isInterrupted() {
        QFETCH(QString, command);
        QFETCH(int, moves);
        Console engine(greeting);
        engine.ask("cores 2; st 600; post; go", thinking);
        QCOMPARE(repliesTo(engine, command).filter("move ").size(), moves);
        QVERIFY(engine.finish().isEmpty());
    }

    void analysisFollowsTheBoard() {
        Console engine(greeting);
        QStringList lines = engine.ask("setboard 7k/8/6K1/8/8/8/8/R7 b; analyze", "^\\d+ -100001 ");
        lines += engine.ask("h8g8", "^\\d+ 100001 .* a1a8$");
        lines += engine.ask("undo", "^\\d+ -100001 ");
        lines += engine.ask("new; .", "^stat01: \\d+ \\d+ \\d+ \\d+ 20$");
        lines += repliesTo(engine, "exit");
        QVERIFY(lines.filter("move").isEmpty());
        QVERIFY(repliesTo(engine, "e2e4").isEmpty());
    }

    void playsOnWhilePonderingAndNeverResigns() {
        Console white(greeting + "; hard; sd 6; force");
        Console black(greeting + "; option Level=1; option Seed=1; force");
        engine::GameLine game;
        QStringList heard;
        const Status end = playOut(game, [&] {
            const QString last = game.plies() == 0 ? "" : q(uciOf(game.lastMove(), Variant::Standard));
            heard += (game.plies() % 2 == 0 ? white : black)
                         .ask(game.plies() < 2 ? last + "; go" : last, "^move ");
            return move(game.position(), heard.last().mid(5));
        });
        QCOMPARE(end, Status::Checkmate);
        QCOMPARE(heard.size(), game.plies());
    }

    void acceptsADrawOnlyWhenWorse() {
        for (const QString side : {"w", "b"}) {
            Console engine(greeting);
            engine.ask("setboard 7k/8/8/8/8/8/8/KR6 " + side + "; sd 2; go", "^move");
            QCOMPARE(repliesTo(engine, "draw").contains("offer draw"), side == "b");
        }
    }
};

SIGHTLINE_SUITE(XBoardTest)
#include "XBoardTest.moc"
