#include "tests/support/Chess.h"

#include "teach/coach/MoveJudge.h"
#include "teach/puzzles/PuzzleCourses.h"
#include "teach/puzzles/PuzzleExercise.h"
#include "teach/puzzles/PuzzleImport.h"
#include "teach/puzzles/PuzzleTable.h"
#include "teach/training/Attempt.h"

#include <cmath>
#include <map>
#include <set>

namespace {

struct Solver {
    std::shared_ptr<PuzzleTrainer> open() {
        return std::make_shared<PuzzleTrainer>(folder.path(), std::make_shared<PuzzleLibrary>(), engines);
    }

    std::unique_ptr<Attempt> attempt(const Puzzle& puzzle) const {
        const std::shared_ptr<MoveJudge> judge(trainer, &trainer->judge());
        auto made =
            std::make_unique<Attempt>(std::make_shared<PuzzleExercise>(puzzle, judge), Attempt::Options{{}});
        made->start();
        return made;
    }

    QTemporaryDir folder;
    EngineCatalog engines{{}};
    std::shared_ptr<PuzzleTrainer> trainer = open();
};

Puzzle rowPuzzle(const std::string& fenAndMoves) {
    return *PuzzleTable().read("id," + fenAndMoves + ",1000");
}

const std::string forkRow = "r3k3/7p/8/3N4/8/8/P7/4K3 b,h6 Nc7+ Kd7 Nxa8";

void answerNext(Course& course, bool right) {
    const auto exercise = course.next();
    QVERIFY(exercise);
    course.record({.id = exercise->task().id, .solved = right, .misses = right ? 0 : 1});
}

} // namespace

class PuzzleTrainingTest : public QObject {
    Q_OBJECT

private slots:
    void bundledPuzzlesAreSolvedByTheirSolutions() {
        const Solver solver;
        std::vector<Puzzle> puzzles = bundledPuzzles();
#ifdef SIGHTLINE_SANITIZED
        puzzles.resize(200); // proving the praise for all would take minutes
#endif
        for (const Puzzle& puzzle : puzzles) {
            const auto attempt = solver.attempt(puzzle);
            for (std::size_t step = 0; step < puzzle.solution.size(); step += 2)
                attempt->play(puzzle.solution[step]);
            QVERIFY2(attempt->score().isClean() && !attempt->judgement()->text.isEmpty(), puzzle.id.c_str());
        }
    }

    void twoHundredPuzzlesVary_data() {
        QTest::addColumn<int>("rating");
        QTest::addColumn<int>("solvesOneIn");
        QTest::newRow("a beginner who misses most") << 500 << 5;
        QTest::newRow("a beginner who solves all") << 500 << 1;
        QTest::newRow("a player") << 1300 << 2;
    }
    void twoHundredPuzzlesVary() {
        QFETCH(int, rating);
        QFETCH(int, solvesOneIn);
        std::map<QString, Puzzle> byId;
        for (const Puzzle& puzzle : bundledPuzzles())
            byId["puzzle/" + q(puzzle.id)] = puzzle;
        const Solver solver;
        const std::shared_ptr<PuzzleTrainer>& trainer = solver.trainer;
        trainer->random().seed(7);
        trainer->beginAt(rating);
        const auto course = ratedPuzzles(trainer);
        std::set<PositionKey> seen;
        std::map<Theme, int> runOfTheme;
        ByColor<int> runOfColour;
        for (int count = 1; count <= 200; ++count) {
            const QString id = course->next()->task().id;
            const Puzzle& puzzle = byId.at(id);
            Position now = puzzle.start();
            runOfColour[!now.sideToMove()] = 0;
            QVERIFY2(++runOfColour[now.sideToMove()] < 5, qPrintable(QString::number(count)));
            for (const Move step : puzzle.solution) {
                QVERIFY2(seen.insert(now.key()).second, qPrintable(id));
                now = now.after(step);
            }
            for (int index = 0; index < static_cast<int>(Theme::Opening); ++index) {
                const auto theme = static_cast<Theme>(index);
                runOfTheme[theme] = puzzle.themes.has(theme) ? runOfTheme[theme] + 1 : 0;
                QVERIFY2(runOfTheme[theme] < 5, qPrintable(q(titleOf(theme)) + QString::number(count)));
            }
            course->record({.id = id, .solved = count % solvesOneIn == 0});
        }
    }

