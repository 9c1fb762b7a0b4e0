#include "teach/training/Schedule.h"

#include <algorithm>
#include <array>

namespace sightline {
namespace {

constexpr std::array daysUntilRepeat{1, 3, 7, 16, 35, 90};
constexpr int longestStreak = daysUntilRepeat.size() - 1;

} // namespace

void Schedule::record(const QString& id, bool right, QDate today) {
    Entry& entry = entries_[id];
    if (right && entry.due > today) // repeating it early proves nothing
        return;
    entry.streak = right ? std::min(entry.streak + 1, longestStreak) : 0;
    entry.due = today.addDays(daysUntilRepeat.at(static_cast<std::size_t>(entry.streak)));
}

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
        schedule.entries_[item.key()] = {std::clamp(entry["streak"].toInt(), 0, longestStreak), due};
    }
    return schedule;
}

} // namespace sightline
