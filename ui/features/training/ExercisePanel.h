#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace sightline {

class Guide;
class MatchPage;
class MoveSheet;
class Settings;
class ScenePlayer;
class Sitting;
class SpeechBubble;
class StarRow;
class StepBar;

/// What stands beside an exercise's board: the guide with the task and its verdict, and the buttons.
class ExercisePanel : public QWidget {
    Q_OBJECT

public:
    /// Takes in the page's line of messages and its move field.
    ExercisePanel(MatchPage& page, const Settings& settings);

    void present(const Sitting& sitting, const ScenePlayer& scenePlayer);
    /// Until present(), for while there is no sitting.
    void disableButtons();
    /// Whether the big button can be pressed.
    bool offersNext() const;

signals:
    void backPressed();
    void skipPressed();
    void guidePressed();
    void showAgainPressed();
    void hintPressed();
    void answerPressed();
    void restartPressed();
    void nextPressed();

protected:
    bool event(QEvent* event) override;

private:
    void layOut();
    void fitBubble();
    void presentCourse(const Sitting& sitting);
    void presentTask(const Sitting& sitting, const ScenePlayer& scenePlayer);
    void presentHelps(const Sitting& sitting, const ScenePlayer& scenePlayer);
    void presentWaysOn(const Sitting& sitting, const ScenePlayer& scenePlayer);

    MatchPage& page_;
    Guide* guide_;
    SpeechBubble* bubble_;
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
