#pragma once

#include "teach/training/Attempt.h"
#include "teach/training/Course.h"
#include "ui/shell/MatchPage.h"

class QLabel;
class QPushButton;

namespace sightline {

class ExerciseBoard;
class Guide;
class MoveSheet;
class Showing;
class StarRow;
class StepBar;

/// What has come of a course that was played to its end.
struct CourseResult {
    QString title;
    QStringList lines;
    int solved = 0;
    int asked = 0;
    /// The average over the exercises, from 0 to 3.
    int stars = 0;
};

/// Sets any course's exercises one by one: lessons, puzzles, practice, Guess the move.
class ExercisePage : public MatchPage {
    Q_OBJECT

public:
    explicit ExercisePage(const Workspace& workspace);
    ~ExercisePage() override { endAttempt(); }

    /// False if the course has no exercise.
    bool open(std::unique_ptr<Course> course, WayBack wayBack = {});
    /// Tells the course how far the learner has come, and lets go of it.
    void leave();
    /// Null while there is no course.
    const Attempt* attempt() const { return attempt_.get(); }
    /// Whether the guide is showing an idea, and the attempt has yet to start.
    bool isShowing() const;
    WayBack wayBack() override { return wayBack_; }

signals:
    /// The first time that each does.
    void exerciseEnded(const QString& id, bool solved);
    void completed(const sightline::CourseResult& result);
    /// The learner wants to go back to where the course was chosen.
    void abandoned();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    void begin(std::unique_ptr<Exercise> exercise);
    void showIdea();
    void showScene();
    void startAttempt();
    void endAttempt();
    void escape();
    void proceed();
    void advance();
    void recordResult();
    void showAttempt();
    void showTexts();
    void showButtons();
    void sayJudgement();
    void announceTask();
    void sayAgain();
    bool isOver() const { return attempt_->phase() == Attempt::Phase::Over; }

    const Settings& settings_;
    std::unique_ptr<Course> course_;
    std::unique_ptr<Attempt> attempt_;
    WayBack wayBack_;
    /// The best for each exercise so far.
    std::vector<int> stars_;
    bool recorded_ = false;
    /// The last scenes of this course, which the learner may want to see again.
    std::vector<Scene> scenes_;
    // So that each is said once
    bool judgementIsNew_ = false;
    QString saidIdea_, saidWords_;

    ExerciseBoard* board_;
    Showing* showing_;
    Guide* guide_;
    QLabel* courseTitle_;
    QLabel* count_;
    StepBar* steps_;
    QLabel* title_;
    QLabel* standing_;
    QLabel* idea_;
    QLabel* words_;
    StarRow* earned_;
    QLabel* note_;
    MoveSheet* sheet_;
    QPushButton* hint_;
    QPushButton* answer_;
    QPushButton* restart_;
    QPushButton* showAgain_;
    QPushButton* skip_;
    QPushButton* next_;
};

} // namespace sightline
