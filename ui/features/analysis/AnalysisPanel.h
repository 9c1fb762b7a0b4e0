#pragma once

#include "ui/features/analysis/AnalysisEngine.h"
#include "ui/shell/GamePage.h"

class QComboBox;
class QLabel;
class QStackedLayout;
class QToolButton;

namespace sightline {

class AnalysisBar;
class AnalysisLine;

/// An engine's opinion of the position at the cursor. The engine thinks only while this can be seen.
class AnalysisPanel : public QWidget {
    Q_OBJECT

public:
    AnalysisPanel(GamePage& page, const Settings& settings, EngineCatalog& catalog);

signals:
    void enginesRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    static constexpr int mostLines = 5;

    QLayout* buildHeader();
    QWidget* buildOpinion();
    QLayout* buildFooter();
    QWidget* buildTrouble();
    int lineCount() const;
    void fitRows();

    void listEngines();
    void analyseCursor();
    void showLines(const EngineLines& lines);
    void showRemark(const QString& remark);
    void showTrouble(Message message, const QStringList& lastLines = {});
    void showFailure(const EngineFailure& failure);
    bool isForTheBoard() const;
    void addToGame(const AnalysisLine& row);

    GamePage& page_;
    const Settings& settings_;
    EngineCatalog& catalog_;
    AnalysisEngine engine_;
    /// The board's, and the one that the lines start from: after a null move, if they show the threat.
    Position position_ = Position::initial();
    Position searched_ = Position::initial();
    bool seen_ = false;
    QTimer nextAnalysis_;

    QComboBox* choice_ = nullptr;
    QLabel* depth_ = nullptr;
    QStackedLayout* body_;
    AnalysisBar* bar_ = nullptr;
    std::array<AnalysisLine*, mostLines> rows_{};
    std::array<QToolButton*, mostLines> adders_{};
    QComboBox* count_ = nullptr;
    QAction* threat_ = nullptr;
    QAction* noteScore_ = nullptr;
    MessageLine* trouble_ = nullptr;
    QLabel* lastWords_ = nullptr;
};

} // namespace sightline
