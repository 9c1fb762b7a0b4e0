#include "teach/training/Schedule.h"

#include <algorithm>

namespace sightline {

QStringList Schedule::dueOn(QDate day, const QString& prefix) const {
    QStringList due;
    for (const auto& [id, entry] : entries_)
        if (entry.due <= day && id.startsWith(prefix))
            due << id;
    std::stable_sort(due.begin(), due.end(), [this](const QString& a, const QString& b) {
        return entries_.at(a).due < entries_.at(b).due;
    });
    return due;
}

QJsonObject Schedule::toJson() const {
    QJsonObject json;
    for (const auto& [id, entry] : entries_)
        json[id] = QJsonObject{{"streak", entry.streak}, {"due", entry.due.toString(Qt::ISODate)}};
    return json;
}

std::optional<Schedule> Schedule::fromJson(const QJsonObject& json) {
    Schedule schedule;
    for (auto item = json.begin(); item != json.end(); ++item) {
        const QJsonObject entry = item.value().toObject();
        const QDate due = QDate::fromString(entry["due"].toString(), Qt::ISODate);
        if (!due.isValid())
            return std::nullopt;
        schedule.entries_[item.key()] = {entry["streak"].toInt(), due};
    }
    return schedule;
}

} // namespace sightline
