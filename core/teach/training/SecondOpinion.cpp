#include "teach/training/SecondOpinion.h"

#include "data/text/QtText.h"

#include <utility>

namespace sightline {

SecondOpinion::SecondOpinion(MoveJudge& judge) : judge_(judge) {
    QObject::connect(&judge, &MoveJudge::judged, &listener_,
                     [this](const MoveReview& review) { deliver(review); });
    QObject::connect(&judge, &MoveJudge::failed, &listener_,
                     [this](const QString& problem) { deliver(problem); });
}

void SecondOpinion::ask(const Line& line, Move move, std::function<void(const Verdict&)> answer) {
    answer_ = std::move(answer);
    GameTree tree = line.tree();
    const NodeId asked = tree.add(tree.endOfLine(NodeId::Root), move);
    judge_.judge(tree, asked);
}

void SecondOpinion::deliver(const Verdict& verdict) {
    const auto answer = std::exchange(answer_, nullptr);
    if (answer)
        answer(verdict);
}

Judgement refutationOf(const MoveReview& verdict) {
    constexpr std::size_t mostPlies = 3;
    Explanation why = verdict.withoutAnswer();
    why.line.resize(std::min(why.line.size(), mostPlies));
    return {Judgement::Kind::Wrong, qt(why.text), why.marks, why.line};
}

} // namespace sightline
