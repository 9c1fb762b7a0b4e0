#include "teach/training/Sitting.h"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace sightline {

bool Sitting::advance(std::chrono::milliseconds pause) {
    recordUnfinished();
    attempt_.reset();
    std::unique_ptr<Exercise> exercise = course_->next();
    if (!exercise)
        return false;
    if (stars_.empty())
        stars_ = course_->earlierStars();
    stars_.push_back(0);
    recorded_ = false;
    attempt_ = std::make_unique<Attempt>(std::move(exercise), Attempt::Options{pause, course_->isStrict()});
    connect(attempt_.get(), &Attempt::changed, this, [this] {
        if (!recorded_)
            course_->recordSoFar(attempt_->score());
    });
    connect(attempt_.get(), &Attempt::finished, this, &Sitting::recordFinished);
    return true;
}

Attempt& Sitting::attempt() const {
    assert(attempt_);
    return *attempt_;
}

CourseResult Sitting::result() const {
    assert(!stars_.empty());
    const auto asked = static_cast<int>(stars_.size());
    const auto unsolved = static_cast<int>(std::ranges::count(stars_, 0));
    const double average = std::accumulate(stars_.begin(), stars_.end(), 0.0) / asked;
    return {course_->title(), course_->summary(), asked - unsolved, asked, qRound(average)};
}

void Sitting::recordFinished() {
    const Score& score = attempt_->score();
    stars_.back() = std::max(stars_.back(), score.stars);
    if (!std::exchange(recorded_, true)) {
        course_->record(score);
        emit exerciseEnded(attempt_->task().id, score.solved && !score.revealed);
    } else if (score.solved) {
        course_->recordRepeat(score);
    }
}

void Sitting::recordUnfinished() {
    if (!attempt_ || recorded_)
        return;
    const Score& score = attempt_->score();
    if (score.misses > 0 || score.hints > 0 || score.revealed)
        course_->record(score);
}

} // namespace sightline
