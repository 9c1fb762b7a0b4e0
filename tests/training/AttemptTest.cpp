#include "teach/training/Attempt.h"
#include "teach/training/Schedule.h"
#include "tests/support/Chess.h"

#include <QSignalSpy>

namespace {

/// Wants e4 and then Nf3. While `held` is set it answers only when told to.
class TwoMoves final : public Exercise {
public:
    TwoMoves() : Exercise({.id = "two"}) {}

    void judge(const Line& line, Move played, Answer<Judgement> answer) override {
        Judgement judgement{.kind = Judgement::Kind::Solved};
        if (played != wanted(line))
            judgement = {.kind = Judgement::Kind::Wrong, .replies = {reply(line, played, "a6")}};
        else if (line.size() == 0)
            judgement = {.kind = Judgement::Kind::Right, .replies = {reply(line, played, "e5")}};
        if (held)
            release = [=] { answer(judgement); };
        else
            answer(judgement);
    }
    void guide(const Line& line, Answer<Guidance> answer) override {
        answer(guidanceFor(wanted(line), "idea"));
    }

    bool held = false;
    std::function<void()> release;

private:
    static Move wanted(const Line& line) { return move(line.position(), line.size() == 0 ? "e4" : "Nf3"); }
    static Move reply(const Line& line, Move played, const char* text) {
        return move(line.position().after(played), text);
    }
};

void playIn(Attempt& attempt, const char* text) {
    attempt.play(move(attempt.line().position(), text));
}

} // namespace

class AttemptTest : public QObject {
    Q_OBJECT

    static constexpr Attempt::Options atOnce{std::chrono::milliseconds(0)};

private slots:
    void aCleanSolutionEarnsThreeStars() {
        Attempt attempt(std::make_shared<TwoMoves>(), atOnce);
        QSignalSpy finished(&attempt, &Attempt::finished);
        attempt.start();
        playIn(attempt, "e4");
        QCOMPARE(attempt.line().position(), position({}, "e4 e5"));
        playIn(attempt, "Nf3");
        QCOMPARE(finished.size(), 1);
        QCOMPARE(attempt.score().stars, 3);
    }

    void aMissIsRefutedAndStaysCounted() {
        Attempt attempt(std::make_shared<TwoMoves>(), atOnce);
        attempt.start();
        playIn(attempt, "h4");
        QCOMPARE(attempt.phase(), Attempt::Phase::Refuted);
        QCOMPARE(attempt.line().position(), position({}, "h4 a6"));
        attempt.start();
        playIn(attempt, "e4");
        playIn(attempt, "Nf3");
        QCOMPARE(attempt.score().misses, 1);
        QCOMPARE(attempt.score().stars, 2);
    }

    void aStrictAttemptEndsAtTheFirstMiss() {
        Attempt attempt(std::make_shared<TwoMoves>(), {atOnce.pause, true});
        attempt.start();
        QVERIFY(!attempt.canHelp());
        playIn(attempt, "h4");
        QCOMPARE(attempt.phase(), Attempt::Phase::Over);
        QVERIFY(!attempt.score().solved);
    }

    void hintsComeInStages() {
        Attempt attempt(std::make_shared<TwoMoves>(), atOnce);
        attempt.start();
        attempt.hint();
        QVERIFY(attempt.marks().empty());
        attempt.hint();
        QVERIFY(attempt.marks().at(0).isCircle());
        attempt.hint();
        attempt.hint();
        QCOMPARE(attempt.marks().at(0).to, "e4"_sq);
        QCOMPARE(attempt.score().hints, 3);
        attempt.reveal();
        attempt.reveal();
        QCOMPARE(attempt.score().stars, 1);
    }

    void undoTakesBackTheMoveAndItsReply() {
        Attempt attempt(std::make_shared<TwoMoves>(), atOnce);
        attempt.start();
        playIn(attempt, "e4");
        attempt.undo();
        QCOMPARE(attempt.line().size(), 0U);
        attempt.redo();
        QCOMPARE(attempt.line().position(), position({}, "e4 e5"));
    }

    void aLateJudgementIsDropped() {
        const auto exercise = std::make_shared<TwoMoves>();
        exercise->held = true;
        auto attempt = std::make_unique<Attempt>(exercise, atOnce);
        attempt->start();
        playIn(*attempt, "e4");
        QCOMPARE(attempt->phase(), Attempt::Phase::Judging);
        attempt->undo();
        exercise->release();
        QCOMPARE(attempt->line().size(), 0U);
        playIn(*attempt, "e4");
        attempt.reset();
        exercise->release();
    }

    void aFreeBoardMovesAsChessDoes() {
        forRandomPositions(500, 7, [](const Position& chess) {
            const FreeBoard board{chess.placement(), chess.sideToMove(), chess.passedSquare()};
            for (const Square from : chess.pieces(chess.sideToMove())) {
                Bitboard reach;
                for (const Move inReach : movesInReach(chess, from))
                    reach |= inReach.isCastling() ? Bitboard() : inReach.to();
                QCOMPARE(names(board.reach(from)), names(reach));
            }
            for (const Move legal : legalMoves(chess))
                QVERIFY(legal.isCastling() || board.after(legal).placement == chess.after(legal).placement());
        });
    }

    void theScheduleStretchesWhileAnswersAreRight() {
        const QDate day(2026, 3, 1);
        Schedule schedule;
        schedule.record("a", true, day);
        schedule.record("b", false, day);
        schedule.record("a", true, day); // too early to count
        schedule = Schedule::fromJson(schedule.toJson()).value();
        QCOMPARE(schedule.dueOn(day.addDays(1)), QStringList{"b"});
        QCOMPARE(schedule.dueOn(day.addDays(3)), QStringList({"b", "a"}));
    }
};

SIGHTLINE_SUITE(AttemptTest)
#include "AttemptTest.moc"
