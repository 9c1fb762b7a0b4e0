#include "chess/sight/Sight.h"
#include "chess/tactics/MateSearch.h"
#include "data/storage/Troubles.h"
#include "teach/training/Attempt.h"
#include "teach/training/FreeSearch.h"
#include "teach/training/LessonCourse.h"
#include "teach/training/LessonExercises.h"
#include "teach/training/MiniGames.h"
#include "tests/support/Chess.h"

#include <QRegularExpression>
#include <QSignalSpy>

#include <set>

namespace {

constexpr Attempt::Options unpaused{std::chrono::milliseconds(0)};

MoveList movesOf(const Situation& now) {
    return now.isChess() ? legalMoves(now.position()) : now.freeBoard().moves();
}

/// Plays what the exercise itself calls the answer, without that counting as help.
Score solveCleanly(const std::shared_ptr<Exercise>& exercise) {
    Attempt attempt(exercise, unpaused);
    attempt.start();
    for (int turn = 0; turn < 20 && attempt.phase() == Attempt::Phase::Asking; ++turn) {
        Guidance guidance;
        exercise->guide(attempt.line(), [&](const Guidance& given) { guidance = given; });
        if (guidance.square)
            attempt.click(*guidance.square);
        else
            attempt.play(guidance.answer.value());
    }
    return attempt.score();
}

/// Tries every way of so many moves. It shares no code with the search that gives the hints.
bool canCollectIn(const Lesson& lesson, const FreeBoard& board, Bitboard stars, int moves) {
    const Bitboard wanted = lesson.takesAll ? stars | board.pieces(Color::Black) : stars;
    if (!wanted || wanted.count() > moves)
        return !wanted;
    return std::ranges::any_of(board.moves(), [&](Move move) {
        const FreeBoard next = board.after(move).after(Move());
        for (const Square own : next.pieces(Color::White))
            if (lesson.guarded && next.attackersOf(own, Color::Black))
                return false;
        return canCollectIn(lesson, next, stars - move.to(), moves - 1);
    });
}

Score scoreWith(const Lesson& lesson, int misses) {
    return {.id = lesson.id, .solved = true, .misses = misses, .stars = misses == 0 ? 3 : 2};
}

} // namespace

class CourseTest : public QObject {
    Q_OBJECT

    static void addLessons() {
        QTest::addColumn<QString>("id");
        for (const Stage& stage : stages())
            for (const Lesson& lesson : stage.lessons)
                QTest::newRow(qPrintable(lesson.id)) << lesson.id;
    }

private slots:
    void theCourseIsWhole() {
        std::set<QString> ids;
        for (const Stage& stage : stages())
            for (const Lesson& lesson : stage.lessons) {
                QVERIFY2(ids.insert(lesson.id).second, qPrintable(lesson.id));
                QVERIFY2(!lesson.task.empty() && !lesson.idea.empty(), qPrintable(lesson.id));
                QVERIFY2((lesson.line.size() < 3 || !lesson.laterTask.empty()), qPrintable(lesson.id));
            }
        QVERIFY(ids.size() >= 150);
    }

    void theFirstStagesNameNoSquare() {
        const QRegularExpression squareName(QStringLiteral("\\b[KQRBN]?[a-h][1-8]\\b"));
        for (std::size_t index = 0; index < 10; ++index)
            for (const Lesson& lesson : stages().at(index).lessons)
                QVERIFY(!q(lesson.task + ' ' + lesson.idea + ' ' + lesson.hint).contains(squareName));
    }

    void aLearnerWhoHasBlackIsToldSo() {
        for (const Stage& stage : stages())
            for (const Lesson& lesson : stage.lessons)
                QVERIFY2((exerciseFor(lesson)->task().side == Color::Black) ==
                             lesson.task.starts_with("You have Black"),
                         qPrintable(lesson.id));
    }

