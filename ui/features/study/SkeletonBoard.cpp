#include "ui/features/study/SkeletonBoard.h"

#include "chess/notation/Names.h"
#include "chess/pgn/Skeleton.h"
#include "data/text/QtText.h"
#include "play/document/Document.h"

namespace sightline {

SkeletonBoard::SkeletonBoard(Workspace& shared, GamePage& tab) : TabFeature(shared, tab) {
    area().addOverlay([this](Presentation& shown) { presentSkeleton(shown); }, OverlayRank::Status, this);
    connect(&document(), &Document::replaced, this, &SkeletonBoard::lookForSkeleton);
    lookForSkeleton();
}

void SkeletonBoard::lookForSkeleton() {
    const bool showedOne = skeleton_.has_value();
    skeleton_ = skeletonIn(document().origin().place.text);
    if (showedOne || skeleton_) {
        area().setLocked(skeleton_.has_value());
        area().refresh();
    }
}

void SkeletonBoard::presentSkeleton(Presentation& shown) const {
    if (!skeleton_)
        return;
    shown.board = {.pieces = skeleton_->placement, .bottom = shown.board.bottom, .marks = shown.board.marks};
    shown.text =
        tr("This position is only to look at: %1.").arg(qt(describe(Position::from(*skeleton_).error())));
}

} // namespace sightline
