#include "ui/features/training/ExercisePage.h"

#include "data/text/QtText.h"
#include "ui/art/Icons.h"
#include "ui/features/training/ExerciseBoard.h"
#include "ui/features/training/StarRow.h"
#include "ui/kit/Widgets.h"
#include "ui/sheet/MoveSheet.h"
#include "ui/shell/Announcements.h"
#include "ui/shell/Workspace.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

#include <numeric>

namespace sightline {
namespace {

/// What the learner is asked to do: the first thing that the eye should find beside the board.
class TaskLabel final : public QLabel {
public:
    explicit TaskLabel(QWidget* parent) : QLabel(parent) {
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        setMinimumWidth(1);
        setMargin(look::margin);
        setFont(look::font(look::Type::Heading));
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPainter painter(this);
        look::paintRounded(painter, rect(), look::controlRadius, look::colours().wash());
        painter.end();
        QLabel::paintEvent(event);
    }
};

void setOrHide(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

/// Whether the move that was last accepted came from the Answer button.
bool wasAnswered(const Attempt& attempt) {
    const std::optional<Judgement>& judgement = attempt.judgement();
    if (!judgement ||
        (judgement->kind != Judgement::Kind::Right && judgement->kind != Judgement::Kind::Solved))
        return false;
    bool revealed = false;
    for (const Score::Turn& turn : attempt.score().turns)
        if (turn.passed && turn.at < attempt.line().size())
            revealed = turn.revealed;
    return revealed;
}

/// An answer that was shown is not praised under the board, so its point is made beside it.
QString noteOn(const Attempt& attempt) {
    const std::optional<Judgement>& judgement = attempt.judgement();
    if (!judgement)
        return {};
    const bool endsByAnswer = judgement->kind == Judgement::Kind::Solved && wasAnswered(attempt);
    return endsByAnswer && judgement->note.isEmpty() ? judgement->text : judgement->note;
}

} // namespace

ExercisePage::ExercisePage(const Workspace& workspace)
    : MatchPage(workspace), settings_(workspace.settings), board_(new ExerciseBoard(*this)),
      courseTitle_(mutedLabel(this)), count_(mutedLabel(this)), steps_(new StepBar(this)),
      title_(styledLabel(this, {}, look::Type::Title)), standing_(mutedLabel(this)),
      idea_(styledLabel(this, {}, look::Type::Lead)), words_(new TaskLabel(this)),
      earned_(new StarRow(lines(3), this)), note_(styledLabel(this, {}, look::Type::Lead)),
      sheet_(new MoveSheet(match(), settings_, this)),
      hint_(pushButton(this, tr("Hint"), "hint", [this] { attempt_->hint(); })),
      answer_(pushButton(this, tr("Answer"), "yes", [this] { attempt_->reveal(); })),
      restart_(pushButton(this, tr("Restart"), "reset", [this] { attempt_->start(); })),
      skip_(pushButton(this, {}, nullptr, [this] { advance(); })),
      next_(primaryButton(this, {}, "next", [this] { proceed(); })) {
    answer_->setObjectName("answer");
    layOut();
    handlers().bind("hint",
                    {[this] { attempt_->hint(); }, [this] { return attempt_ && attempt_->canHelp(); }});
    handlers().bind("threatMap", {[] {}, [] { return false; }}); // it would draw the answer
    moveField().installEventFilter(this);
    area().view().installEventFilter(this);
}

/// With no move typed, Enter presses the highlighted button, and Escape goes back once it has nothing to
/// cancel.
bool ExercisePage::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress || !moveField().text().isEmpty() || area().input().selected())
        return MatchPage::eventFilter(watched, event);
    const int key = static_cast<QKeyEvent*>(event)->key();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && !next_->isHidden()) {
        next_->click();
        return true;
    }
    if (key == Qt::Key_Escape && watched == &moveField() && !area().input().promotion()) {
        escape();
        return true;
    }
    return false;
}

void ExercisePage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !area().view().hasFocus())
        escape();
    else
        MatchPage::keyPressEvent(event);
}

