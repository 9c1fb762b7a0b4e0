#pragma once

#include "library/Lessons.h"
#include "ui/shell/MatchPage.h"

#include <QTimer>

class QLabel;
class QPushButton;

namespace sightline {

/// Sets a lesson's tasks one by one, and judges the learner's moves.
class LessonPage : public MatchPage {
    Q_OBJECT

public:
    LessonPage(const Workspace& workspace);

    void open(std::size_t index);
    std::size_t index() const { return index_; }

private:
    const Lesson& lesson() const { return lessons().at(index_); }
    const LessonStep* currentStep() const;
    void judgeMove(Move move);
    void judgeRefusal(const Verdict& verdict);
    void playReply();
    void nextStep();
    void showStep();

    const Settings& settings_;
    std::size_t index_ = 0;
    std::size_t step_ = 0;
    QTimer replyTimer_;
    QLabel* number_;
    QLabel* title_;
    QLabel* idea_;
    QLabel* task_;
    QPushButton* next_;
};

} // namespace sightline
