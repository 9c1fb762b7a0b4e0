#pragma once

#include "teach/coach/Reviewer.h"
#include "ui/shell/MatchPage.h"

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QScrollArea;

namespace sightline {

class EngineCatalog;
class ImaginedBoard;
class Remark;
class ReviewGraph;

/// Reviews the main line in the background, shows what it finds as it goes, and writes it into the game.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    ReviewPanel(MatchPage& page, EngineCatalog& catalog, ImaginedBoard& imagined);

    void setOffersEngines(bool offers) { offersEngines_ = offers; }
    void start();
    /// Cancels the review, if it is running, and hides.
    void dismiss();
    /// Says all of the move that is shown, a better one too. False if it has no verdict on it.
    bool explainMove();
    bool isRunning() const { return reviewer_ != nullptr; }
    bool hasVerdicts() const { return !verdicts_.empty(); }
    const std::vector<MoveReview>& verdicts() const { return verdicts_; }
    /// In a game played here the better moves are kept for Try again, until the user asks for one.
    bool keepsAnswers() const { return !isHidden() && page_.match().state().mode == Match::Mode::Play; }
    /// The mistakes and blunders of whoever plays at this computer.
    std::vector<MoveReview> ownMistakes() const;

signals:
    void finished(bool isWhole);
    void retryRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* buildWords();
    QWidget* buildMoments();
    QWidget* buildFoot();
    void listEngines();
    void stopReviewer();
    void finish();
    void takeVerdicts();
    void showVerdicts();
    void showCursor();
    void arrange();
    void showBetterMove();
    bool isOwnMistake(const MoveReview& verdict) const;
    bool isKeptBack(const MoveReview& verdict) const;
    std::string wordsOn(const MoveReview& verdict) const;
    void goToPly(int ply);
    void present(Presentation& shown) const;
    const MoveReview* verdictAtCursor() const;
    Game& game() const { return page_.match().game(); }

    MatchPage& page_;
    EngineCatalog& catalog_;
    ImaginedBoard& imagined_;
    Reviewer* reviewer_ = nullptr;
    QTimer nextUpdate_;
    std::vector<NodeId> line_;
    std::vector<MoveReview> verdicts_;
    std::vector<MoveReview> moments_;
    /// The plies whose better move the user has asked for.
    std::set<int> revealed_;
    bool offersEngines_ = true;

    QScrollArea* words_ = nullptr;
    QLabel* story_ = nullptr;
    Remark* remark_ = nullptr;
    QPushButton* better_ = nullptr;
    QWidget* momentRow_ = nullptr;
    std::array<QPushButton*, 3> momentButtons_{};
    ReviewGraph* graph_;
    QLabel* accuracy_;
    QComboBox* engine_ = nullptr;
    QWidget* foot_ = nullptr;
    QProgressBar* progress_ = nullptr;
    QPushButton* cancel_ = nullptr;
    QPushButton* retry_ = nullptr;
};

} // namespace sightline
