#include "tests/support/Chess.h"

#include "chess/pgn/Comment.h"
#include "chess/pgn/Sheet.h"
#include "chess/rules/Chess960.h"

#include <QProcess>
#include <QRegularExpression>

namespace {

std::string randomComment(Random& random) {
    constexpr std::array pieces{"plan", " ",     " ",    "\n\n", "\n",          "{",
                                "}",    "(",     ")",    ";",    "%",           "1-0",
                                "é",    "象",    "\"",   "\\",   "[%clk 0:01]", "[Event \"x\"]",
                                "$4",   "12...", "<b>&", "*",    "\t"};
    std::string text;
    for (auto count = random() % 40; count > 0; --count)
        text += pieces[random() % pieces.size()];
    return tidyComment(text);
}

GameRecord randomRecord(Random& random, bool nullMoves) {
    GameRecord made;
    if (random() % 3 == 0)
        made.tree =
            GameTree(Position::from(chess960Setup(static_cast<int>(random() % chess960Count)))->after({}));
    GameTree& tree = made.tree;
    tree.annotation(NodeId::Root).comment = randomComment(random);
    NodeId at = NodeId::Root;
    for (auto count = 1 + random() % 120; count > 0; --count) {
        if (random() % 6 == 0 || countLegalMoves(tree[at].position) == 0)
            at = tree[static_cast<NodeId>(random() % tree.size())].parent;
        const Position before = tree[at].position;
        at = tree.add(at, nullMoves && random() % 30 == 0 && !before.inCheck() ? Move()
                                                                               : randomMove(before, random));
        Annotation& annotation = tree.annotation(at);
        if (random() % 3 == 0)
            annotation.comment = randomComment(random);
        if (random() % 3 == 0 && tree.siblingIndex(at) > 0)
            annotation.before = randomComment(random);
        if (random() % 4 == 0)
            annotation.nags = {static_cast<Nag>(1 + random() % 6), static_cast<Nag>(10 + random() % 120)};
    }
    const NodeId end = tree.endOfLine(NodeId::Root);
    made.result = automaticOutcome(tree.statusAt(end), tree[end].position.sideToMove())
                      .value_or(Outcome{static_cast<Result>(random() % 4)})
                      .result;
    made.tags.set("White", R"(A "quoted" \ name])");
    made.tags.set("Homework", "Łódź {1. e4}");
    return made;
}

} // namespace

class PgnWriterTest : public QObject {
    Q_OBJECT

private slots:
    void exportFormat() {
        QCOMPARE(
            q(pgnOf(
                record("[Extra \"x\"] [date \"1999-3-7\"] [Black \"B\"] 1.d4!(1.e4 e5(1...c5))d5{ok}0-1"))),
            "[Event \"?\"]\n[Site \"?\"]\n[Date \"1999.03.07\"]\n[Round \"?\"]\n[White \"?\"]\n[Black \"B\"]\n"
            "[Result \"0-1\"]\n[Extra \"x\"]\n\n1. d4 $1 (1. e4 e5 (1... c5)) 1... d5 {ok} 0-1\n");
    }

    void escapeLinesStayWhereTheyStood() {
        const QString written = q(pgnOf(record(
            "[Event \"E\"]\n%one\n[Site \"S\"]\n\n1. e4 e5\n% two\n% three\n2. f4 (2. d4\n%four\n)\n*")));
        QVERIFY2(
            written.endsWith("[Result \"*\"]\n%one\n\n1. e4 e5\n% two\n% three\n2. f4 (2. d4)\n%four\n*\n"),
            qPrintable(written));
        QCOMPARE(q(pgnOf(record(written))), written);
    }

    void aTypedBraceIsShownAsItWasTyped() { QCOMPARE(q(proseOf(tidyComment("{a, b}"))), "{a, b}"); }

    void repeatedTagsKeepTheirNames() {
        const QString written = q(pgnOf(record(R"([Note "a"] [Note "b"] [Note "b"] 1. a3)")));
        QVERIFY(written.contains("[Note \"a\"]\n[Note \"b\"]\n\n"));
        QCOMPARE(q(pgnOf(record(written))), written);
    }

