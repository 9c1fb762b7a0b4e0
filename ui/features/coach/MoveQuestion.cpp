#include "ui/features/coach/MoveQuestion.h"

#include "chess/tactics/Patterns.h"
#include "data/text/QtText.h"
#include "ui/features/coach/Address.h"
#include "ui/features/coach/Badges.h"
#include "ui/features/coach/LinePlayer.h"
#include "ui/shell/MatchPage.h"

#include <QPushButton>

namespace sightline {

MoveQuestion::MoveQuestion(MatchPage& page, EngineCatalog& engines, LinePlayer& lines)
    : Remark(&page), page_(page), lines_(lines), judge_(engines) {
    hide();
    setAccessibleName(tr("Coach"));
    addCornerButton(tr("Close"), "close", [this] { dismiss(); });
    showLine_ = addButton(tr("Show me"), [this] { lines_.play(verdict_); });
    connect(&page.match().game(), &Game::cursorMoved, this, &MoveQuestion::dismiss);
    connect(&page.area(), &BoardArea::allowanceChanged, this, &MoveQuestion::dismiss);
    const auto present = [this](Presentation& shown) {
        if (isHidden() || shown.board.selected)
            return;
        shown.board.explanation = verdict_.inFull().marks;
        if (const auto badge = verdict_.badge())
            shown.board.badges = {badgeOn(verdict_.move, *badge)};
    };
    page.area().addOverlay(present, OverlayRank::Coach, this);
}

void MoveQuestion::ask() {
    lines_.stop();
    const GameTree& tree = page_.match().game().tree();
    const NodeId id = page_.match().game().cursor();
    const NodeId parent = tree[id].parent;
    MoveReview unjudged{tree[id].ply - 1, tree.positionBefore(id), tree[id].move};
    unjudged.evidence.lastCapture = captureSquareOf(tree.positionBefore(parent), tree[parent].move);
    answer(unjudged);
    judge_.judge(tree, id, this, [this](const MoveJudge::Verdict& verdict) {
        if (verdict)
            return answer(*verdict);
        page_.area().messages().sayProblem(
            tr("The coach could not check that move. %1").arg(verdict.error()));
    });
}

void MoveQuestion::answer(const MoveReview& verdict) {
    verdict_ = verdict;
    say(verdict.badge(), qt(verdict.label()),
        qt(addressed(verdict, page_.match().ownSide()).inFull().withRemedy()));
    showLine_->setVisible(verdict.explanation.missed || !verdict.explanation.replies().empty());
    show();
    page_.area().refresh();
}

void MoveQuestion::dismiss() {
    if (isHidden())
        return;
    judge_.cancel();
    hide();
    page_.area().refresh();
}

} // namespace sightline
