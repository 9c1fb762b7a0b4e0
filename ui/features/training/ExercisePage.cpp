#include "ui/features/training/ExercisePage.h"

#include "data/text/QtText.h"
#include "ui/art/Icons.h"
#include "ui/board/BoardAccessibility.h"
#include "ui/features/training/ExerciseBoard.h"
#include "ui/features/training/Guide.h"
#include "ui/features/training/Showing.h"
#include "ui/features/training/StarRow.h"
#include "ui/kit/Voice.h"
#include "ui/kit/Widgets.h"
#include "ui/sheet/MoveSheet.h"
#include "ui/shell/Announcements.h"
#include "ui/shell/Workspace.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

#include <numeric>

namespace sightline {
namespace {

constexpr std::chrono::milliseconds pauseInScenes{1100};
/// A longer task is set in smaller letters.
constexpr qsizetype longestLargeTask = 90;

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

/// An answer that was shown is not praised, so its point is made in the note.
QString noteOn(const Attempt& attempt) {
    const std::optional<Judgement>& judgement = attempt.judgement();
    if (!judgement)
        return {};
    const bool endsByAnswer = judgement->kind == Judgement::Kind::Solved && wasAnswered(attempt);
    return endsByAnswer && judgement->note.isEmpty() ? judgement->text : judgement->note;
}

Message messageOn(const Attempt& attempt) {
    using enum Judgement::Kind;
    const Judgement& judgement = *attempt.judgement();
    if (wasAnswered(attempt))
        return {judgement.kind == Solved ? ExercisePage::tr("That was the answer.")
                                         : ExercisePage::tr("That was the next step. Go on from here.")};
    Message message{judgement.text};
    if (judgement.kind == Wrong)
        message.tone = Message::Tone::Problem;
    else if (judgement.kind == Right || judgement.kind == Solved)
        message.tone = Message::Tone::Good;
    if (judgement.kind == Solved && message.text.isEmpty())
        message.text = ExercisePage::tr("Well done!");
    return message;
}

} // namespace

ExercisePage::ExercisePage(const Workspace& workspace)
    : MatchPage(workspace), settings_(workspace.settings), board_(new ExerciseBoard(*this)),
      showing_(new Showing(area())), guide_(new Guide(this)), courseTitle_(mutedLabel(this)),
      count_(mutedLabel(this)), steps_(new StepBar(this)), title_(styledLabel(this, {}, look::Type::Heading)),
      standing_(mutedLabel(this)), idea_(plainLabel(this)), words_(plainLabel(this)),
      earned_(new StarRow(lines(3), this)), note_(styledLabel(this, {}, look::Type::Lead)),
      sheet_(new MoveSheet(match(), settings_, this)),
      hint_(pushButton(this, tr("Hint"), "hint", [this] { attempt_->hint(); })),
      answer_(pushButton(this, tr("Answer"), "yes", [this] { attempt_->reveal(); })),
      restart_(pushButton(this, tr("Restart"), "reset", [this] { attempt_->start(); })),
      showAgain_(pushButton(this, tr("Show me again"), "play", [this] { showIdea(); })),
      skip_(pushButton(this, {}, nullptr, [this] { isShowing() ? startAttempt() : advance(); })),
      next_(primaryButton(this, {}, "next", [this] { proceed(); })) {
    answer_->setObjectName("answer");
    layOut();
    handlers().bind("hint", {[this] { attempt_->hint(); },
                             [this] { return attempt_ && !isShowing() && attempt_->canHelp(); }});
    handlers().bind("threatMap", {[] {}, [] { return false; }}); // it would draw the answer
    handlers().bind("repeat", {[this] { sayAgain(); }});
    connect(guide_, &Guide::clicked, this, [this, &actions = workspace.actions] {
        if (!settings_->voice)
            area().messages().say(
                {tr("My voice is switched off."), Message::Tone::Plain, tr("Switch it on"), [this, &actions] {
                     actions.trigger("voice");
                     sayAgain();
                 }});
        else if (Voice::shared().isMissing())
            actions.trigger("getVoice");
        else
            sayAgain();
    });
    connect(showing_, &Showing::sceneBegun, this, &ExercisePage::showScene);
    connect(showing_, &Showing::moved, this, [this] { announcements().sound(Sound::Move); });
    connect(showing_, &Showing::ended, this, &ExercisePage::startAttempt);
    connect(&area(), &BoardArea::clicked, this, [this] {
        if (isShowing())
            showing_->goOn();
    });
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
    makeLarge(next_);
    // Its place stays empty, so that one click too many does not land on Answer.
    QSizePolicy keepsPlace = next_->sizePolicy();
    keepsPlace.setRetainSizeWhenHidden(true);
    next_->setSizePolicy(keepsPlace);

    auto* top = new QHBoxLayout;
    top->addWidget(pushButton(this, tr("Back"), "previous", [this] { emit abandoned(); }));
    top->addWidget(courseTitle_, 1);
    top->addWidget(count_);
    top->addWidget(skip_);
    auto* helps = new QHBoxLayout;
    for (QPushButton* button : {hint_, answer_, restart_})
        helps->addWidget(button);

    auto* bubble = new SpeechBubble(this);
    area().messages().unfold();
    for (QWidget* part : std::initializer_list<QWidget*>{idea_, words_, &area().messages(), note_})
        bubble->column().addWidget(part);
    setBoard(&area(), area().footerHeight());

    auto* besideGuide = new QVBoxLayout;
    besideGuide->addWidget(earned_);
    besideGuide->addWidget(showAgain_, 0, Qt::AlignRight);
    besideGuide->addWidget(sheet_, 100);
    besideGuide->addStretch(1);
    auto* stage = new QHBoxLayout;
    stage->addWidget(guide_, 1);
    stage->addLayout(besideGuide, 1);

    QVBoxLayout& side = column();
    side.addLayout(top);
    for (QWidget* part : std::initializer_list<QWidget*>{steps_, title_, standing_, bubble})
        side.addWidget(part);
    side.addLayout(stage, 1);
    side.addLayout(helps);
    side.addWidget(next_);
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
    scenes_.clear();
    saidIdea_.clear();
    for (QPushButton* button : {hint_, answer_, restart_, showAgain_, skip_, next_})
        button->setEnabled(false);
}

void ExercisePage::endAttempt() {
    if (!attempt_)
        return;
    const Score& score = attempt_->score();
    if (!recorded_ && (score.misses > 0 || score.hints > 0 || score.revealed))
        course_->record(score);
    showing_->stop();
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

    connect(attempt_.get(), &Attempt::finished, this, &ExercisePage::recordResult);
    connect(attempt_.get(), &Attempt::judged, this, [this](const Judgement& judgement) {
        judgementIsNew_ = true;
        if (judgement.kind == Judgement::Kind::Wrong)
            announcements().sound(Sound::Wrong);
    });
    std::vector<Scene> scenes = course_->scenes();
    if (scenes.empty() && attempt_->task().idea != saidIdea_)
        scenes_.clear();
    if (scenes.empty())
        return startAttempt();
    scenes_ = std::move(scenes);
    showIdea();
}

bool ExercisePage::isShowing() const {
    return showing_->isRunning();
}

void ExercisePage::showIdea() {
    disconnect(attempt_.get(), &Attempt::changed, nullptr, nullptr);
    board_->follow(nullptr);
    area().input().cancel();
    saidIdea_ = attempt_->task().idea;
    showing_->start(scenes_, Color::White,
                    settings_->reducedMotion ? std::chrono::milliseconds() : pauseInScenes);
}

void ExercisePage::showScene() {
    showTexts();
    showButtons();
    handlers().refresh();
    // Later, because the page may not be in front yet.
    QMetaObject::invokeMethod(
        attempt_.get(), [this, words = showing_->words()] { announce(*this, words); }, Qt::QueuedConnection);
}

void ExercisePage::startAttempt() {
    showing_->stop();
    board_->follow(attempt_.get());
    connect(attempt_.get(), &Attempt::changed, this, &ExercisePage::showAttempt);
    saidWords_.clear();
    attempt_->start();
}

/// Each new task once, with its idea unless that has been said.
void ExercisePage::announceTask() {
    if (isShowing() || attempt_->phase() != Attempt::Phase::Asking || attempt_->words() == saidWords_)
        return;
    const Task& task = attempt_->task();
    QStringList sentences;
    if (task.idea.isEmpty() && saidWords_.isEmpty()) // a puzzle's title says whose move it is
        sentences << task.title;
    if (std::exchange(saidIdea_, task.idea) != task.idea)
        sentences << task.idea;
    saidWords_ = attempt_->words();
    const QString told = (sentences << saidWords_).join(u'\n').trimmed();
    QStringList stars;
    for (const Square star : attempt_->line().now().stars)
        stars << qt(star.name());
    const QString where =
        stars.isEmpty() ? QString() : tr("Stars: %1.").arg(stars.join(QStringLiteral(", ")));
    Voice::shared().say(told);
    announcements().describeBoard((told + u' ' + where).trimmed());
}

void ExercisePage::sayAgain() {
    for (const QString& words : {area().messages().text(), note_->text(), words_->text()})
        announce(*this, words);
}

void ExercisePage::proceed() {
    if (isShowing())
        showing_->goOn();
    else if (attempt_->isRefuting())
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
    if (!recorded_) {
        course_->record(score);
        emit exerciseEnded(attempt_->task().id, score.solved && !score.revealed);
    } else if (score.solved) {
        course_->recordRepeat(score);
    }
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
    // Later, because the page may not be in front yet, and a move's verdict comes first.
    QMetaObject::invokeMethod(
        attempt_.get(), [this] { announceTask(); }, Qt::QueuedConnection);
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

    const bool isDone = isOver() && !isShowing();
    const bool isSolved = isDone && attempt_->score().solved;
    // A lesson's task has been done then, but other exercises sum up in those words.
    const bool wordsAreSpent = isSolved && attempt_->words() == task.words;
    const QString words = isShowing() ? showing_->words() : attempt_->words();
    words_->setFont(look::font(words.size() > longestLargeTask ? look::Type::Heading : look::Type::Title));
    setOrHide(words_, wordsAreSpent ? QString() : words);
    setOrHide(idea_, !scenes_.empty() || isDone ? QString() : task.idea);
    setOrHide(note_, isShowing() ? QString() : noteOn(*attempt_));
    earned_->setEarned(attempt_->score().stars);
    earned_->setVisible(isDone && attempt_->score().stars > 0);
    sheet_->setVisible(task.showsMoves);
    const bool ponders = !isShowing() && attempt_->isRefuting();
    guide_->setMood(ponders ? Mood::Pondering : Mood::Showing);
    if (isSolved)
        guide_->setMood(Mood::Glad);
}

void ExercisePage::showButtons() {
    const bool strict = course_->isStrict();
    const bool helps = !strict && !isShowing();
    // A button that is disabled would hand the keyboard to Restart.
    if (!attempt_->canHelp() && (hint_->hasFocus() || answer_->hasFocus()))
        moveField().setFocus();
    if (showAgain_->hasFocus())
        moveField().setFocus();
    hint_->setVisible(helps);
    restart_->setVisible(helps);
    answer_->setVisible(helps && attempt_->task().hasAnswer);
    showAgain_->setVisible(helps && !scenes_.empty() && !isOver());
    for (QPushButton* button : {restart_, showAgain_, next_})
        button->setEnabled(true);
    hint_->setEnabled(attempt_->canHelp());
    answer_->setEnabled(attempt_->canHelp());

    const bool isLast = course_->length() == static_cast<int>(stars_.size());
    const bool refuting = !isShowing() && attempt_->isRefuting();
    const bool isGame = !attempt_->task().hasAnswer && !course_->length();
    if (refuting)
        next_->setText(tr("Try again"));
    else if (!isShowing() && (isLast || (strict && !attempt_->score().solved)))
        next_->setText(tr("Finish"));
    else
        next_->setText(isGame ? tr("New game") : tr("Next"));
    next_->setIcon(icon(refuting ? "undo" : "next"));
    next_->setVisible(refuting || isOver() || isShowing());
    skip_->setText(isGame ? tr("New game") : tr("Skip"));
    skip_->setVisible(!strict && course_->length() != 1);
    skip_->setEnabled(!isOver());
}

void ExercisePage::sayJudgement() {
    const std::optional<Judgement>& judgement = attempt_->judgement();
    if (attempt_->shownHint())
        return area().messages().say({attempt_->shownHint()->text});
    if (!judgement || attempt_->phase() == Attempt::Phase::Replying)
        return;
    // A wrong click is taken back at once, which clears the line.
    if (!std::exchange(judgementIsNew_, false) && attempt_->task().input == Task::Input::Moves)
        return;
    area().messages().say(messageOn(*attempt_));
    announce(*this, note_->text());
}

} // namespace sightline