    void eachIdeaIsShownBeforeItIsAskedFor() {
        std::set<std::string> ideas;
        for (const Stage& stage : stages())
            for (const Lesson& lesson : stage.lessons) {
                QVERIFY2(!ideas.insert(lesson.idea).second || !lesson.scenes.empty(), qPrintable(lesson.id));
                for (const Scene& scene : lesson.scenes) {
                    QVERIFY2(!scene.words.empty(), qPrintable(lesson.id));
                    Situation now = scene.start;
                    for (const Move shown : scene.moves) {
                        QVERIFY2(!now.isChess() || movesOf(now).contains(shown), qPrintable(lesson.id));
                        now = now.after(shown);
                    }
                }
            }
    }

    void noWordIsUsedBeforeItIsShown_data() {
        QTest::addColumn<QString>("shownIn");
        QTest::newRow("guard") << "course/attack/6";
        QTest::newRow("check") << "course/check/1";
        QTest::newRow("pin") << "course/escape/6";
        QTest::newRow("checkmate") << "course/mate/1";
        QTest::newRow("stalemate") << "course/stalemate/1";
        QTest::newRow("fork") << "course/fork/1";
        QTest::newRow("skewer") << "course/skewer/1";
    }
    void noWordIsUsedBeforeItIsShown() {
        const QRegularExpression word(QStringLiteral("\\b") + QTest::currentDataTag(),
                                      QRegularExpression::CaseInsensitiveOption);
        for (const Stage& stage : stages())
            for (const Lesson& lesson : stage.lessons)
                if (q(lesson.idea + ' ' + lesson.task + ' ' + lesson.laterTask + ' ' + lesson.hint + ' ' +
                      lesson.miss + ' ' + lesson.conclusion)
                        .contains(word)) {
                    QTEST(lesson.id, "shownIn");
                    QVERIFY(!lesson.scenes.empty());
                    return;
                }
        QFAIL("the word is never used");
    }

    void anArrowInATaskMarksAMoveToPlay() {
        for (const Stage& stage : stages())
            for (const Lesson& lesson : stage.lessons) {
                Attempt attempt(exerciseFor(lesson), unpaused);
                attempt.start();
                for (const Mark& mark : lesson.marks) {
                    if (mark.isCircle())
                        continue;
                    const MoveList moves = movesOf(attempt.line().now());
                    const Move* marked = std::ranges::find_if(moves, [&mark](Move each) {
                        return each.from() == mark.from && each.destination() == mark.to &&
                               (!each.isPromotion() || each.promotion() == PieceType::Queen);
                    });
                    QVERIFY2(marked != moves.end(), qPrintable(lesson.id));
                    attempt.play(*marked);
                    QVERIFY2(!attempt.isRefuting(), qPrintable(lesson.id));
                }
            }
    }

    void aWrongMoveIsToldWhatItDoes_data() {
        QTest::addColumn<QString>("san");
        QTest::addColumn<QString>("says");
        QTest::newRow("course/fork/5") << "Re1"
                                       << "From there your rook attacks nothing. Look for";
        QTest::newRow("course/castling/1") << "Kf1"
                                           << "That is not castling.";
        QTest::newRow("course/passing/2") << "b6"
                                          << "That leaves the pawn in the circle";
        QTest::newRow("course/promotion/1") << "b8=B"
                                            << "A queen is stronger";
        QTest::newRow("course/opening/1") << "a3"
                                          << "The centre is where";
        QTest::newRow("course/between/1") << "Rxd1"
                                          << "Give check in the circle first.";
    }
    void aWrongMoveIsToldWhatItDoes() {
        QFETCH(QString, says);
        Attempt attempt(exerciseFor(*findLesson(QTest::currentDataTag())), unpaused);
        attempt.start();
        QFETCH(QString, san);
        attempt.play(move(attempt.line().position(), san));
        QVERIFY2(attempt.judgement()->text.startsWith(says), qPrintable(attempt.judgement()->text));
    }

