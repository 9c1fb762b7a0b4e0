#include "tests/support/Chess.h"

#include "chess/notation/MoveWriter.h"
#include "chess/pgn/ChapterTags.h"
#include "chess/pgn/Comment.h"
#include "data/collection/PgnText.h"
#include "teach/chapter/ChapterExercise.h"
#include "teach/puzzles/PuzzleChapter.h"
#include "teach/puzzles/PuzzleTable.h"
#include "teach/puzzles/Worksheet.h"
#include "teach/repertoire/Repertoire.h"
#include "teach/training/Attempt.h"

namespace {

const QString blackBeforeFork = "[FEN \"4k2r/p7/8/4N3/8/8/P7/4K3 b - - 0 1\"]\n";
const QString twoRooks = "[FEN \"1k6/8/8/8/8/8/7R/1K4R1 w - - 0 1\"]\n";
const QString gamebookForWhite = "[ChapterMode \"gamebook\"]\n[Orientation \"white\"]\n";
const QString skeletonChapter =
    "[Event \"Plan\"]\n[FEN \"8/pp6/2p5/8/3P4/8/PP6/8 w - - 0 1\"]\n\n{Attack c6.} *\n\n";

QString taskInWords(const Chapter& chapter) {
    QStringList words;
    if (!chapter.leadIn().isNull())
        words << "after" << q(sanOf(chapter.before(), chapter.leadIn()));
    words << (chapter.solver() == Color::White ? "White:" : "Black:");
    Position reached = chapter.position();
    for (const Move each : chapter.solution()) {
        words << q(sanOf(reached, each));
        reached.play(each);
    }
    return words.join(' ');
}

struct ChapterAttempt : Attempt {
    explicit ChapterAttempt(const QString& pgn)
        : Attempt(std::make_shared<ChapterExercise>(Chapter(record(pgn)), "test"), {.pause = {}}) {
        start();
    }

    Judgement tryMove(const QString& text) {
        retry();
        play(move(line().position(), text));
        return judgement().value();
    }
};

} // namespace

class ChapterTest : public QObject {
    Q_OBJECT

private slots:
    void whoSolvesWhat_data() {
        QTest::addColumn<QString>("pgn");
        QTest::addColumn<QString>("task");
        const QString fork = "1... Kf8 2. Ng6+ Kg7 3. Nxh8";
        const QString forkTask = "after Kf8 White: Ng6+ Kg7 Nxh8";
        QTest::newRow("orientation") << gamebookForWhite + blackBeforeFork + fork << forkTask;
        QTest::newRow("orientation alone")
            << "[Orientation \"white\"]\n" + blackBeforeFork + fork << "Black: Kf8 Ng6+ Kg7";
        QTest::newRow("result") << blackBeforeFork + fork + " 1-0" << forkTask;
        QTest::newRow("puzzle id") << "[PuzzleId \"a\"]\n" + blackBeforeFork + fork << forkTask;
        QTest::newRow("marked slip") << blackBeforeFork + QString(fork).replace("Kf8", "Kf8??") << forkTask;
        QTest::newRow("slip and remedy") << blackBeforeFork + "1... Kf8? (1... a6) (1... Rh5!) 2. Ng6+"
                                         << "Black: Rh5";
        QTest::newRow("needless reply") << gamebookForWhite + twoRooks + "1. Rg7 Kc8"
                                        << "White: Rg7";
        QTest::newRow("only a lead-in") << gamebookForWhite + blackBeforeFork + "1... Kf8"
                                        << "after Kf8 White:";
        QTest::newRow("pv") << "1k6/8/8/8/8/8/7R/1K4R1 w - - dm 2; pv Rg7 Kc8 Rh8#;"
                            << "White: Rg7 Kc8 Rh8#";
        QTest::newRow("en passant") << "4k3/8/8/8/5pP1/8/8/4K3 b - g3 bm fxg3;"
                                    << "after g4 Black: fxg3";
    }
    void whoSolvesWhat() {
        QFETCH(QString, pgn);
        QFETCH(QString, task);
        QCOMPARE(taskInWords(Chapter(record(pgn))), task);
    }

