#include "teach/training/Attempt.h"

#include "chess/rules/MoveGen.h"

#include <QPointer>

#include <algorithm>

namespace sightline {
namespace {

/// A hint that draws nothing is joined to the one after it.
std::vector<Clue> withMarksInEach(const std::vector<Clue>& hints) {
    std::vector<Clue> joined;
    for (const Clue& hint : hints) {
        if (!joined.empty() && joined.back().marks.empty())
            joined.back() = {joined.back().text + u' ' + hint.text, hint.marks};
        else
            joined.push_back(hint);
    }
    return joined;
}

} // namespace

Attempt::Attempt(std::shared_ptr<Exercise> exercise, Options options, QObject* parent)
    : QObject(parent), exercise_(std::move(exercise)), options_(options),
      line_(task().start), score_{task().id} {
    timer_.setSingleShot(true);
    timer_.setInterval(options.pause);
    connect(&timer_, &QTimer::timeout, this, &Attempt::playNextReply);
}

template <class Value>
Exercise::Answer<Value> Attempt::unlessStale(std::function<void(Value)> react) {
    return [self = QPointer(this), question = ++question_, react = std::move(react)](Value value) {
        if (self && self->question_ == question)
            react(std::move(value));
    };
}

void Attempt::start() {
    if (phase_ == Phase::Over)
        score_ = {task().id};
    goBackTo(0);
    asked_.clear();
    undone_.clear();
    judgement_.reset();
    const std::vector<Move>& opening = task().opening;
    for (std::size_t index = 0; index + 1 < opening.size(); ++index)
        line_.play(opening[index]);
    playReplies(opening.empty() ? opening : std::vector{opening.back()}, Phase::Asking);
}

QString Attempt::words() const {
    // How a game stood, such as "mate in 5", is untrue of the board while a slip is on it.
    if (isRefuting() && task().showsMoves && !task().words.isEmpty())
        return task().words;
    // While a move is in doubt, the question is still the one that it answers.
    const bool inDoubt = phase_ == Phase::Judging || phase_ == Phase::Refuted || phase_ == Phase::Replying;
    if (!inDoubt)
        return exercise_->words(line_, score_);
    Line question = line_;
    if (!asked_.empty())
        question.cutTo(asked_.back());
    for (std::size_t index = question.size(); index < task().opening.size(); ++index)
        question.play(task().opening[index]);
    return exercise_->words(question, score_);
}

bool Attempt::wasAnswered() const {
    using enum Judgement::Kind;
    if (!judgement_ || (judgement_->kind != Right && judgement_->kind != Solved))
        return false;
    bool revealed = false;
    for (const Score::Turn& turn : score_.turns)
        if (turn.passed && turn.at < line_.size())
            revealed = turn.revealed;
    return revealed;
}

/// An answer that was shown is not praised, so its point is made in the note.
QString Attempt::note() const {
    if (!judgement_)
        return {};
    const bool endsByAnswer = judgement_->kind == Judgement::Kind::Solved && wasAnswered();
    return endsByAnswer && judgement_->note.isEmpty() ? judgement_->text : judgement_->note;
}

std::vector<Mark> Attempt::marks() const {
    if (hint_)
        return hint_->marks;
    std::vector<Mark> marks;
    if (asked_.empty() && phase_ == Phase::Asking)
        marks = task().marks;
    // A judgement's marks are for the board after the learner's move, and bear one reply at most.
    const bool movedOn = !asked_.empty() && line_.size() > asked_.back() + 2;
    if (judgement_ && !movedOn)
        marks.insert(marks.end(), judgement_->marks.begin(), judgement_->marks.end());
    return marks;
}

Score::Turn& Attempt::turnAt(std::size_t at) {
    const auto place = std::ranges::lower_bound(score_.turns, at, {}, &Score::Turn::at);
    if (place != score_.turns.end() && place->at == at)
        return *place;
    return *score_.turns.insert(place, {at});
}

void Attempt::play(Move move) {
    if (phase_ != Phase::Asking || task().input != Task::Input::Moves)
        return;
    undone_.clear();
    submit(move);
}

void Attempt::submit(Move move) {
    const Line before = line_;
    asked_.push_back(line_.size());
    line_.play(move);
    phase_ = Phase::Judging;
    judgement_.reset();
    hint_.reset();
    emit changed();
    exercise_->judge(before, move,
                     unlessStale<Judgement>([this](Judgement judgement) { conclude(std::move(judgement)); }));
}

void Attempt::click(Square square) {
    if (phase_ != Phase::Asking || task().input != Task::Input::Clicks || line_.now().found.has(square))
        return;
    const Judgement judgement = exercise_->judgeClick(line_, square);
    asked_.push_back(line_.size());
    hint_.reset();
    line_.click(square);
    conclude(judgement);
    retry(); // a wrong click leaves nothing on the board to look at
}

void Attempt::conclude(Judgement judgement) {
    using enum Judgement::Kind;
    Score::Turn& turn = turnAt(asked_.back());
    Phase then = Phase::Refuted;
    if (judgement.kind == Wrong) {
        ++turn.misses;
        ++score_.misses;
        then = options_.strict ? Phase::Over : Phase::Refuted;
    } else if (judgement.kind != Harmless) {
        turn.passed = true;
        hintStage_ = 0;
        then = judgement.kind == Right ? Phase::Asking : Phase::Over;
    }
    if (judgement.instead) {
        line_.cutTo(asked_.back());
        line_.play(*judgement.instead);
    }
    score_.solved = judgement.kind == Solved;
    judgement_ = judgement;
    emit judged(judgement);
    playReplies(judgement.replies, then);
}

void Attempt::playReplies(const std::vector<Move>& moves, Phase then) {
    replies_.assign(moves.begin(), moves.end());
    afterReplies_ = then;
    if (replies_.empty())
        return settle();
    phase_ = Phase::Replying;
    emit changed();
    if (options_.pause.count() == 0)
        playNextReply();
    else
        timer_.start();
}

void Attempt::playNextReply() {
    line_.play(replies_.front());
    playReplies({replies_.begin() + 1, replies_.end()}, afterReplies_);
}

void Attempt::settle() {
    phase_ = afterReplies_;
    if (phase_ == Phase::Over)
        score_.stars = score_.solved ? exercise_->stars(line_, score_) : 0;
    emit changed();
    if (phase_ == Phase::Over)
        emit finished();
}

bool Attempt::canHelp() const {
    return !options_.strict && (phase_ == Phase::Asking || isRefuting());
}

void Attempt::hint(HintStyle style) {
    if (!canHelp())
        return;
    retry();
    exercise_->guide(line_, unlessStale<Guidance>([this, style](const Guidance& guidance) {
                         showNextHint(style == HintStyle::Staged ? guidance.hints
                                                                 : withMarksInEach(guidance.hints));
                     }));
}

void Attempt::showNextHint(const std::vector<Clue>& hints) {
    if (hints.empty())
        return;
    if (hintStage_ < hints.size()) {
        ++hintStage_;
        ++score_.hints;
        ++turnAt(line_.size()).hints;
    }
    hint_ = hints[std::min(hintStage_, hints.size()) - 1];
    emit changed();
}

void Attempt::reveal() {
    if (!canHelp())
        return;
    retry();
    exercise_->guide(line_, unlessStale<Guidance>([this](const Guidance& guidance) {
                         if (!guidance.answer && !guidance.square)
                             return;
                         score_.revealed = true;
                         turnAt(line_.size()).revealed = true;
                         if (guidance.answer)
                             play(*guidance.answer);
                         else
                             click(*guidance.square);
                     }));
}

void Attempt::goBackTo(std::size_t size) {
    ++question_;
    timer_.stop();
    replies_.clear();
    line_.cutTo(size);
    hint_.reset();
    score_.solved = false;
    phase_ = Phase::Asking;
}

bool Attempt::isRefuting() const {
    return phase_ == Phase::Refuted || (phase_ == Phase::Replying && afterReplies_ == Phase::Refuted);
}

void Attempt::retry() {
    if (!isRefuting())
        return;
    goBackTo(asked_.back());
    asked_.pop_back();
    if (task().input == Task::Input::Moves)
        judgement_->marks.clear(); // they belong to the board after the move
    emit changed();
}

void Attempt::undo() {
    if (!canUndo())
        return;
    if (const Move move = line_.move(asked_.back()); !move.isNull())
        undone_.push_back(move);
    goBackTo(asked_.back());
    asked_.pop_back();
    judgement_.reset();
    hintStage_ = 0;
    emit changed();
}

void Attempt::redo() {
    if (!canRedo())
        return;
    const Move move = undone_.back();
    undone_.pop_back();
    // The opponent may have answered otherwise this time.
    const Situation& now = line_.now();
    const MoveList possible = now.isChess() ? legalMoves(now.position()) : now.freeBoard().moves();
    if (possible.contains(move))
        return submit(move);
    undone_.clear();
    emit changed();
}

} // namespace sightline
