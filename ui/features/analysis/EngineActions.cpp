#include "ui/features/analysis/EngineActions.h"

#include "ui/features/analysis/AnalysisPanel.h"
#include "ui/features/analysis/EnginesDialog.h"

namespace sightline {

EngineActions::EngineActions(Workspace& shared, EngineCatalog& catalog, QMenu& menu)
    : ActionGroup(shared), catalog_(catalog) {
    menu.addSeparator();
    analysis_ = addForGame(menu, {"analysis", tr("&Analysis"), {Qt::CTRL | Qt::Key_E}, "analysis"}, [] {});
    analysis_->setCheckable(true);
    barInSharedGames(analysis_);
    connect(analysis_, &QAction::toggled, this, &EngineActions::showAnalysis);
    add(menu, {"engines", tr("&Engines…")}, [this] { editEngines(); });
}

void EngineActions::showAnalysis(bool shown) {
    if (panel_ == nullptr) {
        GamePage& page = workspace().gamePage;
        panel_ = new AnalysisPanel(page, workspace().settings, catalog_);
        page.addPanel(panel_, GamePage::Place::UnderSheet);
        connect(panel_, &AnalysisPanel::closeRequested, analysis_, &QAction::toggle);
        connect(panel_, &AnalysisPanel::enginesRequested, this, &EngineActions::editEngines);
    }
    panel_->setVisible(shown);
}

void EngineActions::editEngines() {
    EnginesDialog dialog(catalog_, workspace().prompts, &workspace().window);
    workspace().prompts.run(dialog);
}

} // namespace sightline
