#pragma once

#include "teach/coach/MoveJudge.h"
#include "teach/training/Course.h"
#include "teach/training/Learner.h"

namespace sightline {

/// Puts the learner before each of some mistakes, and accepts any move about as good as the best. Until one
/// is found, nothing said or drawn gives the better move away.
class PracticeCourse final : public Course {
public:
    /// The learner and the judge outlive it.
    PracticeCourse(QString title, std::vector<Card> cards, Learner& learner, MoveJudge& judge)
        : title_(std::move(title)), cards_(std::move(cards)), learner_(learner), judge_(judge) {}

    QString title() const override { return title_; }
    std::optional<int> length() const override { return static_cast<int>(cards_.size()); }
    std::unique_ptr<Exercise> next() override;
    void record(const Score& score) override;
    QStringList summary() const override;

private:
    QString title_;
    std::vector<Card> cards_;
    Learner& learner_;
    MoveJudge& judge_;
    std::size_t given_ = 0;
    int found_ = 0;
};

} // namespace sightline
