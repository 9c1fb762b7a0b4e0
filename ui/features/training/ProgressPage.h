#pragma once

#include "data/players/MyGames.h"
#include "teach/training/Today.h"
#include "ui/features/training/RatingChart.h"
#include "ui/shell/ListPage.h"

namespace sightline {

/// What to work on, the ratings over time, the course, results against each level, and the commonest
/// mistakes.
class ProgressPage : public ListPage {
    Q_OBJECT

public:
    struct Figures {
        std::vector<Advice> advice;
        RatingHistory puzzles;
        RatingHistory games;
        std::map<int, Tally> results;
    };

    explicit ProgressPage(QWidget* parent);

    void showProgress(const Figures& figures, const Learner& learner);
    WayBack wayBack() override { return byTriggering("progress"); }

signals:
    void adviceTaken(const sightline::Advice& advice);
    void gamesRequested();
    void courseRequested();

private:
    QHBoxLayout& addRow();
    void addAdvice(const std::vector<Advice>& advice);
    void addRating(QLayout& row, const QString& heading, const RatingHistory& history, const QString& ifNone);
    void addCourse(QLayout& row, const Logbook& logbook);
    void addResults(QLayout& row, const std::map<int, Tally>& results);
    void addMotifs(QLayout& row, const Deck& deck);

    QVBoxLayout* column_;
};

} // namespace sightline
