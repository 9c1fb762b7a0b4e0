#pragma once

#include "teach/progress/Week.h"
#include "teach/training/Logbook.h"
#include "ui/features/progress/FindingCards.h"
#include "ui/features/progress/RatingChart.h"
#include "ui/shell/ListPage.h"

class QMenu;

namespace sightline {

class SeasonKeeper;
class WeekChooser;

/// What to work on, the week, and then the longer view: the games, the ratings and the course.
class ProgressPage : public ListPage {
    Q_OBJECT

public:
    /// Something to work on.
    struct Suggestion {
        QString title;
        QString evidence;
        std::function<void()> start;
    };
    struct Figures {
        std::vector<Suggestion> suggestions;
        SeasonSummary season;
        RepertoireUse repertoire;
        RatingHistory puzzles;
        RatingHistory games;
        bool showsRatings = true;
    };

    ProgressPage(SeasonKeeper& keeper, QWidget* parent);

    /// What *Add games* pops up.
    QMenu& sources() const { return *sources_; }
    QDate lastDayOfWeek() const;
    void showWeek(const Week& week);
    void showFigures(const Figures& figures, const Logbook& logbook);
    /// Then new figures would take the keyboard's place away.
    bool figuresHaveKeyboard() const;
    WayBack wayBack() override { return byTriggering("progress"); }

signals:
    void weekChosen();
    void familyRequested();
    void positionsRequested(const sightline::MistakeSet& set);
    void practiceRequested(const sightline::MistakeSet& set);
    void exitChosen(const sightline::RepertoireUse::Exit& way);
    /// The figures keep the colours in which they were made.
    void coloursChanged();

protected:
    void changeEvent(QEvent* event) override;

private:
    void addSuggestions(const std::vector<Suggestion>& suggestions);
    void addSeason(const Figures& figures);
    void addRating(QLayout& row, const QString& heading, const RatingHistory& history, const QString& ifNone);
    void addCourse(QLayout& row, const Logbook& logbook);
    void addResults(QLayout& row, const std::map<int, Tally>& results);

    QMenu* sources_;
    WeekChooser* weekChooser_;
    QVBoxLayout* suggestions_ = nullptr;
    QVBoxLayout* week_ = nullptr;
    QVBoxLayout* longerView_ = nullptr;
};

} // namespace sightline
