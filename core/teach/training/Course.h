#pragma once

#include "teach/training/Exercise.h"
#include "teach/training/Scene.h"

#include <QStringList>

#include <memory>
#include <vector>

namespace sightline {

/// Says which exercise comes next: from a fixed list, the cards that are due, puzzles near a rating.
class Course {
public:
    virtual ~Course() = default;

    virtual QString title() const = 0;
    /// How many exercises it will give; none if there is no telling.
    virtual std::optional<int> length() const { return std::nullopt; }
    /// The stars of the exercises that were solved on an earlier visit. They count in length(), and are not
    /// given.
    virtual std::vector<int> earlierStars() const { return {}; }
    /// A short line under the title, such as a rating or a streak. It is asked for again after each record().
    virtual QString standing() const { return {}; }

    /// Null when the course is over.
    virtual std::unique_ptr<Exercise> next() = 0;
    /// What the guide shows before the exercise that was given last.
    virtual std::vector<Scene> scenes() const { return {}; }
    /// After each step of an exercise that has not been recorded, for a course that must lose no hint.
    virtual void recordSoFar(const Score& /*score*/) {}
    /// Once for each exercise that was tried: when it ends, or when the learner leaves it after a miss or a
    /// hint. Playing it again does not count.
    virtual void record(const Score& score) = 0;
    /// For each later time that the same exercise is solved.
    virtual void recordRepeat(const Score& /*score*/) {}
    /// Whether an exercise ends at its first miss, and gives no hints: for a streak.
    virtual bool isStrict() const { return false; }

    /// What has been achieved, a sentence each, for the end.
    virtual QStringList summary() const { return {}; }
};

} // namespace sightline
