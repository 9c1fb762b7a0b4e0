#include "teach/endgames/EndgameExercise.h"

#include "chess/notation/MoveWriter.h"
#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"
#include "data/text/QtText.h"
#include "teach/coach/MoveJudge.h"
#include "teach/endgames/Slips.h"
#include "teach/endgames/Sparring.h"
#include "teach/endgames/Tablebase.h"

#include <algorithm>

namespace sightline {
namespace {

using Goal = Endgame::Goal;

int movesMade(const Line& line) {
    return static_cast<int>(line.size() + 1) / 2;
}

Status statusAtEnd(const Line& line) {
    const GameTree tree = line.tree();
    return tree.statusAt(tree.endOfLine(NodeId::Root));
}

bool isDrawn(Status status) {
    return status != Status::Checkmate && (endsGame(status) || allowsDrawClaim(status));
}

Move opponentsMove(Goal goal, const Line& played, const Opinion& engine) {
    if (goal == Goal::Mate)
        return engine.line.front();
    return goal == Goal::Hold ? testingAttack(played, engine) : stubbornDefence(played, engine);
}

class EndgameCourse : public Course {
public:
    EndgameCourse(Endgame endgame, std::shared_ptr<MoveJudge> judge, std::function<void(int)> onStars)
        : endgame_(std::move(endgame)), judge_(std::move(judge)), onStars_(std::move(onStars)) {}

    QString title() const override { return qt(phrase("Endgames")); }
    std::optional<int> length() const override {
        return endgame_.isRandom() ? std::nullopt : std::optional(1);
    }

    std::unique_ptr<Exercise> next() override {
        if (given_ > 0 && !endgame_.isRandom())
            return nullptr;
        const auto start = endgame_.start(random_);
        if (!start)
            return nullptr;
        ++given_;
        return std::make_unique<EndgameExercise>(endgame_, *start, judge_);
    }

    void record(const Score& score) override {
        if (score.solved)
            onStars_(score.stars);
    }
    void recordRepeat(const Score& score) override { record(score); }

