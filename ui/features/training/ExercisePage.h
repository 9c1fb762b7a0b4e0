#pragma once

#include "teach/training/Sitting.h"
#include "ui/shell/MatchPage.h"

namespace sightline {

class ExerciseBoard;
class ExercisePanel;
class Narration;
class ScenePlayer;

/// Sets any course's exercises one by one: lessons, puzzles, practice, Guess the move. It says what comes
/// next, and its parts show and tell it.
class ExercisePage : public MatchPage {
    Q_OBJECT

public:
    explicit ExercisePage(const Workspace& workspace);
    ~ExercisePage() override { leave(); }

    /// False if the course has no exercise.
    bool open(std::unique_ptr<Course> course, WayBack wayBack = {});
    /// Tells the course how far the learner has come, and lets go of it.
    void leave();
    /// Null while there is no course.
    const Attempt* attempt() const { return sitting_ ? &sitting_->attempt() : nullptr; }
    /// Whether the guide is showing an idea, and the attempt has yet to start.
    bool playsScenes() const;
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
    void begin();
    void showIdea();
    void startAttempt();
    void skip();
    void proceed();
    void advance();
    void escape();
    void askGuide();
    void refresh();
    /// None for a player who wants no motion.
    std::chrono::milliseconds paced(std::chrono::milliseconds pause) const;

    const Workspace& workspace_;
    std::unique_ptr<Sitting> sitting_;
    WayBack wayBack_;
    ExerciseBoard* board_;
    ScenePlayer* scenePlayer_;
    Narration* narration_;
    ExercisePanel* panel_;
};

} // namespace sightline