    void aFirstSlipShowsNoFallInRating() {
        const Solver solver;
        const auto course = ratedPuzzles(solver.trainer);
        answerNext(*course, false);
        QCOMPARE(course->standing(), "");
        QCOMPARE(course->summary().size(), 1);
        for (int count = 1; count < 10; ++count)
            answerNext(*course, true);
        QVERIFY(course->standing().startsWith("Your puzzle rating"));
    }

    void aSolvedPuzzleIsNamedAndDrawn() {
        const Solver solver;
        const auto attempt = solver.attempt(rowPuzzle(forkRow));
        attempt->play({"d5"_sq, "c7"_sq});
        QCOMPARE(attempt->line().lastMove(), Move("e8"_sq, "d7"_sq));
        attempt->play({"c7"_sq, "a8"_sq});
        const Judgement praise = attempt->judgement().value();
        QVERIFY2(praise.text.startsWith("Fork!"), qPrintable(praise.text));
        QVERIFY(std::ranges::any_of(praise.marks,
                                    [](Mark mark) { return mark.from == "c7"_sq && mark.to == "a8"_sq; }));
    }

    void anyMateCounts() {
        const Solver solver;
        const auto attempt = solver.attempt(rowPuzzle("6k1/p4ppp/8/8/8/8/8/1RR1K3 b,a6 Rb8#"));
        attempt->play({"c1"_sq, "c8"_sq});
        QVERIFY(attempt->score().isClean());
    }

