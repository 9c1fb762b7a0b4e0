#include "tests/support/Chess.h"

#include <QProcess>

namespace {

struct Run {
    int status;
    QString out, err;
};

/// Runs a real program, with no display to be had.
Run run(const QStringList& arguments, const QByteArray& input = {},
        const QString& program = "sightline-cli") {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(qEnvironmentVariable("SIGHTLINE_BIN") + '/' + program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool finished = process.waitForFinished(200'000) && process.exitStatus() == QProcess::NormalExit;
    return {finished ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace

class CliTest : public QObject {
    Q_OBJECT

private slots:
    void commands_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("says");
        const auto row = [](const QStringList& arguments, int status, const char* says) {
            QTest::newRow(qPrintable('>' + arguments.join(' '))) << arguments << status << says;
        };
        row({"perft", "startpos", "3", "--threads", "2"}, 0, "8902\n");
        row({"status", "startpos", "g4", "e7e6", "f3", "Qh4"}, 0, "checkmate\n");
        row({"sight", "startpos", "b1"}, 0, R"({"blue":["a3","c3"],"green":["a3","c3"],"red":[]})");
        row({"why", "startpos", "Ra3"}, 0, R"("culprits":["a2"],"legal":false,"reason":"blocked")");
        row({"progress", "--player", "Nobody/../Here"}, 1, "no player is called");
        row({"fen", "-"}, 0, "rnbqkbnr/pppppppp/8/8/P7/8/1PPPPPPP/RNBQKBNR b KQkq - 0 1\n");
        row({"export", "-"}, 0, "\n1. a4 *\n");
        row({"check", "-"}, 0, "1 game, 0 with errors");
        row({"check", "-", "--threads", "2"}, 0, "1 game, 0 with errors");
        row({"index", "-"}, 0, "1 game, 0 with errors");
        row({"search", "-", "startpos"}, 0, "1\n");
        row({"find", "-", "--material", "KQRRBBNNP*-KQRRBBNNP*", "--pawns", "startpos"}, 0, "1\n");
        row({"find", "-", "--material", "rooks"}, 2, "KRP-KR");
        row({"merge", "-"}, 0, "\n1. a4 *\n");
        row({"index", "no-such.pgn"}, 2, "no-such.pgn: cannot read");
        row({"sheet", "-", "--style", "words"}, 0, "White's pawn moves to a4");
        row({"famous"}, 0, "The Immortal Game\n");
        row({"famous", "opera"}, 0, "[Title \"The Opera Game\"]");
        row({"--help"}, 0, "perft FEN DEPTH [--threads N]");
        row({"--help"}, 0, "[--duplicates] [--threads N]");
        row({"--version"}, 0, "sightline-cli ");
        row({"status", "startpos", "Ke2"}, 1, "illegal move \"Ke2\"");
        row({"status", "8/8/8/8/8/8/8/8 w"}, 1, "no king");
        row({"sight", "startpos", "e4"}, 1, "empty");
        row({"famous", "immortal"}, 1, "ambiguous");
        row({}, 2, "no command");
        row({"perft", "startpos"}, 2, "usage: perft");
        row({"perft", "startpos", "deep"}, 2, "DEPTH");
        row({"sheet", "-", "--style", "fancy"}, 2, "columns, rows, words");
        row({"fen", "no-such.pgn"}, 2, "no-such.pgn: cannot read");
    }
    void commands() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, says);
        const Run result = run(arguments, "a4");
        QTEST(result.status, "status");
        QVERIFY2((result.status == 0 ? result.out : result.err).contains(says),
                 qPrintable(result.out + result.err));
        QVERIFY((result.status == 0 ? result.err : result.out).isEmpty());
    }

    void whatWasRightIsStillPrinted() {
        const Run result = run({"export", "-"}, "1. a4 *\n\n1. b4 Kb5 *\n\n1. c4 *\n");
        QCOMPARE(result.status, 1);
        QVERIFY(result.err.startsWith("-:3: illegal move \"Kb5\""));
        QVERIFY(result.out.contains("1. a4 *") && result.out.contains("1. c4 *"));
        QVERIFY(result.out.contains("1. b4 {The rest of this game could not be read.} *"));
    }

    void controlCharactersNeverReachTheTerminal() {
        const Run shown = run({"sheet", "-"}, "[White \"a\u009B2J\"]\n1. a4 b\u009B");
        QVERIFY(shown.out.contains("2J") && shown.err.contains("not a move"));
        QVERIFY(!(shown.out + shown.err).contains(QChar(0x9B)));
        QVERIFY(run({"fen", "a\x1B[2J.pgn"}).err.startsWith("a\uFFFD[2J.pgn: cannot read"));
    }

    void awkwardSurroundings_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("says");
        const QString oldName = R"(name=$(printf 'M\374ller.pgn'); echo '1. a4 Ka5' >"$name"; )";
        QTest::newRow("a name that is not UTF-8") << oldName + R"("$0" fen "$name")"
                                                  << "M\uFFFDller.pgn:1: illegal";
        QTest::newRow("its index") << oldName + R"("$0" index "$name")"
                                   << "1 game, 1 with errors";
        QTest::newRow("another encoding") << R"(printf '1. a4 {\344\340}' | "$0" export - --encoding cp1251)"
                                          << "{да}";
        QTest::newRow("a cut archive") << R"(echo '1. a4 *' | gzip | head -c -4 | "$0" export -)"
                                       << "1. a4 *";
#ifndef SIGHTLINE_SANITIZED
        QTest::newRow("little memory") << R"(ulimit -v 1000000; echo a4 | "$0" check - --threads 256)"
                                       << "1 game";
#endif
    }
    void awkwardSurroundings() {
        QFETCH(QString, script);
        QFETCH(QString, says);
        const QTemporaryDir folder;
        QProcess shell;
        shell.setWorkingDirectory(folder.path());
        shell.setProcessChannelMode(QProcess::MergedChannels);
        shell.start("sh", {"-c", script + "; rm -f ./*.pgn",
                           qEnvironmentVariable("SIGHTLINE_BIN") + "/sightline-cli"});
        QVERIFY(shell.waitForFinished());
        const QString output = shell.readAll();
        QVERIFY2(output.contains(says), qPrintable(output));
    }

    void review_data() {
        QTest::addColumn<QStringList>("options");
        QTest::newRow("built in") << QStringList{"--engine", "Sightline"};
        QTest::newRow("Stockfish") << QStringList();
    }
    void review() {
        QFETCH(QStringList, options);
        const Run result = run(QStringList{"review", "-"} + options, "1. e4 {Mine.} e5 2. Nf3 Qg5 3. Nxg5 *");
        QCOMPARE(result.status, 0);
        for (const char* part :
             {"Mine.", "Qg5 $4 {", "[%eval ", "can take your queen", "(2... ", "[Site \"?\"]"})
            QVERIFY2(result.out.simplified().contains(part), qPrintable(result.out));
    }

    void explainSaysWhatAMoveIsForAndWhatIsWrong() {
        QVERIFY(run({"explain", "startpos", "e4"}).out.contains("centre"));
        const Run slip = run({"explain", "7k/8/5K2/8/8/8/8/6Q1 w", "Qg6"});
        QVERIFY2(slip.out.contains(R"("motif":"stalemate")"), qPrintable(slip.out));
        const Run illegal = run({"explain", "startpos", "e5"});
        QVERIFY(illegal.status == 1 && illegal.err.contains("illegal"));
    }

    void aFamousSacrificeIsNoHangingPiece() {
        const QString reviewed = run({"review", "-"}, run({"famous", "opera"}).out.toUtf8()).out;
        const GameTree tree = record(reviewed).tree;
        QVERIFY(reviewed.contains("[%eval"));
        for (const std::size_t ply : {18, 24, 30}) // Nxb5, Rxd7 and Qb8+
            QVERIFY(!q(tree[tree.mainLine().at(ply)].annotation.comment).contains("motif="));
    }

    void diagrams() {
        const QTemporaryDir folder;
        const QByteArray games = "1. a4 *\n[White \"Second\"] 1. b4 b5 *";
        for (const auto& [name, magic] :
             {std::pair("d.png", "\x89PNG"), {"d.gif", "GIF89a"}, {"d.svg", "<?xml"}}) {
            const Run result =
                run({"diagram", "-", folder.filePath(name), "--game", "2", "--ply", "1"}, games);
            QVERIFY2(result.status == 0 && result.err.isEmpty(), qPrintable(result.err));
            QVERIFY(readBytes(folder.filePath(name)).startsWith(magic));
        }
        QVERIFY(readBytes(folder.filePath("d.svg")).contains("Second – Black · 1. b4"));
        QCOMPARE(run({"diagram", "-", folder.filePath("e.png"), "--ply", "2"}, games).status, 1);
        QCOMPARE(run({"diagram", "-", folder.filePath("e.jpg")}, games).status, 2);
        QCOMPARE(run({"diagram", "-", folder.filePath("missing/e.png")}, games).status, 2);
    }

    void theWindowsHelpNeedsNoDisplay() {
        QVERIFY(run({"--help"}, {}, "sightline").out.contains("--famous"));
        QCOMPARE(run({"--version"}, {}, "sightline").status, 0);
    }

    void puzzlesAreListedAndFound() {
        const QStringList forks = run({"puzzles", "--theme", "fork"}).out.split('\n', Qt::SkipEmptyParts);
        QVERIFY(forks.value(0).startsWith("PuzzleId,FEN,Moves,Rating,"));
        QCOMPARE(forks.filter("fork").size(), forks.size() - 1);
        QVERIFY(forks.size() > 100);
        QCOMPARE(run({"puzzles", "--theme", "spoon"}).status, 2);

        const Run found =
            run({"puzzles", "-", "--nodes", "5000"}, "1. e4 Ke7 *\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 *");
        QVERIFY2(found.out.contains(",g8f6 h5f7,") && found.status == 1, qPrintable(found.out + found.err));
    }

    void aWorksheetHoldsEachPieceOnce() {
        const QTemporaryDir folder;
        const QString pdf = folder.filePath("sheet.pdf");
        QCOMPARE(run({"worksheet", "-", pdf}, QByteArray("1. e4 *\n").repeated(30)).status, 0);
        QVERIFY2(readBytes(pdf).size() < 500'000, QByteArray::number(readBytes(pdf).size()));
    }

    void mergedNotesEndAtTheLimitOfAGame() {
        QByteArray games;
        for (const char letter : {'a', 'b'})
            games += "1. e4 {" + QByteArray(9 << 20, letter) + "} *\n";
        const Run merged = run({"merge", "-"}, games);
        QVERIFY(merged.status == 1 && merged.err.contains("16 MB"));
    }

    void aWorksheetHasItsAnswersOnAPageOfTheirOwn() {
        const QTemporaryDir folder;
        const QString pdf = folder.filePath("sheet.pdf");
        const QByteArray task = "[FEN \"7k/8/6K1/8/8/8/8/2R5 w - - 0 1\"]\n\n1. Rc8# *\n\n";
        QCOMPARE(run({"worksheet", "-", pdf, "--title", "<b>Club"}, task.repeated(7)).status, 0);
        QProcess reader;
        reader.start(findProgram("pdftotext"), {pdf, "-"});
        reader.waitForFinished();
        QStringList counts;
        for (const QString& page : QString(reader.readAll()).split('\f', Qt::SkipEmptyParts))
            counts << QString("%1 %2 %3")
                          .arg(page.count("<b>Club"))
                          .arg(page.count("White to move"))
                          .arg(page.count("Rc8#"));
        QCOMPARE(counts, QStringList({"1 6 0", "1 1 0", "1 0 7"}));

        const QByteArray written = readBytes(pdf);
        QCOMPARE(run({"worksheet", "-", pdf}, "").status, 1);
        QCOMPARE(readBytes(pdf), written);
        QCOMPARE(run({"worksheet", "-", folder.filePath("sheet.pgn")}, task).status, 2);
    }
};

SIGHTLINE_SUITE(CliTest)
#include "CliTest.moc"