/// One thing at a time, so that Escape after a slip does not end the sitting.
void ExercisePage::escape() {
    if (attempt_ && attempt_->isRefuting())
        attempt_->retry();
    else if (area().messages().showsProblem())
        area().messages().say({});
    else
        emit abandoned();
}

void ExercisePage::layOut() {
    count_->setWordWrap(false);
    count_->setMinimumWidth(0);
    sheet_->setFocusProxy(&moveField());
    sheet_->setFrameShape(QFrame::NoFrame);
    next_->setMinimumHeight(lines(5) / 2);
    next_->setFont(look::font(look::Type::Heading));

    auto* top = new QHBoxLayout;
    top->addWidget(pushButton(this, tr("Back"), "previous", [this] { emit abandoned(); }));
    top->addWidget(courseTitle_, 1);
    top->addWidget(count_);
    top->addWidget(skip_);
    auto* helps = new QHBoxLayout;
    for (QPushButton* button : {hint_, answer_, restart_})
        helps->addWidget(button);

    QVBoxLayout& side = column();
    side.addLayout(top);
    for (QWidget* part :
         std::initializer_list<QWidget*>{steps_, title_, standing_, idea_, words_, earned_, note_})
        side.addWidget(part);
    side.addWidget(sheet_, 100);
    side.addStretch(1);
    side.addWidget(next_);
    side.addLayout(helps);
    side.addWidget(&moveField());
}

bool ExercisePage::open(std::unique_ptr<Course> course, WayBack wayBack) {
    std::unique_ptr<Exercise> first = course->next();
    if (!first)
        return false;
    leave();
    course_ = std::move(course);
    stars_ = course_->earlierStars();
    wayBack_ = std::move(wayBack);
    begin(std::move(first));
    return true;
}

void ExercisePage::leave() {
    endAttempt();
    course_.reset();
    stars_.clear();
    for (QPushButton* button : {hint_, answer_, restart_, skip_, next_})
        button->setEnabled(false);
}

void ExercisePage::endAttempt() {
    if (!attempt_)
        return;
    const Score& score = attempt_->score();
    if (!recorded_ && (score.misses > 0 || score.hints > 0 || score.revealed))
        course_->record(score);
    board_->follow(nullptr);
    attempt_.reset();
}

void ExercisePage::begin(std::unique_ptr<Exercise> exercise) {
    Attempt::Options options{.strict = course_->isStrict()};
    if (settings_->reducedMotion)
        options.pause = {};
    attempt_ = std::make_unique<Attempt>(std::move(exercise), options);
    recorded_ = false;
    stars_.push_back(0);

    board_->follow(attempt_.get());
    connect(attempt_.get(), &Attempt::changed, this, &ExercisePage::showAttempt);
    connect(attempt_.get(), &Attempt::finished, this, &ExercisePage::recordResult);
    connect(attempt_.get(), &Attempt::judged, this, [this](const Judgement& judgement) {
        if (judgement.kind == Judgement::Kind::Wrong)
            announcements().sound(Sound::Wrong);
    });
    attempt_->start();
    // Later, because the page may not be in front yet.
    QMetaObject::invokeMethod(
        attempt_.get(), [this] { announceTask(); }, Qt::QueuedConnection);
}

void ExercisePage::announceTask() {
    QStringList stars;
    for (const Square star : attempt_->line().now().stars)
        stars << qt(star.name());
    const QString where =
        stars.isEmpty() ? QString() : tr("Stars: %1.").arg(stars.join(QStringLiteral(", ")));
    announcements().speak(QStringList{attempt_->task().idea, attempt_->words(), where}.join(u' ').trimmed());
}

void ExercisePage::proceed() {
    if (attempt_->isRefuting())
        attempt_->retry();
    else
        advance();
}

