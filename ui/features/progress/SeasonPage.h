#pragma once

#include "teach/progress/SeasonSummary.h"
#include "ui/shell/ListPage.h"

class QComboBox;
class QGridLayout;
class QMenu;
class QProgressBar;
class QPushButton;

namespace sightline {

/// Which games are the player's, how far their review is, and what they show.
class SeasonPage : public ListPage {
    Q_OBJECT

public:
    explicit SeasonPage(QWidget* parent);

    /// Another file or name. showProgress() must follow.
    void showSeason(const Season& season);
    void showProgress(const Season& season, bool reviewing);

signals:
    void fileRequested();
    void myGamesRequested();
    void nameChosen(const QString& name);
    void reviewToggled();
    void mistakeChosen(const sightline::SeasonGame& game, int ply);
    void practiceRequested(sightline::Motif motif, const std::vector<sightline::Card>& cards);

private:
    QWidget* buildEmptyState();
    QWidget* buildStatus();
    void showSummary(const SeasonSummary& summary);
    void addMistakes(const std::vector<Recurrence>& mistakes);
    void addMistakeRow(QGridLayout& table, const Recurrence& kind, qreal length);
    void listPositions(const QWidget& button, Motif motif);
    std::vector<Recurrence::Instance> latestOf(Motif motif) const;

    const Season* season_ = nullptr;
    QWidget* empty_;
    QWidget* status_;
    QWidget* report_;
    QPushButton* otherFile_;
    QMenu* positions_;
    QVBoxLayout* column_ = nullptr;
    QComboBox* names_ = nullptr;
    QLabel* count_ = nullptr;
    QProgressBar* progress_ = nullptr;
    QPushButton* review_ = nullptr;
};

} // namespace sightline
