#pragma once

#include "ui/shell/ActionGroup.h"

namespace sightline {

class LessonPage;
class ProbePanel;

/// How much the board shows and teaches: help for each player, the threat map, the probes and the lessons.
class SightActions : public ActionGroup {
    Q_OBJECT

public:
    SightActions(Workspace& shared, QMenu& sightMenu, QMenu& learnMenu);

private:
    void showProbes(bool shown);
    void listLessons(QMenu& menu);
    void openLesson(std::size_t index);

    QAction* probes_ = nullptr;
    ProbePanel* probePanel_ = nullptr;
    LessonPage* lessonPage_ = nullptr;
};

} // namespace sightline