    void theCourseKeepsItsPlaceWhenALaterStageIsSampled() {
        Logbook logbook;
        logbook.goToStage("attack");
        logbook.recordStars(scoreWith(*findLesson("course/fork/1"), 0));
        logbook.recordStars(scoreWith(*findLesson("course/rook/1"), 0));
        const Stage* attack = logbook.nextStage();
        QCOMPARE(attack->id, "attack");
        for (const Lesson& lesson : attack->lessons)
            logbook.recordStars(scoreWith(lesson, 0));
        QCOMPARE(logbook.nextStage()->id, "defence");
    }

    void everySolutionEarnsThreeStars_data() { addLessons(); }
    void everySolutionEarnsThreeStars() {
        QFETCH(QString, id);
        const Lesson& lesson = *findLesson(id);
        QCOMPARE(solveCleanly(exerciseFor(lesson)).stars, 3);
        Situation now = lesson.question();
        for (const std::vector<Move>& choices : lesson.line) {
            for (const Move choice : choices)
                QVERIFY(movesOf(now).contains(choice));
            now = now.after(choices.front());
        }
    }

    void noWayOutOfCheckIsPraisedThatIsMatedAtOnce() {
        for (const Stage& stage : stages()) {
            for (const Lesson& lesson : stage.lessons) {
                if (lesson.goal != Lesson::Goal::Escape)
                    continue;
                const Position question = lesson.question().position();
                for (const Move answer : legalMoves(question))
                    for (const Move reply : legalMoves(question.after(answer)))
                        QVERIFY2(!isCheckmate(question.after(answer).after(reply)), qPrintable(lesson.id));
            }
        }
    }

    void aWrongAnswerCostsSomething_data() { addLessons(); }
    void aWrongAnswerCostsSomething() {
        QFETCH(QString, id);
        const Lesson& lesson = *findLesson(id);
        const Situation question = lesson.question();
        if (lesson.goal == Lesson::Goal::Escape) { // the board refuses every wrong answer
            QVERIFY(question.position().inCheck());
            return;
        }
        if (lesson.goal == Lesson::Goal::Click) {
            Attempt attempt(exerciseFor(lesson), unpaused);
            attempt.start();
            attempt.click((~lesson.targets).first());
            QCOMPARE(attempt.score().misses, 1);
            QVERIFY(!lesson.miss.empty());
            QCOMPARE(attempt.phase(), Attempt::Phase::Asking);
            return;
        }
        int costly = 0;
        for (const Move move : movesOf(question)) {
            Attempt attempt(exerciseFor(lesson), unpaused);
            attempt.start();
            attempt.play(move);
            if (attempt.phase() == Attempt::Phase::Refuted) {
                const QString reason = attempt.judgement()->text;
                QVERIFY2(!reason.isEmpty() && reason == reason.trimmed(), qPrintable(reason));
                QVERIFY2(!attempt.marks().empty(), qPrintable(reason));
                ++costly;
            } else if (const Situation& now = attempt.line().now(); lesson.goal == Lesson::Goal::Collect) {
                costly += canCollectIn(lesson, now.freeBoard(), now.stars, lesson.par - 1) ? 0 : 1;
            }
        }
        QVERIFY(costly > 0 || movesOf(question).size() == 1);
    }

    void noParCanBeBeaten() {
        for (const Stage& stage : stages())
            for (const Lesson& lesson : stage.lessons) {
                const Situation now = lesson.question();
                if (lesson.goal == Lesson::Goal::Mate)
                    QVERIFY2(!MateSearch(1'000'000).mate(now.position(), {lesson.mateIn - 1}),
                             qPrintable(lesson.id));
                if (lesson.goal != Lesson::Goal::Collect)
                    continue;
                QVERIFY2(canCollectIn(lesson, now.freeBoard(), now.stars, lesson.par), qPrintable(lesson.id));
                QVERIFY2(!canCollectIn(lesson, now.freeBoard(), now.stars, lesson.par - 1),
                         qPrintable(lesson.id));
            }
    }

