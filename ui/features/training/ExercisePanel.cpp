#include "ui/features/training/ExercisePanel.h"

#include "teach/training/Sitting.h"
#include "ui/art/Icons.h"
#include "ui/features/training/Guide.h"
#include "ui/features/training/ScenePlayer.h"
#include "ui/features/training/StarRow.h"
#include "ui/kit/Widgets.h"
#include "ui/sheet/MoveSheet.h"
#include "ui/shell/MatchPage.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace sightline {
namespace {

/// A longer task is set in smaller letters.
constexpr qsizetype longestLargeTask = 120;

/// One line, which gives way to its neighbours.
class ElidedLabel final : public QLabel {
public:
    explicit ElidedLabel(QWidget* parent) : QLabel(parent) {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (width() < std::min(sizeHint().width(), 4 * fontMetrics().height())) // a stump says nothing
            return;
        QPainter painter(this);
        painter.setPen(look::colours().muted());
        painter.drawText(rect(), Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }
};

void setOrHide(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

} // namespace

ExercisePanel::ExercisePanel(MatchPage& page, const Settings& settings)
    : QWidget(&page), page_(page), guide_(new Guide(this)), bubble_(new SpeechBubble(this)),
      courseTitle_(new ElidedLabel(this)), count_(mutedLabel(this)), steps_(new StepBar(this)),
      title_(styledLabel(this, {}, look::Type::Heading)), standing_(mutedLabel(this)),
      idea_(plainLabel(this)), words_(plainLabel(this)),
      earned_(new StarRow(3 * fontMetrics().height(), this)), note_(styledLabel(this, {}, look::Type::Lead)),
      sheet_(new MoveSheet(page.match(), settings, this)),
      hint_(pushButton(this, tr("Hint"), "hint", [this] { emit hintPressed(); })),
      answer_(pushButton(this, tr("Answer"), "yes", [this] { emit answerPressed(); })),
      restart_(pushButton(this, tr("Restart"), "reset", [this] { emit restartPressed(); })),
      showAgain_(pushButton(this, tr("Show me again"), "play", [this] { emit showAgainPressed(); })),
      skip_(pushButton(this, {}, nullptr, [this] { emit skipPressed(); })),
      next_(primaryButton(this, {}, "next", [this] { emit nextPressed(); })) {
    answer_->setObjectName("answer");
    connect(guide_, &Guide::clicked, this, &ExercisePanel::guidePressed);
    connect(bubble_, &SpeechBubble::refitted, this, &ExercisePanel::fitBubble);
    count_->setWordWrap(false);
    count_->setMinimumWidth(0);
    sheet_->setFocusProxy(&page.moveField());
    sheet_->setFrameShape(QFrame::NoFrame);
    sheet_->setMinimumHeight(1); // it gives way to the guide's words
    makeLarge(next_);
    // Its place stays empty, so that one click too many does not land on Answer.
    QSizePolicy keepsPlace = next_->sizePolicy();
    keepsPlace.setRetainSizeWhenHidden(true);
    next_->setSizePolicy(keepsPlace);
    layOut();
}

void ExercisePanel::layOut() {
    auto* top = new QHBoxLayout;
    top->addWidget(pushButton(this, tr("Back"), "previous", [this] { emit backPressed(); }));
    top->addWidget(courseTitle_, 1);
    top->addWidget(count_);
    top->addWidget(skip_);

    MessageLine& messages = page_.area().messages();
    messages.unfold();
    for (QWidget* part : std::initializer_list<QWidget*>{idea_, words_, &messages, note_})
        bubble_->column().addWidget(part);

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
    for (QWidget* part : std::initializer_list<QWidget*>{steps_, title_, standing_})
        column->addWidget(part);
    column->addWidget(bubble_, 1000); // all that it needs, before the guide grows
    column->addLayout(stage, 1);
    column->addLayout(helps);
    column->addWidget(next_);
    column->addWidget(&page_.moveField());
}

void ExercisePanel::present(const Sitting& sitting, const ScenePlayer& scenePlayer) {
    presentCourse(sitting);
    presentTask(sitting, scenePlayer);
    presentHelps(sitting, scenePlayer);
    presentWaysOn(sitting, scenePlayer);
    fitBubble();
}

bool ExercisePanel::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize)
        fitBubble();
    return QWidget::event(event);
}

