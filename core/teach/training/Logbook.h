#pragma once

#include "teach/training/Curriculum.h"
#include "teach/training/Exercise.h"
#include "teach/training/Schedule.h"

namespace sightline {

/// What one player has done of the course.
class Logbook {
public:
    static constexpr auto fileName = "course.json";
    static constexpr int version = 1;

    /// The best so far; 0 if it was never solved.
    int stars(const Lesson& lesson) const;
    int stars(const Stage& stage) const;
    int solved(const Stage& stage) const;
    bool hasFinished(const Stage& stage) const { return solved(stage) == std::ssize(stage.lessons); }
    /// Where to go on: the first unfinished stage from the player's place. Null at the end of the course.
    const Stage* nextStage() const;
    /// Lessons that took help or several tries, and are due again.
    std::vector<const Lesson*> dueOn(QDate day) const;

    /// Only this, and working through the next stage, move the player's place.
    void goToStage(const QString& id);
    void recordFirstTry(const Score& score, QDate today);
    void recordStars(const Score& score);

    QJsonObject toJson() const;
    /// None if it is damaged.
    static std::optional<Logbook> fromJson(const QJsonObject& json);

private:
    std::map<QString, int> stars_;
    Schedule schedule_;
    /// The id of a lesson in the stage where the player's place is.
    QString latest_;
};

} // namespace sightline
