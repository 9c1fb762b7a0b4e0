#include "teach/training/LessonCourse.h"

#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"
#include "teach/training/LessonExercises.h"

namespace sightline {

LessonCourse::LessonCourse(const Stage& stage, Learner& learner)
    : title_(qt(translated(stage.title))), learner_(learner), stage_(&stage) {
    const Logbook& logbook = learner.logbook();
    for (const Lesson& lesson : stage.lessons) {
        if (logbook.hasFinished(stage) || logbook.stars(lesson) == 0)
            lessons_.push_back(&lesson);
        else
            earlierStars_.push_back(logbook.stars(lesson));
    }
}

LessonCourse::LessonCourse(QString title, std::vector<const Lesson*> lessons, Learner& learner)
    : title_(std::move(title)), lessons_(std::move(lessons)), learner_(learner) {}

std::unique_ptr<Exercise> LessonCourse::next() {
    return given_ < lessons_.size() ? exerciseFor(*lessons_[given_++]) : nullptr;
}

/// Lessons that are only repeated need no showing.
std::vector<Scene> LessonCourse::scenes() const {
    return stage_ != nullptr ? lessons_.at(given_ - 1)->scenes : std::vector<Scene>();
}

QStringList LessonCourse::summary() const {
    if (stage_ == nullptr)
        return {};
    return {qt(counted("You have earned one star.", "You have earned %1 stars.",
                       learner_.logbook().stars(*stage_)))};
}

} // namespace sightline
