#include "ui/features/coach/MoveQuestion.h"

#include "chess/tactics/Patterns.h"
#include "data/text/QtText.h"
#include "ui/features/coach/Address.h"
#include "ui/features/coach/Badges.h"
#include "ui/shell/MatchPage.h"

namespace sightline {

MoveQuestion::MoveQuestion(MatchPage& page, EngineCatalog& engines, ImaginedBoard& imagined)
    : Remark(imagined, &page), page_(page), judge_(engines) {
    hide();
    setAccessibleName(tr("Coach"));
    addCornerButton(tr("Close"), "close", [this] { dismiss(); });
    connect(&page.match().game(), &Game::cursorMoved, this, &MoveQuestion::dismiss);
    connect(&page.area(), &BoardArea::allowanceChanged, this, &MoveQuestion::dismiss);
    const auto present = [this](Presentation& shown) {
        if (isHidden() || shown.board.selected)
            return;
        shown.board.explanation = marks_;
        if (const auto badge = verdict_.badge())
            shown.board.badges = {badgeOn(verdict_.move, *badge)};
    };
    page.area().addOverlay(present, OverlayRank::Coach, this);
}

void MoveQuestion::ask() {
    stopArguing();
    const GameTree& tree = page_.match().game().tree();
    const NodeId id = page_.match().game().cursor();
    const NodeId parent = tree[id].parent;
    MoveReview unjudged{tree[id].ply - 1, tree.positionBefore(id), tree[id].move};
    unjudged.evidence.lastCapture = captureSquareOf(tree.positionBefore(parent), tree[parent].move);
    answer(unjudged);
    setSubject(std::nullopt);
    judge(Reviewer::Depth::Quick);
}

/// The glance is said at once. The longer look corrects it only where the verdict changes.
void MoveQuestion::judge(Reviewer::Depth depth) {
    const bool isFirst = depth == Reviewer::Depth::Quick;
    const auto take = [this, isFirst](const MoveJudge::Verdict& verdict) {
        if (!verdict)
            return page_.area().messages().sayProblem(
                tr("The coach could not check that move. %1").arg(verdict.error()));
        const auto gistOf = [](const MoveReview& each) {
            return std::tuple(each.grade, each.explanation.outcome, each.explanation.size,
                              each.explanation.motif);
        };
        if (isFirst || gistOf(*verdict) != gistOf(verdict_))
            answer(*verdict);
        if (isFirst)
            judge(Reviewer::Depth::Mistakes);
    };
    awaitsVerdict_ = isFirst;
    const Game& game = page_.match().game();
    judge_.judge(game.tree(), game.cursor(), this, take, depth);
}

void MoveQuestion::answer(const MoveReview& verdict) {
    verdict_ = verdict;
    marks_ = verdict.inFull().marks;
    say(verdict.badge(), qt(verdict.title()),
        qt(addressed(verdict, page_.listenerSide()).inFull().withRemedy()));
    setSubject(verdict);
    show();
    page_.area().refresh();
}

void MoveQuestion::dismiss() {
    if (isHidden())
        return;
    stopArguing();
    judge_.cancel();
    hide();
    page_.area().refresh();
}

} // namespace sightline
