#include "ui/features/training/LessonPage.h"

#include "ui/art/Icons.h"
#include "ui/kit/Widgets.h"
#include "ui/shell/Workspace.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace sightline {

LessonPage::LessonPage(const Workspace& workspace)
    : MatchPage(workspace), settings_(workspace.settings), number_(mutedLabel(this)),
      title_(headingLabel(this, {}, 1.7)), idea_(plainLabel(this)), task_(cardLabel(this)),
      next_(pushButton(this, tr("Next lesson"), "next", [this] { open(index_ + 1); })) {
    area().teach();
    idea_->setFont(scaledFont(font(), 1.1));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(pushButton(this, tr("Reset"), "reset", [this] { open(index_); }));
    buttons->addWidget(pushButton(this, tr("Hint"), "hint", [this] {
        if (const LessonStep* step = currentStep())
            area().messages().say({step->hint});
    }));
    buttons->addWidget(next_);

    column().addWidget(number_);
    column().addWidget(title_);
    column().addWidget(idea_);
    addTask(task_, buttons, [this] { emit closed(); });

    replyTimer_.setSingleShot(true);
    replyTimer_.setInterval(550);
    connect(&replyTimer_, &QTimer::timeout, this, &LessonPage::playReply);
    connect(&area(), &BoardArea::moveChosen, this, &LessonPage::judgeMove);
    connect(&area().input(), &MoveInput::refused, this, &LessonPage::judgeRefusal);
}

void LessonPage::open(std::size_t index) {
    replyTimer_.stop();
    index_ = index % lessons().size();
    step_ = 0;
    match().start(lesson().opening, Match::Mode::Study);
    match().game().goTo(match().game().endOfCurrentLine());
    area().setBottom(match().game().position().sideToMove());
    number_->setText(tr("Lesson %1 of %2").arg(index_ + 1).arg(lessons().size()));
    title_->setText(lesson().title);
    idea_->setText(lesson().idea);
    next_->setEnabled(index_ + 1 < lessons().size());
    showStep();
}

const LessonStep* LessonPage::currentStep() const {
    return step_ < lesson().steps.size() ? &lesson().steps[step_] : nullptr;
}

void LessonPage::judgeMove(Move move) {
    const LessonStep* step = currentStep();
    if (replyTimer_.isActive())
        return;
    if (step != nullptr && !step->isSolvedBy(move))
        return area().messages().sayProblem(explainMiss(*step, match().game().position(), move));
    match().play(move);
    if (step == nullptr)
        return; // a solved lesson is free to explore
    if (!step->reply)
        nextStep();
    else if (settings_->reducedMotion)
        playReply();
    else
        replyTimer_.start();
}

void LessonPage::judgeRefusal(const Verdict& verdict) {
    const LessonStep* step = currentStep();
    if (step != nullptr && step->goal == LessonStep::Goal::Try && verdict.move &&
        step->isSolvedBy(*verdict.move))
        nextStep();
}

void LessonPage::playReply() {
    match().play(*currentStep()->reply);
    nextStep();
}

void LessonPage::nextStep() {
    ++step_;
    showStep();
    if (currentStep() == nullptr)
        area().messages().say({tr("Well done!"), Message::Tone::Good,
                               next_->isEnabled() ? next_->text() : QString(), [this] { open(index_ + 1); }});
}

void LessonPage::showStep() {
    const LessonStep* step = currentStep();
    task_->setText(step != nullptr ? step->task : tr("Solved. %1").arg(lesson().conclusion));
}

} // namespace sightline