/// The task gets the largest letters that leave room for all the rest. Where even small ones do not, only the
/// bubble scrolls, so that the buttons stay in sight.
void ExercisePanel::fitBubble() {
    const int across = bubble_->width() - 2 * look::margin;
    const int outsideBubble = layout()->minimumHeightForWidth(width()) - bubble_->minimumHeight();
    const int besideWords = bubble_->heightForAll() - words_->heightForWidth(across);
    const QRect room(0, 0, across, std::max(1, height() - outsideBubble - besideWords));
    const auto fits = [&](look::Type type) {
        return QFontMetrics(look::font(type)).boundingRect(room, Qt::TextWordWrap, words_->text()).height() <=
               room.height();
    };
    look::Type type = look::Type::Label;
    if (words_->text().size() <= longestLargeTask && fits(look::Type::Title))
        type = look::Type::Title;
    else if (fits(look::Type::Heading))
        type = look::Type::Heading;
    if (words_->font() != look::font(type))
        words_->setFont(look::font(type));
    bubble_->setMaximumHeight(std::max(bubble_->minimumHeight(), bubble_->heightForAll()));
    if (MessageLine& verdict = page_.area().messages(); verdict.isVisible())
        bubble_->scrollTo(verdict);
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

void ExercisePanel::presentTask(const Sitting& sitting, const ScenePlayer& scenePlayer) {
    const Attempt& attempt = sitting.attempt();
    const Task& task = attempt.task();
    const bool isDone = attempt.isOver() && !scenePlayer.isRunning();
    const bool isSolved = isDone && attempt.score().solved;
    // A lesson's task has been done then, but other exercises sum up in those words.
    const bool wordsAreSpent = isSolved && attempt.words() == task.words;
    const QString words = scenePlayer.isRunning() ? scenePlayer.words() : attempt.words();
    setOrHide(words_, wordsAreSpent ? QString() : words);
    setOrHide(idea_, scenePlayer.hasScenes() || isDone ? QString() : task.idea);
    setOrHide(note_, scenePlayer.isRunning() ? QString() : attempt.note());
    earned_->setEarned(attempt.score().stars);
    earned_->setVisible(isDone && attempt.score().stars > 0);
    sheet_->setVisible(task.showsMoves);
    if (isSolved && !attempt.wasAnswered())
        guide_->setMood(Mood::Glad);
    else
        guide_->setMood(attempt.isRefuting() && !scenePlayer.isRunning() ? Mood::Pondering : Mood::Showing);
}

void ExercisePanel::presentHelps(const Sitting& sitting, const ScenePlayer& scenePlayer) {
    const Attempt& attempt = sitting.attempt();
    const bool helps = !sitting.course().isStrict() && !scenePlayer.isRunning();
    hint_->setVisible(helps);
    hint_->setEnabled(attempt.canHelp());
    answer_->setVisible(helps && attempt.task().hasAnswer);
    answer_->setEnabled(attempt.canHelp());
    restart_->setVisible(helps);
    restart_->setEnabled(true);
    showAgain_->setVisible(helps && scenePlayer.hasScenes() && !attempt.isOver());
    showAgain_->setEnabled(true);
}

void ExercisePanel::presentWaysOn(const Sitting& sitting, const ScenePlayer& scenePlayer) {
    const Attempt& attempt = sitting.attempt();
    const Course& course = sitting.course();
    const bool isRefuting = !scenePlayer.isRunning() && attempt.isRefuting();
    const bool endsCourse = sitting.isAtLast() || (course.isStrict() && !attempt.score().solved);
    const bool isGame = !attempt.task().hasAnswer && !course.length();
    if (isRefuting)
        next_->setText(tr("Try again"));
    else if (endsCourse && !scenePlayer.isRunning())
        next_->setText(tr("Finish"));
    else
        next_->setText(isGame ? tr("New game") : tr("Next"));
    const bool goesOn = isRefuting || attempt.isOver() || scenePlayer.isRunning();
    next_->setIcon(icon(isRefuting ? "undo" : "next"));
    next_->setVisible(goesOn);
    next_->setEnabled(true);
    skip_->setText(isGame ? tr("New game") : tr("Skip"));
    skip_->setVisible(!course.isStrict() && course.length() != 1);
    skip_->setEnabled(!attempt.isOver());
}

} // namespace sightline