    void wordsAreAQuestionAndOperationsAreNot() {
        QCOMPARE(q(Chapter(record(twoRooks + "{Think; am I winning?} *")).question()),
                 "Think; am I winning?");
        QCOMPARE(q(Chapter(record("1k6/8/8/8/8/8/7R/1K4R1 w - - id \"a\"; bm Rg7;")).question()), "");
        const Chapter chapter(
            record(gamebookForWhite + blackBeforeFork + "{Watch.} 1... Kf8 {Now? [%csl Gh8]} 2. Ng6+"));
        QCOMPARE(q(chapter.question()), "Watch.\n\nNow?");
        QCOMPARE(chapter.marks().size(), 1U);
    }

    void theAuthorAnswersEachMove() {
        using enum Judgement::Kind;
        ChapterAttempt attempt(
            gamebookForWhite + twoRooks +
            "{Mate! [%hint Build a ladder.] [%wrong Cut the king off.]} 1. Rg7 {Good.} "
            "(1. Rh8+ {Too soon.} Kb7) (1. Rh7 Ka8 2. Rg8#) (1. Rg6 Ka8 2. Rh7 Kb8 3. Rg8#) "
            "1... Kc8 {And now?} 2. Rh8#");
        QCOMPARE(attempt.words(), "Mate!");
        attempt.hint();
        QCOMPARE(attempt.shownHint()->text, "Build a ladder.");
        const Judgement hasty = attempt.tryMove("Rh8+");
        QVERIFY(hasty.kind == Wrong && hasty.text == "Too soon." && hasty.replies.size() == 1);
        QCOMPARE(attempt.tryMove("Ka1").text, "Cut the king off.");
        QCOMPARE(attempt.tryMove("Rg6").kind, Wrong);
        QCOMPARE(attempt.tryMove("Rh7").kind, Right);
        QCOMPARE(attempt.tryMove("Rg8#").kind, Solved);

        attempt.start();
        QCOMPARE(attempt.tryMove("Rg7").text, "Good.");
        QCOMPARE(attempt.words(), "And now?");
        QCOMPARE(attempt.tryMove("Rh8#").kind, Solved);
    }

    void aVariationSolvesIfItIsMarkedSo() {
        ChapterAttempt attempt(
            gamebookForWhite + "[FEN \"k7/8/8/8/8/8/7R/1K4R1 w - - 0 1\"]\n" +
            "1. Rg7 (1. Rg8+ Kb7) (1. Rc2!) (1. Rb2 Ka7 2. Ka1 Ka8 3. Kb1) 1... Kb8 2. Rh8#");
        QCOMPARE(attempt.tryMove("Rg8+").kind, Judgement::Kind::Wrong);
        QCOMPARE(attempt.tryMove("Rb2").kind, Judgement::Kind::Wrong);
        QCOMPARE(attempt.tryMove("Rc2").kind, Judgement::Kind::Solved); // the author's word counts
    }

    void anAddedPuzzleKeepsItsAuthorsWords() {
        const Puzzle puzzle =
            *puzzleStatedBy(record(twoRooks + "{Climb, \"slowly\".} 1. Rg7 (1. Rh7) Kc8 2. Rh8#"));
        const Puzzle stored = *PuzzleTable().read(PuzzleTable::wholeRowOf(puzzle));
        QVERIFY(stored == puzzle);
        QCOMPARE(q(Chapter(authorsRecordOf(stored).value()).question()), "Climb, \"slowly\".");
        Puzzle other = stored;
        other.solution.resize(1);
        QVERIFY(!authorsRecordOf(other));
    }

