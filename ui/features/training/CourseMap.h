#pragma once

#include "teach/training/MiniGames.h"
#include "teach/training/Today.h"
#include "ui/shell/ListPage.h"

class QPushButton;

namespace sightline {

class PieceSet;
class StageButton;

/// The Learn page: where to go on, today's practice, every stage with its stars, and the mini-games.
class CourseMap : public ListPage {
    Q_OBJECT

public:
    CourseMap(PieceSet& art, bool simple, QWidget* parent);

    void showProgress(const Logbook& logbook, const DayPlan& today);

signals:
    void stageChosen(const sightline::Stage* stage);
    void gameChosen(const sightline::MiniGame& game, sightline::MiniOpponent opponent);
    void todayRequested();
    void mistakesRequested();
    void progressRequested();

private:
    void addStarts();
    void addChapter(QVBoxLayout& column, const std::string& chapter, PieceSet& art);
    void addMiniGames(QVBoxLayout& column);

    const Stage* next_ = nullptr;
    QLabel* course_ = nullptr;
    QPushButton* goOn_ = nullptr;
    QLabel* today_ = nullptr;
    QPushButton* mistakes_ = nullptr;
    std::vector<StageButton*> buttons_;
};

} // namespace sightline