    void aWrongMoveIsRefutedWithoutGivingTheAnswer() {
        const Solver solver;
        const auto attempt = solver.attempt(rowPuzzle("r3k3/6pp/8/3N4/8/8/PP4PP/4K3 b,h6 Nc7+ Kd7 Nxa8"));
        attempt->play({"d5"_sq, "f6"_sq});
        QTRY_COMPARE_WITH_TIMEOUT(attempt->phase(), Attempt::Phase::Refuted, 60'000);
        const QString text = attempt->judgement()->text;
        QVERIFY2(text.contains("knight") && !text.contains("c7"), qPrintable(text));
        QCOMPARE(attempt->line().move(2), Move("g7"_sq, "f6"_sq));
        QCOMPARE(attempt->score().misses, 1);

        for (int stage = 0; stage < 3; ++stage)
            attempt->hint();
        QCOMPARE(attempt->marks().at(0).to, "c7"_sq);
    }

    void everyWrongMoveIsAnsweredOnTheBoard_data() {
        for (const char* name : {"row", "wrong", "says"})
            QTest::addColumn<QString>(name);
        QTest::newRow("the king steps aside") << "6k1/p4ppp/8/3N4/8/8/q4PPP/4R1K1 b,Qb2 Re8#"
                                              << "Ne7+"
                                              << "The king walks out";
        QTest::newRow("the piece escapes") << "6k1/pp3ppp/2n5/8/8/5N2/PP3PPP/6K1 b,Ne5 Nxe5"
                                           << "a3"
                                           << "he knight";
        QTest::newRow("the capture is met") << "6k1/pp3p2/2n5/6p1/7b/5N2/PP3PPP/2B3K1 b,Ne5 Nxe5"
                                            << "Nxh4"
                                            << "The pawn takes back";
    }
    void everyWrongMoveIsAnsweredOnTheBoard() {
        QFETCH(QString, row);
        QFETCH(QString, wrong);
        QFETCH(QString, says);
        const Solver solver;
        const auto attempt = solver.attempt(rowPuzzle(row.toUtf8().constData()));
        attempt->play(move(attempt->line().position(), wrong));
        QTRY_COMPARE_WITH_TIMEOUT(attempt->phase(), Attempt::Phase::Refuted, 60'000);
        QVERIFY2(attempt->judgement()->text.contains(says), qPrintable(attempt->judgement()->text));
        QVERIFY(attempt->line().size() >= 3);
    }

    void anEquallyFastMateIsRight() {
        const Solver solver;
        const auto attempt = solver.attempt(rowPuzzle("5k2/8/8/8/8/8/1R6/R3K3 b,Kg8 Ra7 Kh8 Rb8#"));
        attempt->play(move(attempt->line().position(), "Rb7"));
        QCOMPARE(attempt->judgement()->kind, Judgement::Kind::Right);
        attempt->hint();
        attempt->play(move(attempt->line().position(), "Ra8"));
        QVERIFY(attempt->score().solved && attempt->score().misses == 0);
    }

    void onlyAFirstAttemptIsRated() {
        PuzzleProgress progress;
        const Puzzle puzzle = rowPuzzle(forkRow);
        const QDate day(2030, 1, 1);
        progress.record(puzzle, false, day);
        const Rating afterMiss = progress.rating;
        QVERIFY(afterMiss.value < PuzzleProgress().rating.value);
        QCOMPARE(progress.missed.size(), 1U);
        QVERIFY(PuzzleProgress::fromJson(progress.toJson()) == progress);

        progress.record(puzzle, true, day.addDays(1));
        QVERIFY(progress.rating == afterMiss && progress.missed.empty());
        QCOMPARE(progress.history.size(), 1U);
    }

    void theRatingFindsThePlayer() {
        Random random(1);
        const PuzzleLibrary library;
        for (const double strength : {600.0, 1700.0}) {
            PuzzleProgress progress;
            for (int round = 0; round < 60; ++round) {
                const auto isSpent = [&](PuzzleKey key) { return progress.tried.contains(key); };
                const Puzzle puzzle =
                    library.pick({progress.rating.rounded(), {}, isSpent}, {}, random).value();
                const double chance = 1 / (1 + std::pow(10, (puzzle.rating - strength) / 400));
                progress.record(puzzle, static_cast<double>(random() % 1000) < 1000 * chance,
                                QDate(2030, 1, 1));
            }
            QVERIFY2(std::abs(progress.rating.value - strength) < 200,
                     qPrintable(QString::number(progress.rating.value)));
        }
    }

    void aThemeGivesThatThemeAndEnds() {
        const Solver solver;
        const auto course = ratedPuzzles(solver.trainer, {.themes = {Theme::Skewer}, .length = 3});
        for (const bool right : {true, false, true})
            answerNext(*course, right);
        QVERIFY(!course->next());
        QVERIFY(solver.trainer->progress().byTheme.at(Theme::Skewer) == (PuzzleProgress::Tally{3, 2}));
        QCOMPARE(missedPuzzles(solver.trainer)->length(), 1);
    }

    void aTeachersSetComesInItsOrderAndGoesOnWhereItWasLeft() {
        Solver solver;
        QByteArray text;
        for (const auto& [rook, rating] : {std::pair('a', 2400), {'b', 500}, {'c', 1500}, {'d', 600}})
            text += QString("[Rating \"%1\"]\n[FEN \"7k/8/6K1/8/8/8/8/%2R%3 w - -\"]\n\n1. R%4# 1-0\n\n")
                        .arg(rating)
                        .arg(rook == 'a' ? QString() : QString::number(rook - 'a'))
                        .arg('h' - rook)
                        .arg(QString(QChar(rook)) + '8')
                        .toUtf8();
        writeBytes(solver.folder.filePath("week.pgn"), text);
        Progress progress;
        QCOMPARE(importPuzzles(solver.folder.filePath("week.pgn"), solver.folder.filePath("week.puzzles"),
                               progress)
                     ->added,
                 4U);
        const auto trainer = std::make_shared<PuzzleTrainer>(
            solver.folder.path(), std::make_shared<PuzzleLibrary>(solver.folder.path()), solver.engines);
        for (const auto& sitting : {QStringList{"a1", "b1"}, {"c1", "d1"}}) {
            const auto course = ratedPuzzles(trainer, {.set = "week"});
            for (const QString& rook : sitting) {
                QVERIFY2(course->next()->task().start.position().at(square(rook)).is(Color::White),
                         qPrintable(rook));
                course->record({.solved = true});
            }
        }
    }

    void aStreakEndsAtTheFirstMiss() {
        const Solver solver;
        const auto streak = puzzleStreak(solver.trainer);
        for (const bool right : {true, true, false})
            answerNext(*streak, right);
        QVERIFY(!streak->next());
        QCOMPARE(solver.trainer->progress().bestStreak, 2);
        QVERIFY(streak->summary().last().contains("record"));
    }
};

SIGHTLINE_SUITE(PuzzleTrainingTest)
#include "PuzzleTrainingTest.moc"