    void wordsAndSkeletonsDoNotStopAWorksheet() {
        const QString text = "[Event \"Hello\"]\n\n{Dear pupils.} *\n\n" + skeletonChapter + twoRooks +
                             "{How?} 1. Rg7 (1. Rh7) (1. Rh8+? {No.}) Kc8 2. Rh8# *";
        const WorksheetInFile read = *readWorksheet(*PgnText::of(text.toStdString()));
        QCOMPARE(read.worksheet.tasks.size(), 1U);
        QCOMPARE(q(read.worksheet.tasks[0].question), "How?");
        QCOMPARE(q(read.worksheet.tasks[0].answer), "1. Rg7 Kc8 2. Rh8# or 1. Rh7 – Not 1. Rh8+? (No.)");
        QCOMPARE(read.problems.size(), 1U);
        QCOMPARE(read.problems[0].severity, PgnProblem::Severity::Warning);
    }

    void aRepertoireSkipsASkeletonButNotLostMoves() {
        QTemporaryDir folder;
        const auto read = [path = folder.filePath("lines.pgn")](const QString& text) {
            writeBytes(path, text.toUtf8());
            Progress unwatched;
            return Repertoire::read(path, {}, Color::White, unwatched);
        };
        const QString lines = "[Event \"a\"]\n\n1. d4 d5 2. e4 dxe4 3. f3 *\n\n"
                              "[Event \"b\"]\n\n1. d4 d5 2. c4 (2. e4? {Unsound.}) 2... Nf6? 3. cxd5 *\n";
        const auto repertoire = read(skeletonChapter + lines);
        QVERIFY(q(repertoire->remark()).contains("skipped"));
        QCOMPARE(repertoire->lines().size(), 1U);
        QCOMPARE(q(repertoire->lines()[0].text()), "1. d4 d5 2. c4 Nf6 3. cxd5");
        QCOMPARE(repertoire->mistakeAt(position({}, "d4 d5"), move(position({}, "d4 d5"), "e4")), "Unsound.");
        QVERIFY(!read(QString(skeletonChapter).replace("*", "1. d5 *") + lines));
    }

    void marksOfOtherPrograms_data() {
        QTest::addColumn<QString>("comment");
        QTest::addColumn<QString>("ours");
        QTest::newRow("Scid") << "[%draw arrow,b1,c3,skyBlue] [%draw full,e4,gold] Go"
                              << "Go [%csl Ye4] [%cal Bb1c3]";
        QTest::newRow("no colour") << "[%draw circle,a1]"
                                   << "[%csl Ra1]";
        QTest::newRow("chess.com's keys")
            << "[%c_arrow e2e4;keyPressed;shift;from;e2;to;e4,a2a4;keyPressed;none]"
            << "[%cal Ge2e4,Ya2a4]";
        QTest::newRow("chess.com's colours") << "[%c_highlight d5;color;#c93430;square;d5,d4;color;%23ffaa00]"
                                             << "[%csl Rd5,Yd4]";
        QTest::newRow("nonsense stays") << "[%draw arrow,z9] [%c_arrow] [%draw]"
                                        << "[%draw arrow,z9] [%c_arrow] [%draw]";
    }
    void marksOfOtherPrograms() {
        QFETCH(QString, comment);
        QFETCH(QString, ours);
        QCOMPARE(q(withMarks(comment.toStdString(), marksOf(comment.toStdString()))), ours);
    }

    void olderExportsOfLichessNameTheChapterInItsEvent() {
        Tags tags =
            record(
                "[Event \"Endings: Rook: behind\"]\n[Site \"https://lichess.org/study/abcd1234/wxyz5678\"]\n*")
                .tags;
        QCOMPARE(q(studyNameOf(tags)) + '|' + q(chapterNameOf(tags)), "Endings|Rook: behind");
        QCOMPARE(q(studyIdOf(tags)) + '|' + q(chapterIdOf(tags)), "abcd1234|wxyz5678");
        nameChapter(tags, "Lucena");
        QCOMPARE(q(tags.value("Event")), "Endings: Lucena");
        QVERIFY(chapterNameOf(record("[Event \"Open: A\"]\n*").tags).empty());
    }
};

SIGHTLINE_SUITE(ChapterTest)
#include "ChapterTest.moc"
