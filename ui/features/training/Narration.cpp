#include "ui/features/training/Narration.h"

#include "teach/training/Curriculum.h"
#include "ui/board/BoardAccessibility.h"
#include "ui/features/training/ScenePlayer.h"
#include "ui/kit/Voice.h"
#include "ui/shell/Announcements.h"
#include "ui/shell/MatchPage.h"

namespace sightline {
namespace {

Message verdictOn(const Attempt& attempt) {
    using enum Judgement::Kind;
    const Judgement& judgement = *attempt.judgement();
    if (attempt.wasAnswered())
        return {judgement.kind == Solved ? Narration::tr("That was the answer.")
                                         : Narration::tr("That was the move. Go on from here.")};
    Message message{judgement.text};
    if (judgement.kind == Wrong)
        message.tone = Message::Tone::Problem;
    else if (judgement.kind == Right || judgement.kind == Solved)
        message.tone = Message::Tone::Good;
    if (judgement.kind == Solved && message.text.isEmpty())
        message.text = Narration::tr("Well done!");
    return message;
}

} // namespace

Narration::Narration(MatchPage& page, const ScenePlayer& scenePlayer)
    : QObject(&page), page_(page), scenePlayer_(scenePlayer) {
    connect(&scenePlayer, &ScenePlayer::sceneBegun, this, [this] {
        toldIdea_ = attempt_->task().idea;
        toldWords_.clear();
    });
    // Later, because the page may not be in front yet.
    connect(&scenePlayer, &ScenePlayer::sceneBegun, this, &Narration::tellScene, Qt::QueuedConnection);
    connect(&scenePlayer, &ScenePlayer::moved, this, [this] { page_.announcements().sound(Sound::Move); });
}

void Narration::follow(const Attempt& attempt, const QString& courseTitle) {
    attempt_ = &attempt;
    const Task& task = attempt.task();
    // A puzzle's says whose move it is, and a lesson's own names what it teaches.
    untoldTitle_ = task.idea.isEmpty() || task.title != courseTitle ? task.title : QString();
    toldWords_.clear();
    connect(&attempt, &Attempt::judged, this, [this](const Judgement& judgement) {
        verdictIsNew_ = true;
        if (judgement.kind == Judgement::Kind::Wrong)
            page_.announcements().sound(Sound::Wrong);
    });
    connect(&attempt, &Attempt::finished, this, [this] {
        if (attempt_->score().solved && !attempt_->wasAnswered())
            page_.announcements().sound(Sound::Right);
    });
}

void Narration::forget() {
    attempt_.clear();
    toldIdea_.clear();
}

void Narration::tellScene() {
    if (!scenePlayer_.isRunning())
        return;
    announce(page_, scenePlayer_.words());
    tellScreenReader(page_, scenePlayer_.sceneInWords());
    tellScreenReader(page_, tr("Press Enter to go on."));
}

void Narration::tellChange() {
    tellVerdict();
    // Later, because the page may not be in front yet, and a move's verdict comes first.
    QMetaObject::invokeMethod(this, &Narration::tellTask, Qt::QueuedConnection);
}

void Narration::tellTask() {
    if (!attempt_ || scenePlayer_.isRunning() || attempt_->phase() != Attempt::Phase::Asking ||
        attempt_->words() == toldWords_)
        return;
    const bool isFirst = toldWords_.isEmpty();
    QStringList sentences{std::exchange(untoldTitle_, {})};
    if (!hasTold(attempt_->task().idea))
        sentences << attempt_->task().idea;
    toldIdea_ = attempt_->task().idea;
    toldWords_ = attempt_->words();
    sentences << toldWords_;
    sentences.removeAll(QString());
    announce(page_, sentences.join(u'\n'));
    if (isFirst)
        tellScreenReader(page_, piecesInWords(attempt_->line().now().placement()));
    describeMarks();
    if (isFirst && attempt_->task().input == Task::Input::Clicks)
        tellScreenReader(page_, tr("To click a square, type its name and press Enter."));
}

void Narration::tellVerdict() {
    MessageLine& messages = page_.area().messages();
    if (const std::optional<Clue>& hint = attempt_->shownHint()) {
        messages.say({hint->text});
        return describeMarks();
    }
    if (!attempt_->judgement() || attempt_->phase() == Attempt::Phase::Replying)
        return;
    // A wrong click is taken back at once, which clears the line.
    if (!std::exchange(verdictIsNew_, false) && attempt_->task().input == Task::Input::Moves)
        return;
    messages.say(verdictOn(*attempt_));
    announce(page_, attempt_->note());
    // Only spoken, since it is true only where there is a voice.
    if (attempt_->isOver() && attempt_->task().id == stages().front().lessons.front().id)
        Voice::shared().say(tr("And if you click me, I say it again."));
    if (!attempt_->isOver())
        describeMarks();
    if (attempt_->isOver() || (attempt_->isRefuting() && attempt_->task().input == Task::Input::Moves))
        tellScreenReader(page_, tr("Press Enter to go on."));
}

void Narration::describeMarks() {
    tellScreenReader(page_, marksInWords(attempt_->marks(), attempt_->line().now().stars));
}

void Narration::sayAgain() {
    if (scenePlayer_.isRunning())
        return tellScene();
    if (!attempt_)
        return;
    announce(page_, page_.area().messages().text());
    announce(page_, attempt_->note());
    if (!attempt_->score().solved || attempt_->words() != attempt_->task().words)
        announce(page_, attempt_->words());
    tellScreenReader(page_, piecesInWords(attempt_->line().now().placement()));
    describeMarks();
}

} // namespace sightline
