#include "ui/features/training/ExercisePage.h"

#include "ui/features/training/ExerciseBoard.h"
#include "ui/features/training/ExercisePanel.h"
#include "ui/features/training/Narration.h"
#include "ui/features/training/ScenePlayer.h"
#include "ui/kit/Voice.h"
#include "ui/shell/Workspace.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace sightline {
namespace {

constexpr std::chrono::milliseconds pauseInScenes{1100};
constexpr std::chrono::milliseconds pauseBeforeReply = Attempt::Options().pause;

} // namespace

ExercisePage::ExercisePage(const Workspace& workspace)
    : MatchPage(workspace), workspace_(workspace), board_(new ExerciseBoard(*this)),
      scenePlayer_(new ScenePlayer(area())), narration_(new Narration(*this, *scenePlayer_)),
      panel_(new ExercisePanel(*this, workspace.settings)) {
    column().addWidget(panel_);
    setBoard(&area(), area().footerHeight());

    const auto hint = [this] {
        using enum Attempt::HintStyle;
        sitting_->attempt().hint(workspace_.settings->simple ? AlwaysDrawn : Staged);
    };
    handlers().bind("hint", {hint, [this] { return sitting_ && !playsScenes() && attempt()->canHelp(); }});
    handlers().bind("threatMap", {[] {}, [] { return false; }}); // it would draw the answer
    handlers().bind("repeat", {[this] { narration_->sayAgain(); }});
    connect(panel_, &ExercisePanel::hintPressed, this, hint);
    connect(panel_, &ExercisePanel::answerPressed, this, [this] { sitting_->attempt().reveal(); });
    connect(panel_, &ExercisePanel::restartPressed, this, [this] { sitting_->attempt().start(); });
    connect(panel_, &ExercisePanel::showAgainPressed, this, &ExercisePage::showIdea);
    connect(panel_, &ExercisePanel::skipPressed, this, &ExercisePage::skip);
    connect(panel_, &ExercisePanel::nextPressed, this, &ExercisePage::proceed);
    connect(panel_, &ExercisePanel::backPressed, this, &ExercisePage::abandoned);
    connect(panel_, &ExercisePanel::guidePressed, this, &ExercisePage::askGuide);

    connect(board_, &ExerciseBoard::attemptShown, this, &ExercisePage::refresh);
    connect(board_, &ExerciseBoard::attemptShown, narration_, &Narration::tellChange);
    connect(scenePlayer_, &ScenePlayer::sceneBegun, this, &ExercisePage::refresh);
    connect(scenePlayer_, &ScenePlayer::ended, this, &ExercisePage::startAttempt);
    connect(&area(), &BoardArea::clicked, this, [this] {
        if (playsScenes())
            scenePlayer_->goOn();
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
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && panel_->offersNext()) {
        proceed();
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
    if (sitting_ && attempt()->isRefuting())
        sitting_->attempt().retry();
    else if (area().messages().showsProblem())
        area().messages().say({});
    else
        emit abandoned();
}

void ExercisePage::askGuide() {
    const auto switchOn = [this] {
        workspace_.actions.trigger("voice");
        narration_->sayAgain();
    };
    if (!workspace_.settings->voice)
        area().messages().say(
            {tr("My voice is switched off."), Message::Tone::Plain, tr("Switch it on"), switchOn});
    else if (Voice::shared().isMissing())
        workspace_.actions.trigger("getVoice");
    else
        narration_->sayAgain();
}

bool ExercisePage::open(std::unique_ptr<Course> course, WayBack wayBack) {
    auto sitting = std::make_unique<Sitting>(std::move(course));
    if (!sitting->advance(paced(pauseBeforeReply)))
        return false;
    leave();
    sitting_ = std::move(sitting);
    connect(sitting_.get(), &Sitting::exerciseEnded, this, &ExercisePage::exerciseEnded);
    wayBack_ = std::move(wayBack);
    begin();
    return true;
}

void ExercisePage::leave() {
    scenePlayer_->load({});
    board_->follow(nullptr);
    narration_->forget();
    panel_->disableButtons();
    sitting_.reset();
}

void ExercisePage::begin() {
    std::vector<Scene> scenes = sitting_->course().scenes();
    const bool hasScenes = !scenes.empty();
    // The last ones can be seen again for as long as their idea is practised.
    if (hasScenes || !narration_->hasTold(attempt()->task().idea))
        scenePlayer_->load(std::move(scenes));
    narration_->follow(sitting_->attempt(), sitting_->course().title());
    connect(attempt(), &Attempt::finished, this, &ExercisePage::refresh);
    hasScenes ? showIdea() : startAttempt();
}

bool ExercisePage::playsScenes() const {
    return scenePlayer_->isRunning();
}

void ExercisePage::showIdea() {
    board_->follow(nullptr);
    area().input().cancel();
    scenePlayer_->start(paced(pauseInScenes));
}

void ExercisePage::startAttempt() {
    scenePlayer_->stop();
    board_->follow(&sitting_->attempt());
    sitting_->attempt().start();
}

void ExercisePage::skip() {
    playsScenes() ? startAttempt() : advance();
}

void ExercisePage::proceed() {
    if (playsScenes())
        scenePlayer_->goOn();
    else if (attempt()->isRefuting())
        sitting_->attempt().retry();
    else
        advance();
}

void ExercisePage::advance() {
    board_->follow(nullptr);
    if (sitting_->advance(paced(pauseBeforeReply)))
        return begin();
    const CourseResult result = sitting_->result();
    leave();
    emit completed(result);
}

void ExercisePage::refresh() {
    panel_->present(*sitting_, *scenePlayer_);
    handlers().refresh();
}

std::chrono::milliseconds ExercisePage::paced(std::chrono::milliseconds pause) const {
    return workspace_.settings->reducedMotion ? std::chrono::milliseconds() : pause;
}

} // namespace sightline
