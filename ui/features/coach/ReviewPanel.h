#pragma once

#include "coach/Reviewer.h"
#include "ui/shell/MatchPage.h"

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;

namespace sightline {

class EngineCatalog;
class ReviewGraph;

/// Reviews the main line in the background, shows what it finds as it goes, and writes it into the game.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    ReviewPanel(MatchPage& page, EngineCatalog& catalog);

    void start();
    /// Cancels the review, if it is running, and hides.
    void dismiss();
    bool isRunning() const { return reviewer_ && reviewer_->isRunning(); }
    /// The mistakes and blunders of whoever is no machine.
    std::vector<MoveReview> ownMistakes() const;

signals:
    void finished();
    void retryRequested();

private:
    QLayout* buildHeader();
    QLayout* buildMoments();
    void listEngines();
    void finish();
    void showVerdicts();
    void showCursor();
    void showBetterMove();
    void goToPly(int ply);
    const MoveReview* verdictAtCursor() const;
    Game& game() const { return page_.match().game(); }

    MatchPage& page_;
    EngineCatalog& catalog_;
    std::unique_ptr<Reviewer> reviewer_;
    std::vector<NodeId> line_;
    NodeId startedAt_ = NodeId::Root;
    std::vector<MoveReview> verdicts_;
    std::vector<MoveReview> moments_;

    QComboBox* engine_ = nullptr;
    QLabel* caption_ = nullptr;
    std::array<QPushButton*, 3> momentButtons_{};
    ReviewGraph* graph_;
    QLabel* accuracy_;
    QProgressBar* progress_;
    QPushButton* cancel_;
    QPushButton* better_;
    QPushButton* retry_;
};

} // namespace sightline
