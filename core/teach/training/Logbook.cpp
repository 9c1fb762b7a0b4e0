#include "teach/training/Logbook.h"

#include <algorithm>

namespace sightline {

int Logbook::stars(const Lesson& lesson) const {
    const auto found = stars_.find(lesson.id);
    return found == stars_.end() ? 0 : found->second;
}

int Logbook::stars(const Stage& stage) const {
    int sum = 0;
    for (const Lesson& lesson : stage.lessons)
        sum += stars(lesson);
    return sum;
}

int Logbook::solved(const Stage& stage) const {
    return static_cast<int>(
        std::ranges::count_if(stage.lessons, [this](const Lesson& lesson) { return stars(lesson) > 0; }));
}

const Stage* Logbook::nextStage() const {
    const std::vector<Stage>& all = stages();
    const auto place = std::ranges::find(all, latest_.section(u'/', 1, 1), &Stage::id);
    const auto next = std::find_if(place == all.end() ? all.begin() : place, all.end(),
                                   [this](const Stage& stage) { return !hasFinished(stage); });
    return next == all.end() ? nullptr : &*next;
}

void Logbook::goToStage(const QString& id) {
    latest_ = QStringLiteral("course/%1/1").arg(id);
}

std::vector<const Lesson*> Logbook::dueOn(QDate day) const {
    std::vector<const Lesson*> due;
    for (const QString& id : schedule_.dueOn(day))
        if (const Lesson* lesson = findLesson(id))
            due.push_back(lesson);
    return due;
}

void Logbook::recordFirstTry(const Score& score, QDate today) {
    if (!score.isClean() || schedule_.contains(score.id))
        schedule_.record(score.id, score.isClean(), today);
    recordStars(score);
}

void Logbook::recordStars(const Score& score) {
    if (!score.solved)
        return;
    if (const Stage* next = nextStage();
        next != nullptr && std::ranges::count(next->lessons, score.id, &Lesson::id) > 0)
        latest_ = score.id;
    int& best = stars_[score.id];
    best = std::max(best, score.stars);
}

QJsonObject Logbook::toJson() const {
    QJsonObject best;
    for (const auto& [id, count] : stars_)
        best[id] = count;
    return {{"stars", best}, {"schedule", schedule_.toJson()}, {"latest", latest_}};
}

std::optional<Logbook> Logbook::fromJson(const QJsonObject& json) {
    const auto schedule = Schedule::fromJson(json["schedule"].toObject());
    if (!schedule)
        return std::nullopt;
    Logbook logbook;
    logbook.schedule_ = *schedule;
    logbook.latest_ = json["latest"].toString();
    const QJsonObject best = json["stars"].toObject();
    for (auto item = best.begin(); item != best.end(); ++item) {
        const int count = item.value().toInt();
        if (count < 1 || count > 3)
            return std::nullopt;
        logbook.stars_[item.key()] = count;
    }
    return logbook;
}

} // namespace sightline
