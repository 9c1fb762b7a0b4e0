#include "teach/coach/Argument.h"

#include "chess/rules/MoveGen.h"

#include <cassert>

namespace sightline {

Argument::Argument(EngineCatalog& engines, const MoveReview& verdict)
    : judge_(engines), evidence_(verdict.evidence), branches_{{verdict.explanation.steps}} {
    using enum Explanation::Outcome;
    const Explanation& explanation = verdict.explanation;
    const Color mover = evidence_.before.sideToMove();
    if (explanation.steps.empty())
        branches_.front().steps = stepsOf(evidence_.before, {evidence_.played}, mover);
    const bool beginsWithMove = branch().steps.front().move == evidence_.played;
    const bool refutes = beginsWithMove && verdict.grade != Grade::Sound;
    if (explanation.outcome == Mate || explanation.outcome == Material || explanation.outcome == Threat)
        loser_ = refutes ? mover : !mover;
    shown_ = beginsWithMove ? 1 : 0;
}

Position Argument::positionAfter(std::size_t steps) const {
    Position reached = evidence_.before;
    for (std::size_t index = 0; index < steps; ++index)
        reached.play(branch().steps[index].move);
    return reached;
}

void Argument::show(std::size_t steps) {
    shown_ = steps;
    inviting_ = false;
    emit changed();
}

void Argument::goOn() {
    if (canGoOn())
        show(shown_ + 1);
}

void Argument::goBack() {
    if (objection() != nullptr && stepsShown() == 1)
        invite();
    else if (canGoBack())
        show(shown_ - 1);
}

void Argument::withdrawObjection() {
    judge_.cancel();
    shown_ = branch().start;
    branches_.pop_back();
}

void Argument::invite() {
    const auto canDefendAfter = [this](std::size_t steps) {
        const Position reached = positionAfter(steps);
        // Once the proof is over, only a blow in return could change anything.
        const auto mayHelp = [&reached, isOver = steps == branch().steps.size()](Move move) {
            return !isOver || reached.captured(move) || reached.after(move).inCheck();
        };
        return steps > 0 && reached.sideToMove() == loser_ &&
               std::ranges::any_of(legalMoves(reached), mayHelp);
    };
    if (objection() != nullptr) {
        withdrawObjection();
    } else if (!canGoOn() || !canDefendAfter(shown_)) {
        const std::size_t firstChance = loser_ == evidence_.before.sideToMove() ? 2 : 1;
        shown_ = firstChance <= branch().steps.size() && canDefendAfter(firstChance) ? firstChance : 0;
    }
    inviting_ = true;
    emit changed();
}

void Argument::object(Move move) {
    assert(legalMoves(position()).contains(move));
    if (isThinking())
        return;
    Branch next{branch().steps, shown_, Objection{move}};
    next.steps.resize(shown_);
    next.steps.push_back({move});
    WhatIf question{evidence_};
    std::ranges::transform(next.steps, std::back_inserter(question.moves), &ProofStep::move);
    branches_.push_back(std::move(next));
    judge_.answer(question, this, [this](const auto& answer) { takeAnswer(answer); });
    show(shown_ + 1);
}

void Argument::takeAnswer(const Expected<WhatIfAnswer, QString>& answer) {
    if (!answer) {
        invite();
        emit failed(answer.error());
        return;
    }
    const Explanation& told = answer->explanation;
    Branch& current = branches_.back();
    Objection& made = *current.objection;
    made.ruling = answer->ruling;
    made.answer = told.text;
    current.steps.back() = {made.move, told.text, told.marks};
    current.steps.insert(current.steps.end(), told.steps.begin(), told.steps.end());

    std::vector<Objection>& tried = tried_[objectedAt().key()];
    std::erase_if(tried, [&made](const Objection& earlier) { return earlier.move == made.move; });
    tried.push_back(made);
    emit changed();
    emit answered();
}

std::vector<Argument::Objection> Argument::triedAt(const Position& position) const {
    const auto found = tried_.find(position.key());
    return found == tried_.end() ? std::vector<Objection>() : found->second;
}

} // namespace sightline
