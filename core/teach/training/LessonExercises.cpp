#include "teach/training/LessonExercises.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/sight/Danger.h"
#include "chess/tactics/Captures.h"
#include "data/text/QtText.h"
#include "teach/training/ChessLesson.h"
#include "teach/training/FreeSearch.h"
#include "teach/training/LessonSlips.h"

#include <algorithm>

namespace sightline {
namespace {

/// Where the right move may be a sacrifice, red squares and their sentences would warn against it.
Help helpIn(const Lesson& lesson) {
    Situation now = lesson.question();
    const Color learner = now.sideToMove();
    for (const std::vector<Move>& choices : lesson.line) {
        const auto danger = Dangers(now.position()).of(choices.front());
        const bool seemsToLose = exchangeGain(now.position(), choices.front()) < 0 ||
                                 (danger && danger->shade == Danger::Shade::StrongRed);
        if (now.sideToMove() == learner && seemsToLose)
            return Help::KingSafety;
        now = now.after(choices.front());
    }
    return lesson.mateIn > 1 ? Help::KingSafety : Help::Full;
}

Task taskOfLesson(const Lesson& lesson) {
    const bool asksForClicks = lesson.goal == Lesson::Goal::Click;
    return {.id = lesson.id,
            .title = qt(translated(lesson.title)),
            .words = qt(translated(lesson.task)),
            .start = lesson.start,
            .opening = lesson.opening,
            .side = asksForClicks ? Color::White : lesson.question().sideToMove(),
            .help = helpIn(lesson),
            .marks = lesson.marks,
            .input = asksForClicks ? Task::Input::Clicks : Task::Input::Moves,
            .idea = qt(translated(lesson.idea))};
}

Judgement punishedBy(const FreeBoard& board, Move capture) {
    const Piece victim = board.placement[capture.captureSquare()];
    const bool isGuarded = static_cast<bool>(board.after(capture).attackersOf(capture.to(), victim.color()));
    return refutedBy(
        capture,
        isGuarded ? phrase("Oh! Black takes your %1, and you get too little for it.", nameOf(victim.type()))
                  : phrase("Oh! Black takes your %1, because nothing guards it.", nameOf(victim.type())));
}

class ClickLesson final : public Exercise {
public:
    explicit ClickLesson(const Lesson& lesson) : Exercise(taskOfLesson(lesson)), lesson_(lesson) {}

    Judgement judgeClick(const Line& line, Square square) const override {
        if (!lesson_.targets.has(square))
            return missShownBy(whatIsOn(line.now(), square) + ' ' + translated(lesson_.miss),
                               circlesOn(square, Ink::Red));
        const Bitboard left = lesson_.targets - line.now().found - square;
        return left ? Judgement{Judgement::Kind::Right} : solvedIn(lesson_);
    }
    void judge(const Line& /*line*/, Move /*move*/, Answer<Judgement> answer) override { answer({}); }
    void guide(const Line& line, Answer<Guidance> answer) override {
        const Square next = (lesson_.targets - line.now().found).first();
        answer({.hints = {{qt(phrase("Click in the green circle.")), {{next, next, Ink::Green}}}},
                .square = next});
    }

private:
    std::string whatIsOn(const Situation& now, Square square) const {
        if (const Piece piece = now.placement()[square])
            return piece.is(Color::White) ? phrase("That is a white %1.", nameOf(piece.type()))
                                          : phrase("That is a black %1.", nameOf(piece.type()));
        if (now.stars)
            return phrase("There is no star there.");
        const bool asksForAPiece = static_cast<bool>(now.placement()[lesson_.targets.first()]);
        return asksForAPiece ? phrase("That square is empty.") : phrase("That is %1.", square.name());
    }

    const Lesson& lesson_;
};

class StarLesson final : public Exercise {
public:
    explicit StarLesson(const Lesson& lesson) : Exercise(taskOfLesson(lesson)), lesson_(lesson) {}

