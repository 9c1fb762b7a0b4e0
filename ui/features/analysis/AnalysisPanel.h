#pragma once

#include "hosting/EngineCatalog.h"
#include "hosting/EngineProcess.h"
#include "ui/shell/MatchPage.h"

class QComboBox;
class QLabel;
class QStackedLayout;

namespace sightline {

class AnalysisBar;
class AnalysisLine;

/// An engine's opinion of the position at the cursor. The engine thinks only while this can be seen.
class AnalysisPanel : public QWidget {
    Q_OBJECT

public:
    AnalysisPanel(MatchPage& page, const Settings& settings, EngineCatalog& catalog);

signals:
    void enginesRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    static constexpr int lineCount = 3;

    QLayout* buildHeader();
    QWidget* buildOpinion();
    QWidget* buildTrouble();

    void listEngines();
    void dropEngine();
    bool ensureEngine();
    void analyseCursor();
    void showLines(const EngineLines& lines);
    void showRemark(const QString& remark);
    void showTrouble(Message message, const QStringList& lastLines = {});
    void showFailure(const EngineFailure& failure);
    void addArrows(Presentation& shown) const;

    MatchPage& page_;
    const Settings& settings_;
    EngineCatalog& catalog_;
    std::unique_ptr<EngineProcess> engine_;
    /// What the engine was started with, to notice a change in the catalog.
    EngineSpec spec_;
    std::optional<SearchRequest> request_;
    Position position_ = Position::initial();
    bool seen_ = false;
    /// A broken engine is not started again for every move.
    bool awaitsRestart_ = false;
    QTimer nextAnalysis_;

    QComboBox* choice_ = nullptr;
    QLabel* depth_ = nullptr;
    QStackedLayout* body_;
    AnalysisBar* bar_ = nullptr;
    std::array<AnalysisLine*, lineCount> rows_{};
    MessageLine* trouble_ = nullptr;
    QLabel* lastWords_ = nullptr;
};

} // namespace sightline
