#pragma once

#include "ui/features/study/OpenStudy.h"

namespace sightline {

class HomeworkCover;

/// Covers a study's answers until they are asked for, and prints its worksheet with or without them.
class HomeworkActions : public TabFeature {
    Q_OBJECT

public:
    /// It takes over actions that other features have bound, so it comes after them.
    HomeworkActions(Workspace& shared, GamePage& tab, OpenStudy& open, Studies& studies);

private:
    void bindBehindCover();
    void offerWorksheet();
    void updateCover();

    OpenStudy& open_;
    Studies& studies_;
    /// The page's.
    HomeworkCover* cover_ = nullptr;
};

} // namespace sightline