    QStringList summary() const override {
        return {qt(given_ > 0
                       ? endgame_.method
                       : phrase("This ending needs the Gaviota tables. Install the package gaviotatb."))};
    }

private:
    Endgame endgame_;
    std::shared_ptr<MoveJudge> judge_;
    std::function<void(int)> onStars_;
    std::mt19937 random_{std::random_device()()};
    int given_ = 0;
};

} // namespace

EndgameExercise::EndgameExercise(Endgame endgame, const Position& start, std::shared_ptr<MoveJudge> judge)
    : Exercise({.id = qt("endgame/" + endgame.id),
                .title = qt(endgame.title),
                .words = qt(endgame.task),
                .start = {start},
                .side = start.sideToMove(),
                .showsMoves = true,
                .idea = qt(endgame.method)}),
      endgame_(std::move(endgame)), judge_(std::move(judge)) {
    if (const auto play = perfectPlayIn(start); play && endgame_.goal == Goal::Mate)
        par_ = play->movesToMate();
}

QString EndgameExercise::words(const Line& line, const Score& soFar) const {
    const auto play = perfectPlayIn(line.position());
    std::string standing;
    if (endgame_.goal == Goal::Hold)
        standing = phrase("Moves still to hold: %1.", std::to_string(Endgame::movesToHold - movesMade(line)));
    else if (play && play->winner == task().side)
        standing = phrase("With best play it is mate in %1.", std::to_string(play->movesToMate()));
    return soFar.solved || standing.empty() ? task().words : task().words + u' ' + qt(standing);
}

bool EndgameExercise::isGoalReached(const Line& line) const {
    const Position& position = line.position();
    const Color us = task().side;
    const bool ourTurn = position.sideToMove() == us;
    if (isCheckmate(position))
        return !ourTurn;
    if (endgame_.goal == Goal::Hold) {
        const bool dangerIsOver =
            !position.pieces(PieceType::Pawn) && materialOf(position, !us) <= materialOf(position, us);
        return isDrawn(statusAtEnd(line)) || (ourTurn && dangerIsOver) ||
               movesMade(line) >= Endgame::movesToHold;
    }
    // A rook may still take the new queen, so the lead counts only once the opponent has had his move.
    const Points lead = materialOf(position, us) - materialOf(position, !us);
    const bool isSettled = ourTurn || !position.pieces(!us).several();
    return endgame_.goal == Goal::Promote && isSettled && lead >= 4;
}

std::optional<Judgement> EndgameExercise::endOf(const Line& line) const {
    using enum Judgement::Kind;
    const Status status = statusAtEnd(line);
    const std::string moves = std::to_string(movesMade(line));
    if (!isGoalReached(line)) {
        if (status == Status::Checkmate)
            return Judgement{Lost, qt(phrase("You are mated."))};
        if (status == Status::FiftyMovesClaimable)
            return Judgement{Lost, qt(phrase("Fifty moves have passed, and that is a draw."))};
        if (status == Status::ThreefoldClaimable)
            return Judgement{Lost, qt(phrase("The same position has come three times, and that is a draw."))};
        return isDrawn(status) ? std::optional(Judgement{Lost, qt(phrase("It is a draw."))}) : std::nullopt;
    }
    if (status == Status::Checkmate && par_)
        return Judgement{
            Solved, qt(phrase("Checkmate on move %1! Perfect play needs %2.", moves, std::to_string(*par_)))};
    if (status == Status::Checkmate)
        return Judgement{Solved, qt(phrase("Checkmate on move %1!", moves))};
    return Judgement{Solved,
                     qt(endgame_.goal == Goal::Hold ? phrase("You have held the draw!")
                                                    : phrase("Well done! From here the mate is easy."))};
}

Judgement EndgameExercise::goOn(Line played, std::optional<Move> reply) const {
    if (auto end = endOf(played))
        return *end;
    played.play(reply.value());
    Judgement judgement = endOf(played).value_or(Judgement{Judgement::Kind::Right});
    judgement.replies = {*reply};
    return judgement;
}

Judgement EndgameExercise::named(Judgement slip, const Line& played) const {
    const Position& before = played.at(played.size() - 1).position();
    slip.text = qt(moveNumberOf(before) + ' ' + localSanOf(before, played.lastMove()) + "? ") + slip.text;
    return slip;
}

void EndgameExercise::judge(const Line& line, Move move, Answer<Judgement> answer) {
    Line played = line;
    played.play(move);
    const Position& after = played.position();
    const bool holding = endgame_.goal == Goal::Hold;
    if (const auto slip = holding ? std::nullopt : plainSlip(line.position(), move))
        return answer(named(*slip, played));
    if (const Status status = statusAtEnd(played); endsGame(status) || allowsDrawClaim(status))
        return answer(goOn(played, std::nullopt));
    if (const auto play = perfectPlayIn(after)) {
        const bool keepsResult = holding ? play->winner != !task().side : play->winner == task().side;
        if (!keepsResult)
            return answer(named(explainSlip(line.position(), move), played));
        return answer(goOn(played, perfectMoveIn(after)));
    }

    judge_->judgeNext(line.tree(), move, &asker_, [this, played, answer](const MoveJudge::Verdict& verdict) {
        answer(verdict ? judgeByEngine(played, *verdict)
                       : Judgement{Judgement::Kind::Harmless, verdict.error()});
    });
}

Judgement EndgameExercise::judgeByEngine(const Line& played, const MoveReview& review) const {
    // An engine cannot prove a result, so only a clear fall across the middle of the scale counts.
    constexpr Chances clearFall = 12;
    constexpr Chances leastWinning = 64;
    constexpr Chances leastDrawing = 27;
    const bool holding = endgame_.goal == Goal::Hold;
    const Opinion& reply = review.evidence.reply;
    const Chances before = chancesOf(review.evidence.best.score);
    const Chances after = chancesOf(-reply.score);
    if (reply.line.empty())
        return goOn(played, *legalMoves(played.position()).begin());
    if (review.isBest() || before - after < clearFall || after >= (holding ? leastDrawing : leastWinning))
        return goOn(played, opponentsMove(endgame_.goal, played, reply));

    Judgement slip{Judgement::Kind::Wrong,
                   qt(holding ? phrase("That throws the draw away.") : phrase("That throws the win away."))};
    const Explanation& why = review.explanation;
    const bool isConcrete = !why.missed && why.motif != Motif::None;
    slip.text += u' ' + qt(isConcrete ? why.text : endgame_.method);
    slip.marks = isConcrete ? why.marks : std::vector<Mark>();
    slip.replies = isConcrete ? why.replies() : std::vector{reply.line.front()};
    return named(slip, played);
}

void EndgameExercise::guide(const Line& line, Answer<Guidance> answer) {
    if (perfectPlayIn(line.position()))
        return answer(guidanceFor(perfectMoveIn(line.position())));

    const GameTree tree = line.tree();
    judge_->suggest(tree, tree.endOfLine(NodeId::Root), &asker_,
                    [answer](const Expected<Suggestion, QString>& found) {
                        answer(found ? guidanceFor(found->best.line.at(0)) : Guidance{{{found.error()}}});
                    });
}

int EndgameExercise::stars(const Line& line, const Score& score) const {
    // Sound technique takes about twice as long as perfect play.
    const bool wandered = par_ && movesMade(line) > 2 * *par_;
    return std::min(Exercise::stars(line, score), wandered ? 2 : 3);
}

std::unique_ptr<Course> endgameCourse(const Endgame& endgame, std::shared_ptr<MoveJudge> judge,
                                      std::function<void(int stars)> onStars) {
    return std::make_unique<EndgameCourse>(endgame, std::move(judge), std::move(onStars));
}

} // namespace sightline
