#include "teach/coach/WhatIf.h"

#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"
#include "chess/tactics/Captures.h"
#include "teach/coach/Narrator.h"
#include "teach/coach/Prover.h"
#include "teach/coach/Structure.h"
#include "teach/coach/Telling.h"

#include <cassert>

namespace sightline {
namespace {

/// Answers one objection with the prover that made the proof.
class Objection {
public:
    explicit Objection(const WhatIf& question)
        : evidence_(question.evidence), moves_(question.moves), tried_(evidence_.before, moves_),
          prover_(evidence_.before, evidence_.lastCapture, evidence_.findings),
          listener_(evidence_.before.sideToMove()), isListeners_(tried_.last().sideToMove() != listener_) {}

    WhatIfAnswer answer() {
        WhatIfAnswer answer = rule();
        answer.explanation.queries = prover_.queries();
        return answer;
    }

private:
    using Ruling = WhatIfAnswer::Ruling;

    WhatIfAnswer rule() {
        // 1. The game is over.
        if (isCheckmate(tried_.last()))
            return {Ruling::Holds, {.text = phrase("Yes, that is checkmate.")}};
        const bool isOver = countLegalMoves(tried_.last()) == 0;
        const std::vector<Opinion> replies = isOver ? std::vector{Opinion()} : prover_.ask({moves_, 1, true});

        // 2. The same proofs as for the move itself. With no engine, the board proposes.
        Opinion reply = replies.empty() ? Opinion() : replies.front();
        if (const auto capture = richestCapture(tried_.last()); capture && replies.empty())
            reply.line = {capture->move};
        if (const auto mate = prover_.mate(moves_, reply))
            return told(Ruling::Fails, *mate);
        if (const auto loss = lossTo(reply); loss && !(holds(replies) && isInDoubt(replies.front())))
            return told(Ruling::Fails, *loss);
        if (replies.empty())
            return {Ruling::Unknown, {.text = phrase("I cannot tell without an engine.")}};
        const Ruling ruling = holds(replies) ? Ruling::Holds : Ruling::NoBetter;
        if (const auto draw = prover_.draw(moves_, reply))
            return told(ruling, *draw);

        // 3. Nothing is proved, so the engine's answer is shown, and its opinion given.
        const MoveLine line = prover_.lineOf(moves_, reply.line);
        const int end = line.restAfter(std::min(line.size(), tried_.size() + 1));
        Explanation shown{.text = opinionOn(ruling, line, end),
                          .steps = stepsOf(evidence_.before, line.movesUntil(end), listener_)};
        if (!reply.line.empty())
            shown.marks = {arrowOf(reply.line.front(), isListeners_ ? Ink::Red : Ink::Green)};
        return {ruling, fromTheObjection(shown)};
    }

    /// In a rout an engine may not trouble to take a queen, so the plain capture is tried too.
    std::optional<Proven> lossTo(const Opinion& reply) {
        const Stake stake{1, startOfObjection()};
        auto loss = prover_.win(moves_, reply.line, stake);
        const Points points = loss ? loss->as<Wins>()->points : 0;
        const auto capture = richestCapture(tried_.last());
        if (!capture || capture->gain <= points + 1)
            return loss;
        auto plain = prover_.win(moves_, {capture->move}, stake);
        return plain && plain->as<Wins>()->isForced && plain->as<Wins>()->points > points ? plain : loss;
    }

    /// What was gone before the objection is no longer on the board to be named. Taking back ends an exchange
    /// that began a ply earlier.
    int startOfObjection() const {
        const int last = tried_.size() - 1;
        if (!isListeners_ || last == 0)
            return countedFrom();
        return isTakenAtOnce(tried_, last - 1) ? last - 1 : last;
    }

    /// Only then does a score that is as good show that material is given on purpose.
    static bool isInDoubt(const Opinion& reply) { return std::abs(reply.score.worth()) < decidedScore; }

    /// Whether the move gets its side as much as the proof said that it could not.
    bool holds(const std::vector<Opinion>& replies) const {
        if (replies.empty())
            return false;
        const int forListener = boundedWorthOf(isListeners_ ? -replies.front().score : replies.front().score);
        const int better = boundedWorthOf(evidence_.best.score);
        const int played = -boundedWorthOf(evidence_.reply.score);
        if (!isListeners_)
            return forListener <= played + asGoodMargin;
        // In a decided game the scores cannot tell whether a loss has been mended.
        const bool mendsSlip =
            moves_.size() > 1 && moves_.front() == evidence_.played && better - played <= asGoodMargin;
        return !mendsSlip && forListener >= better - asGoodMargin;
    }

    /// What the first move took back makes up for no loss.
    int countedFrom() const {
        const bool tookBack = tried_.captures(0) && tried_.move(0).to() == evidence_.lastCapture;
        return tookBack && !tried_.fallOf(tried_.move(0).to(), 1, 2) && tried_.size() > 1 ? 1 : 0;
    }

    std::string opinionOn(Ruling ruling, const MoveLine& line, int end) const {
        const bool followsMistake = moves_.front() == evidence_.played;
        if (ruling == Ruling::Holds && isListeners_)
            return phrase("You are right: that works too.");
        if (ruling == Ruling::Holds)
            return followsMistake ? phrase("Yes, your opponent could play that too.")
                                  : phrase("You are right: that defence holds.");
        if (!isListeners_)
            return followsMistake ? phrase("That would let you off more lightly. Your opponent has better.")
                                  : phrase("Then you are still better off than in the game.");
        const Points lost = materialLead(line.position(countedFrom()), listener_) -
                            materialLead(line.position(end), listener_);
        if (!followsMistake)
            return phrase("That is not as strong. See what your opponent answers.");
        const int last = tried_.size() - 1;
        if (materialLead(line.position(end), listener_) > materialLead(line.position(last), listener_))
            return phrase("That wins something back, but you are still worse off than you were.");
        return lost > 0
                   ? phrase("That does not win your material back.")
                   : phrase("That keeps your material for now, but you are still worse off than you were.");
    }

    WhatIfAnswer told(Ruling ruling, const Proven& proven) const {
        return {ruling, fromTheObjection(tell(proven, {listener_}))};
    }

    Explanation fromTheObjection(Explanation explanation) const {
        explanation.steps.erase(explanation.steps.begin(), explanation.steps.begin() + tried_.size());
        return explanation;
    }

    const Evidence& evidence_;
    const Path& moves_;
    MoveLine tried_;
    Prover prover_;
    Color listener_;
    /// Whether the move that is tried is the listener's own.
    bool isListeners_;
};

} // namespace

WhatIfAnswer answerTo(const WhatIf& question) {
    assert(!question.moves.empty());
    return Objection(question).answer();
}

} // namespace sightline
