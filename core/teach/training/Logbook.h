#pragma once

#include "teach/training/Curriculum.h"
#include "teach/training/Exercise.h"
#include "teach/training/Schedule.h"

namespace sightline {

/// What one player has done of the course.
class Logbook {
public:
    /// The best so far; 0 if it was never solved.
    int stars(const Lesson& lesson) const;
    int stars(const Stage& stage) const;
    int solved(const Stage& stage) const;
    bool hasFinished(const Stage& stage) const { return solved(stage) == std::ssize(stage.lessons); }
    /// Where to go on: the first unfinished stage from the last one worked on. Null when all are finished.
    const Stage* nextStage() const;
    /// Lessons that took help or several tries, and are due again.
    std::vector<const Lesson*> dueOn(QDate day) const;

    void recordFirstTry(const Score& score, QDate today);
    void recordStars(const Score& score);

    /// Keeps whatever else the object holds.
    void writeTo(QJsonObject& json) const;
    /// None if it is damaged.
    static std::optional<Logbook> from(const QJsonObject& json);

private:
    std::map<QString, int> stars_;
    Schedule schedule_;
    /// The last lesson that was solved for the first time.
    QString latest_;
};

} // namespace sightline