void ExercisePage::advance() {
    endAttempt();
    if (std::unique_ptr<Exercise> exercise = course_->next())
        return begin(std::move(exercise));
    const int count = static_cast<int>(stars_.size());
    const CourseResult result{course_->title(), course_->summary(),
                              count - static_cast<int>(std::ranges::count(stars_, 0)), count,
                              qRound(std::accumulate(stars_.begin(), stars_.end(), 0.0) / count)};
    leave();
    emit completed(result);
}

void ExercisePage::recordResult() {
    const Score& score = attempt_->score();
    if (!recorded_)
        course_->record(score);
    else if (score.solved)
        course_->recordRepeat(score);
    recorded_ = true;
    stars_.back() = std::max(stars_.back(), score.stars);
    if (score.solved && !wasAnswered(*attempt_))
        announcements().sound(Sound::Right);
    showTexts();
}

void ExercisePage::showAttempt() {
    showTexts();
    showButtons();
    sayJudgement();
    handlers().refresh();
}

void ExercisePage::showTexts() {
    const Task& task = attempt_->task();
    const int length = course_->length().value_or(0);
    std::vector<bool> solved;
    for (const int stars : stars_)
        solved.push_back(stars > 0);
    steps_->setSteps(length, solved);
    steps_->setVisible(length > 1);
    courseTitle_->setText(course_->title() == task.title ? QString() : course_->title());
    setOrHide(count_, length > 1 ? tr("%1 of %2").arg(stars_.size()).arg(length) : QString());
    setOrHide(title_, task.title);
    setOrHide(standing_, course_->standing());
    setOrHide(idea_, task.idea);
    setOrHide(words_, attempt_->words());
    earned_->setEarned(attempt_->score().stars);
    earned_->setVisible(isOver() && attempt_->score().stars > 0);
    setOrHide(note_, noteOn(*attempt_));
    sheet_->setVisible(task.showsMoves);
}

void ExercisePage::showButtons() {
    const bool strict = course_->isStrict();
    // A button that is disabled would hand the keyboard to Restart.
    if (!attempt_->canHelp() && (hint_->hasFocus() || answer_->hasFocus()))
        moveField().setFocus();
    hint_->setVisible(!strict);
    restart_->setVisible(!strict);
    answer_->setVisible(!strict && attempt_->task().hasAnswer);
    restart_->setEnabled(true);
    next_->setEnabled(true);
    hint_->setEnabled(attempt_->canHelp());
    answer_->setEnabled(attempt_->canHelp());

    const bool isLast = course_->length() == static_cast<int>(stars_.size());
    const bool refuting = attempt_->isRefuting();
    const bool isGame = !attempt_->task().hasAnswer && !course_->length();
    if (refuting)
        next_->setText(tr("Try again"));
    else if (isLast || (strict && !attempt_->score().solved))
        next_->setText(tr("Finish"));
    else
        next_->setText(isGame ? tr("New game") : tr("Next"));
    next_->setIcon(icon(refuting ? "undo" : "next"));
    next_->setVisible(refuting || isOver());
    skip_->setText(isGame ? tr("New game") : tr("Skip"));
    skip_->setVisible(!strict && course_->length() != 1);
    skip_->setEnabled(!isOver());
}

void ExercisePage::sayJudgement() {
    using enum Judgement::Kind;
    const std::optional<Judgement>& judgement = attempt_->judgement();
    if (attempt_->shownHint())
        return area().messages().say({attempt_->shownHint()->text});
    if (!judgement ||
        attempt_->phase() == Attempt::Phase::Replying) // once, or it is read out with each reply
        return;
    if (wasAnswered(*attempt_))
        return area().messages().say({judgement->kind == Solved
                                          ? tr("That was the answer.")
                                          : tr("That was the next step. Go on from here.")});
    Message message{judgement->text};
    if (judgement->kind == Wrong)
        message.tone = Message::Tone::Problem;
    else if (judgement->kind == Right || judgement->kind == Solved)
        message.tone = Message::Tone::Good;
    if (judgement->kind == Solved && message.text.isEmpty())
        message.text = tr("Well done!");
    area().messages().say(message);
}

} // namespace sightline
