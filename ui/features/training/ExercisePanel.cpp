#include "ui/features/training/ExercisePanel.h"

#include "teach/training/Sitting.h"
#include "ui/art/Icons.h"
#include "ui/features/training/Guide.h"
#include "ui/features/training/Showing.h"
#include "ui/features/training/StarRow.h"
#include "ui/kit/Widgets.h"
#include "ui/sheet/MoveSheet.h"
#include "ui/shell/MatchPage.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace sightline {
namespace {

/// A longer task is set in smaller letters.
constexpr qsizetype longestLargeTask = 90;

void setOrHide(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

} // namespace

ExercisePanel::ExercisePanel(MatchPage& page, const Settings& settings)
    : QWidget(&page), guide_(new Guide(this)), courseTitle_(mutedLabel(this)), count_(mutedLabel(this)),
      steps_(new StepBar(this)), title_(styledLabel(this, {}, look::Type::Heading)),
      standing_(mutedLabel(this)), idea_(plainLabel(this)), words_(plainLabel(this)),
      earned_(new StarRow(3 * fontMetrics().height(), this)), note_(styledLabel(this, {}, look::Type::Lead)),
      sheet_(new MoveSheet(page.match(), settings, this)),
      hint_(pushButton(this, tr("Hint"), "hint", [this] { emit hintPressed(); })),
      answer_(pushButton(this, tr("Answer"), "yes", [this] { emit answerPressed(); })),
      restart_(pushButton(this, tr("Restart"), "reset", [this] { emit restartPressed(); })),
      showAgain_(pushButton(this, tr("Show me again"), "play", [this] { emit showAgainPressed(); })),
      skip_(pushButton(this, {}, nullptr, [this] { emit skipPressed(); })),
      next_(primaryButton(this, {}, "next", [this] { emit nextPressed(); })), moveField_(&page.moveField()) {
    answer_->setObjectName("answer");
    connect(guide_, &Guide::clicked, this, &ExercisePanel::guidePressed);
    count_->setWordWrap(false);
    count_->setMinimumWidth(0);
    sheet_->setFocusProxy(moveField_);
    sheet_->setFrameShape(QFrame::NoFrame);
    makeLarge(next_);
    // Its place stays empty, so that one click too many does not land on Answer.
    QSizePolicy keepsPlace = next_->sizePolicy();
    keepsPlace.setRetainSizeWhenHidden(true);
    next_->setSizePolicy(keepsPlace);
    layOut(page);
}

void ExercisePanel::layOut(MatchPage& page) {
    auto* top = new QHBoxLayout;
    top->addWidget(pushButton(this, tr("Back"), "previous", [this] { emit backPressed(); }));
    top->addWidget(courseTitle_, 1);
    top->addWidget(count_);
    top->addWidget(skip_);

    auto* bubble = new SpeechBubble(this);
    MessageLine& messages = page.area().messages();
    messages.unfold();
    for (QWidget* part : std::initializer_list<QWidget*>{idea_, words_, &messages, note_})
        bubble->column().addWidget(part);

    auto* besideGuide = new QVBoxLayout;
    besideGuide->addWidget(earned_);
    besideGuide->addWidget(showAgain_, 0, Qt::AlignRight);
    besideGuide->addWidget(sheet_, 100);
    besideGuide->addStretch(1);
    auto* stage = new QHBoxLayout;
    stage->addWidget(guide_, 1);
    stage->addLayout(besideGuide, 1);

    auto* helps = new QHBoxLayout;
    for (QPushButton* button : {hint_, answer_, restart_})
        helps->addWidget(button);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(top);
    for (QWidget* part : std::initializer_list<QWidget*>{steps_, title_, standing_, bubble})
        column->addWidget(part);
    column->addLayout(stage, 1);
    column->addLayout(helps);
    column->addWidget(next_);
    column->addWidget(moveField_);
}

void ExercisePanel::present(const Sitting& sitting, const Showing& showing) {
    presentCourse(sitting);
    presentTask(sitting, showing);
    presentHelps(sitting, showing);
    presentWaysOn(sitting, showing);
}

void ExercisePanel::disableButtons() {
    for (QPushButton* button : {hint_, answer_, restart_, showAgain_, skip_, next_})
        button->setEnabled(false);
}

bool ExercisePanel::offersNext() const {
    return !next_->isHidden() && next_->isEnabled();
}

void ExercisePanel::presentCourse(const Sitting& sitting) {
    const Course& course = sitting.course();
    const QString& title = sitting.attempt().task().title;
    const int length = course.length().value_or(0);
    std::vector<bool> solved;
    for (const int stars : sitting.stars())
        solved.push_back(stars > 0);
    steps_->setSteps(length, solved);
    steps_->setVisible(length > 1);
    courseTitle_->setText(course.title() == title ? QString() : course.title());
    setOrHide(count_, length > 1 ? tr("%1 of %2").arg(solved.size()).arg(length) : QString());
    setOrHide(title_, title);
    setOrHide(standing_, course.standing());
}

void ExercisePanel::presentTask(const Sitting& sitting, const Showing& showing) {
    const Attempt& attempt = sitting.attempt();
    const Task& task = attempt.task();
    const bool isDone = attempt.isOver() && !showing.isRunning();
    const bool isSolved = isDone && attempt.score().solved;
    // A lesson's task has been done then, but other exercises sum up in those words.
    const bool wordsAreSpent = isSolved && attempt.words() == task.words;
    const QString words = showing.isRunning() ? showing.words() : attempt.words();
    words_->setFont(look::font(words.size() > longestLargeTask ? look::Type::Heading : look::Type::Title));
    setOrHide(words_, wordsAreSpent ? QString() : words);
    setOrHide(idea_, showing.hasScenes() || isDone ? QString() : task.idea);
    setOrHide(note_, showing.isRunning() ? QString() : attempt.note());
    earned_->setEarned(attempt.score().stars);
    earned_->setVisible(isDone && attempt.score().stars > 0);
    sheet_->setVisible(task.showsMoves);
    if (isSolved)
        guide_->setMood(Mood::Glad);
    else
        guide_->setMood(attempt.isRefuting() && !showing.isRunning() ? Mood::Pondering : Mood::Showing);
}

void ExercisePanel::presentHelps(const Sitting& sitting, const Showing& showing) {
    const Attempt& attempt = sitting.attempt();
    const bool helps = !sitting.course().isStrict() && !showing.isRunning();
    // A button that goes, or is disabled, would hand the keyboard to Restart.
    if (showAgain_->hasFocus() || (!attempt.canHelp() && (hint_->hasFocus() || answer_->hasFocus())))
        moveField_->setFocus();
    hint_->setVisible(helps);
    hint_->setEnabled(attempt.canHelp());
    answer_->setVisible(helps && attempt.task().hasAnswer);
    answer_->setEnabled(attempt.canHelp());
    restart_->setVisible(helps);
    restart_->setEnabled(true);
    showAgain_->setVisible(helps && showing.hasScenes() && !attempt.isOver());
    showAgain_->setEnabled(true);
}

void ExercisePanel::presentWaysOn(const Sitting& sitting, const Showing& showing) {
    const Attempt& attempt = sitting.attempt();
    const Course& course = sitting.course();
    const bool isRefuting = !showing.isRunning() && attempt.isRefuting();
    const bool endsCourse = sitting.isAtLast() || (course.isStrict() && !attempt.score().solved);
    const bool isGame = !attempt.task().hasAnswer && !course.length();
    if (isRefuting)
        next_->setText(tr("Try again"));
    else if (endsCourse && !showing.isRunning())
        next_->setText(tr("Finish"));
    else
        next_->setText(isGame ? tr("New game") : tr("Next"));
    const bool goesOn = isRefuting || attempt.isOver() || showing.isRunning();
    if (!goesOn && next_->hasFocus())
        moveField_->setFocus();
    next_->setIcon(icon(isRefuting ? "undo" : "next"));
    next_->setVisible(goesOn);
    next_->setEnabled(true);
    skip_->setText(isGame ? tr("New game") : tr("Skip"));
    skip_->setVisible(!course.isStrict() && course.length() != 1);
    skip_->setEnabled(!attempt.isOver());
}

} // namespace sightline