    void judge(const Line& line, Move move, Answer<Judgement> answer) override { answer(weigh(line, move)); }
    void guide(const Line& line, Answer<Guidance> answer) override {
        const Move next = shortestWay(starTaskIn(line.now())).value().front();
        Guidance guidance = guidanceFor(next);
        if (!line.now().freeBoard().pieces(Color::White).several()) // which piece is no secret
            guidance.hints.erase(guidance.hints.begin());
        answer(guidance);
    }
    int stars(const Line& line, const Score& score) const override {
        const int extra = movesIn(line) - lesson_.par;
        const int forSpeed = extra <= 2 ? 2 : 1;
        return std::min(Exercise::stars(line, score), extra == 0 ? 3 : forSpeed);
    }

private:
    StarTask starTaskIn(const Situation& now) const {
        return {now.freeBoard(), now.stars, lesson_.takesAll, lesson_.guarded};
    }
    int movesIn(const Line& line) const { return static_cast<int>(line.size() - lesson_.opening.size()); }

    Judgement weigh(const Line& line, Move move) const {
        const FreeBoard blacksTurn = line.now().freeBoard().after(move);
        if (lesson_.guarded)
            for (const Move reply : blacksTurn.moves())
                if (blacksTurn.placement[reply.captureSquare()])
                    return punishedBy(blacksTurn, reply);
        const StarTask left = starTaskIn(line.now().after(move));
        if (!shortestWay(left))
            return missShownBy(phrase("From there you can never get to every circle. Try another way."),
                               circlesOn(left.wanted(), Ink::Red));
        if (left.wanted())
            return {Judgement::Kind::Right};
        if (movesIn(line) + 1 == lesson_.par)
            return {Judgement::Kind::Solved};
        return {.kind = Judgement::Kind::Solved,
                .text = qt(counted("Done! Can you do it in one move?", "Done! Can you do it in %1 moves?",
                                   lesson_.par)),
                .note = qt(phrase("To try again, click the round arrow."))};
    }

    const Lesson& lesson_;
};

/// One move on a board without kings. Every move that meets the goal is right.
class OneMoveLesson final : public Exercise {
public:
    explicit OneMoveLesson(const Lesson& lesson) : Exercise(taskOfLesson(lesson)), goal_(lesson.goal) {}

    void judge(const Line& line, Move move, Answer<Judgement> answer) override {
        answer(weigh(line.now().freeBoard(), move));
    }
    void guide(const Line& line, Answer<Guidance> answer) override {
        const FreeBoard& board = line.now().freeBoard();
        for (const Move move : board.moves())
            if (weigh(board, move).kind == Judgement::Kind::Solved)
                return answer(guidanceFor(move));
    }

private:
    Judgement weigh(const FreeBoard& board, Move move) const {
        const FreeBoard next = board.after(move);
        const auto punishment = winningCapture(next);
        if (goal_ == Lesson::Goal::Gain)
            return weighGain(board, move, punishment);
        if (punishment)
            return punishedBy(next, *punishment);
        if (goal_ == Lesson::Goal::Safe)
            return {Judgement::Kind::Solved};

        std::vector<Mark> attacks;
        for (const Square target : next.reach(move.to()) & next.pieces(next.sideToMove))
            attacks.push_back({move.to(), target, Ink::Green});
        if (attacks.empty())
            return missShownBy(
                phrase("That is safe, but from there you could not take the piece in the circle."),
                circlesOn(next.pieces(next.sideToMove), Ink::Red));
        return {Judgement::Kind::Solved, {}, attacks};
    }

    static Judgement weighGain(const FreeBoard& board, Move move, std::optional<Move> punishment) {
        const Points gain = netGain(board, move);
        if (gain < 0)
            return punishedBy(board.after(move), punishment.value());
        const MoveList moves = board.moves();
        const Move best =
            *std::ranges::max_element(moves, {}, [&](Move other) { return netGain(board, other); });
        Judgement judgement{Judgement::Kind::Solved,
                            qt(counted("You win one point.", "You win %1 points.", gain))};
        if (netGain(board, best) > gain)
            judgement = missShownBy(phrase("You can win more by taking the piece in the circle."),
                                    circlesOn(best.to(), Ink::Red));
        else if (punishment)
            judgement.replies = {*punishment};
        return judgement;
    }

    Lesson::Goal goal_;
};

} // namespace

std::unique_ptr<Exercise> exerciseFor(const Lesson& lesson) {
    if (lesson.goal == Lesson::Goal::Click)
        return std::make_unique<ClickLesson>(lesson);
    if (lesson.goal == Lesson::Goal::Collect)
        return std::make_unique<StarLesson>(lesson);
    if (!lesson.start.isChess())
        return std::make_unique<OneMoveLesson>(lesson);
    return std::make_unique<ChessLesson>(lesson, taskOfLesson(lesson));
}

} // namespace sightline
