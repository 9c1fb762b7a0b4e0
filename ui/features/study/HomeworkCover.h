#pragma once

#include "teach/study/HandIn.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace sightline {

/// What a pupil sees of a study with exercises: how far they are, and no answer.
class HomeworkCover : public QWidget {
    Q_OBJECT

public:
    explicit HomeworkCover(QWidget* parent);

    /// `works` has an entry for each exercise.
    void showWork(const Study& study, const std::vector<std::optional<Work>>& works);
    void setOffersAnswers(bool offers);

signals:
    void solvingWanted();
    void handingInWanted();
    void printWanted();
    void answersWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* card_ = nullptr;
    QLabel* title_;
    QLabel* introduction_;
    QListWidget* exercises_;
    QLabel* advice_;
    QPushButton* solve_;
    QPushButton* handIn_;
    QPushButton* answers_ = nullptr;
};

} // namespace sightline
