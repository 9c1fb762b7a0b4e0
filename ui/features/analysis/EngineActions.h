#pragma once

#include "ui/shell/ActionGroup.h"

namespace sightline {

class AnalysisPanel;
class EngineCatalog;

/// Analysis, and the list of engines.
class EngineActions : public ActionGroup {
    Q_OBJECT

public:
    EngineActions(Workspace& shared, EngineCatalog& catalog, QMenu& menu);

private:
    void showAnalysis(bool shown);
    void editEngines();

    EngineCatalog& catalog_;
    QAction* analysis_;
    AnalysisPanel* panel_ = nullptr;
};

} // namespace sightline
