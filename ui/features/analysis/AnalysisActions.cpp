#include "ui/features/analysis/AnalysisActions.h"

#include "ui/features/analysis/AnalysisPanel.h"
#include "ui/features/analysis/EnginesDialog.h"

#include <QAction>

namespace sightline {

EngineActions::EngineActions(Workspace& shared) : Feature(shared), slowStarts_(shared.engines, shared.tasks) {
    bind("engines", {[this] {
             EnginesDialog dialog(workspace().engines, workspace().prompts, &workspace().window);
             workspace().prompts.run(dialog);
         }});
}

AnalysisActions::AnalysisActions(Workspace& shared, GamePage& tab) : TabFeature(shared, tab) {
    bindTool("analysis", Tool::Rank::Analysis, [this] {
        auto* panel = new AnalysisPanel(page(), workspace().settings, workspace().engines);
        connect(panel, &AnalysisPanel::enginesRequested, workspace().actions["engines"], &QAction::trigger);
        return panel;
    });
}

} // namespace sightline
