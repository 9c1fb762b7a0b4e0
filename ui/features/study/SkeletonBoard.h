#pragma once

#include "ui/shell/TabFeature.h"

namespace sightline {

/// Shows a chapter's position that cannot be played, such as a pawn skeleton. The game's record has the usual
/// start in its place, so the board is locked.
class SkeletonBoard : public TabFeature {
    Q_OBJECT

public:
    SkeletonBoard(Workspace& shared, GamePage& tab);

private:
    void lookForSkeleton();
    void presentSkeleton(Presentation& shown) const;

    std::optional<Setup> skeleton_;
};

} // namespace sightline
