#pragma once

#include "teach/study/HandIn.h"
#include "teach/training/Course.h"

namespace sightline {

class MoveJudge;

/// A study's exercises in their order. It knows no rating.
class HomeworkCourse final : public Course {
public:
    /// Hears what is to be added to the work on an exercise, by its number in the study: each wrong move,
    /// hint and shown answer at once, so that none is lost with the program.
    using Recorder = std::function<void(std::size_t number, const Work& sitting)>;

    /// Those that are finished in `earlier`, which has an entry for each, are left out unless all are.
    HomeworkCourse(std::shared_ptr<const Study> study, const std::vector<std::optional<Work>>& earlier,
                   std::shared_ptr<MoveJudge> judge, Recorder recorder);
    /// For the teacher: from the exercise of this number on, and nothing is recorded.
    HomeworkCourse(std::shared_ptr<const Study> study, std::size_t first, std::shared_ptr<MoveJudge> judge);

    QString title() const override { return study_->title(); }
    std::optional<int> length() const override { return static_cast<int>(earlier_.size() + numbers_.size()); }
    std::vector<int> earlierStars() const override { return earlier_; }
    std::unique_ptr<Exercise> next() override;
    void recordSoFar(const Score& score) override;
    void record(const Score& score) override;
    QStringList summary() const override;

private:
    std::shared_ptr<const Study> study_;
    std::shared_ptr<MoveJudge> judge_;
    Recorder recorder_;
    std::vector<int> earlier_;
    std::vector<std::size_t> numbers_;
    std::size_t given_ = 0;
    int solved_ = 0;
    /// As much of the present exercise's score as the recorder has heard.
    Score recorded_;
};

} // namespace sightline