    void aLessonThatSpeaksOfGreenShowsIt() {
        int seen = 0;
        for (const Stage& stage : stages())
            for (const Lesson& lesson : stage.lessons) {
                if (!lesson.question().isChess() || !q(lesson.task + lesson.hint).contains("green"))
                    continue;
                ++seen;
                const Position question = lesson.question().position();
                const Move right = lesson.line.empty() ? legalMoves(question)[0] : lesson.line[0][0];
                QCOMPARE(exerciseFor(lesson)->task().help, Help::Full);
                QVERIFY2(sightOf(question, right.from()).safe.has(right.to()), qPrintable(lesson.id));
            }
        QVERIFY(seen > 0);
    }

    void theBoardDoesNotWarnAgainstASacrificeThatIsAskedFor() {
        QCOMPARE(exerciseFor(*findLesson("course/patterns/5"))->task().help, Help::KingSafety);
        QCOMPARE(exerciseFor(*findLesson("course/worth/7"))->task().help, Help::Full);
    }

    void aDetourCostsAStar() {
        Attempt attempt(exerciseFor(*findLesson("course/rook/4")), unpaused);
        attempt.start();
        for (const Move step : {Move("c3"_sq, "c4"_sq), Move("c4"_sq, "c6"_sq), Move("c6"_sq, "f6"_sq)})
            attempt.play(step);
        QCOMPARE(attempt.score().stars, 2);
        QCOMPARE(attempt.judgement()->text, "Done! Can you do it in 2 moves?");
    }

    void progressIsKeptAndTheCourseGoesOnFromIt() {
        const QTemporaryDir folder;
        const Stage& rook = stages().at(1);
        Learner first(folder.path());
        Learner second(folder.filePath(".")); // another window
        first.goToStage(rook.id);
        first.recordLesson(scoreWith(rook.lessons.at(0), 0));
        first.flush();
        second.recordLesson(scoreWith(rook.lessons.at(1), 1));
        second.flush();
        first.load();
        first.flush();
        QCOMPARE(first.logbook().stars(rook), 5);
        QCOMPARE(first.logbook().nextStage(), &rook);
        QCOMPARE(LessonCourse(rook, first).next()->task().id, rook.lessons.at(2).id);
        QCOMPARE(first.logbook().dueOn(QDate::currentDate().addDays(2)), std::vector{&rook.lessons.at(1)});
    }

    void aDamagedLogbookIsLeftAsItIs() {
        const QTemporaryDir folder;
        const QByteArray damaged = R"({"version": 1, "stars": {"course/rook/1": "many"}})";
        writeBytes(folder.filePath("course.json"), damaged);
        Learner learner(folder.path());
        learner.recordLesson(scoreWith(stages().front().lessons.front(), 0));
        learner.flush();
        QVERIFY(Troubles::ofProgram().all().at(0).text.contains("course.json"));
        Troubles::ofProgram().giveUp();
        QCOMPARE(readBytes(folder.filePath("course.json")), damaged);
    }

    void eachMiniGameEndsAndCanBeWon() {
        for (const MiniGame& game : miniGames()) {
            bool won = false;
            for (unsigned seed = 0; seed < 10 && !won; ++seed) {
                Attempt attempt(miniGameCourse(game, MiniOpponent::Machine, seed)->next(), unpaused);
                attempt.start();
                for (int turn = 0; turn < 60; ++turn)
                    attempt.reveal();
                QCOMPARE(attempt.phase(), Attempt::Phase::Over);
                won = attempt.score().solved;
            }
            QVERIFY2(won, qPrintable(game.title));
        }
    }

    void twoFriendsTakeTurns() {
        Attempt attempt(miniGameCourse(miniGames().front(), MiniOpponent::Friend, 1)->next(), unpaused);
        attempt.start();
        for (const QString step : {"a2a4", "h7h5", "a4a5", "b7b5", "a5b6", "h5h4", "b6b7", "h4h3", "b7b8"})
            attempt.play(attempt.line()
                             .now()
                             .freeBoard()
                             .judge(square(step.left(2)), square(step.right(2)))
                             .move.value());
        QCOMPARE(attempt.judgement()->text, "White wins: a pawn has reached the far side.");
    }
};

SIGHTLINE_SUITE(CourseTest)
#include "CourseTest.moc"