    void onlyARealDateIsRewritten() {
        for (const char* kept : {"1972/73", "2011/12", "1999-2000", "1999.31.12", "Summer 1851"})
            QCOMPARE(q(standardDate(kept)), kept);
        QCOMPARE(q(standardDate("2011.12")), "2011.12.??");
        QCOMPARE(q(standardDate("1972/7")), "1972.07.??");
    }

    void everyPrintedPositionReadsBackWithTheSameMoves() {
        int lettered = 0;
        forRandomPositions(20'000, 16, [&lettered](const Position& at) {
            const std::string fen = fenOf(at);
            const Position read = position(q(fen));
            QVERIFY2(std::ranges::equal(legalMoves(read), legalMoves(at)) && read.key() == at.key(),
                     fen.c_str());
            lettered += q(fen).section(' ', 2, 2).contains(QRegularExpression("[A-Ha-h]")) ? 1 : 0;
        });
        QVERIFY(lettered > 100);
        QCOMPARE(q(fenOf(position("r3k3/8/8/8/8/8/8/4K2R w Ha - 0 1"))), "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1");
    }

    void anyTreeReadsBackTheSame() {
        Random random(5);
        for (int round = 0; round < 600; ++round) {
            const GameRecord made = randomRecord(random, true);
            const std::string written = pgnOf(made);
            const GameRecord read = record(q(written));
            QVERIFY2(read.tree == made.tree, written.c_str());
            QCOMPARE(read.result, made.result);
            QCOMPARE(read.tags.value("White"), made.tags.value("White"));
            QCOMPARE(pgnOf(read), written);
        }
    }

    void withinTheLimitsNothingRecurses() {
        QString nested = "1. a3 ";
        for (int level = 0; level < 1500; ++level)
            nested += "(1. Nf3 ";
        const GameRecord deep =
            record(nested + QString(")").repeated(1500) + "{" + QString("word ").repeated(250'000) + "}" +
                   QString(" Nf6 Nf3 Ng8 Ng1").repeated(6000));
        QCOMPARE(deep.tree.mainLine().size(), 24'001U);
        QCOMPARE(record(q(pgnOf(deep))).tree.size(), deep.tree.size());
    }

    void pgnExtractReadsItWithoutAWord() {
        Random random(6);
        QByteArray games;
        for (int round = 0; round < 200; ++round)
            games += QByteArray::fromStdString(pgnOf(randomRecord(random, false))) + '\n';
        const QTemporaryDir folder;
        writeBytes(folder.filePath("games.pgn"), games);
        QProcess extract;
        extract.start(findProgram("pgn-extract"),
                      {"--quiet", "-C", "-w", "9999", folder.filePath("games.pgn")});
        QVERIFY(extract.waitForFinished());
        QCOMPARE(extract.readAllStandardError(), "");
        QCOMPARE(extract.readAllStandardOutput().count("[Homework "), 200);
    }

    void sheets() {
        const GameRecord game =
            record(R"([White "Doe, Jo"] [Date "2001.02.03"] 1. f4 e6 2. a3?! Qh4+ 3. g3 1-0)");
        const QString head = "Jo Doe – Black\n2001\n\n";
        QCOMPARE(q(sheetOf(game, {SheetStyle::Columns, Notation::Old})),
                 head + "  1. f4           e6\n  2. a3?!         Qh4ch\n  3. g3\n\n1-0\n");
        QVERIFY(q(sheetOf(game, {SheetStyle::Rows, Notation::Long}))
                    .startsWith(head + "  1.   f2-f4\n  1... e7-e6\n"));
        QVERIFY(q(sheetOf(game, {SheetStyle::Words}))
                    .contains("  2... Black's queen moves to h4, with check; d8 is cleared\n"));
    }
};

SIGHTLINE_SUITE(PgnWriterTest)
#include "PgnWriterTest.moc"
