#pragma once

#include "teach/training/Course.h"
#include "teach/training/Learner.h"

namespace sightline {

/// Some lessons in order, which the learner's logbook listens to. The learner outlives it.
class LessonCourse final : public Course {
public:
    /// A stage. One that has been begun goes on with what is unsolved, and a finished one starts again.
    LessonCourse(const Stage& stage, Learner& learner);
    LessonCourse(QString title, std::vector<const Lesson*> lessons, Learner& learner);

    QString title() const override { return title_; }
    std::optional<int> length() const override {
        return static_cast<int>(earlierStars_.size() + lessons_.size());
    }
    std::vector<int> earlierStars() const override { return earlierStars_; }
    std::unique_ptr<Exercise> next() override;
    std::vector<Scene> scenes() const override;
    void record(const Score& score) override { learner_.recordLesson(score); }
    void recordRepeat(const Score& score) override { learner_.recordRepeat(score); }
    QStringList summary() const override;

private:
    QString title_;
    std::vector<const Lesson*> lessons_;
    std::vector<int> earlierStars_;
    Learner& learner_;
    const Stage* stage_ = nullptr;
    std::size_t given_ = 0;
};

} // namespace sightline
