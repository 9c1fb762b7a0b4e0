#pragma once

#include <QDate>
#include <QJsonObject>
#include <QStringList>

#include <map>
#include <optional>

namespace sightline {

/// When each exercise comes back: tomorrow after a miss, and after longer and longer while it is solved.
class Schedule {
public:
    void record(const QString& id, bool right, QDate today);
    bool contains(const QString& id) const { return entries_.contains(id); }
    /// Of the ids that begin with `prefix`, the longest overdue first.
    QStringList dueOn(QDate day, const QString& prefix = {}) const;

    QJsonObject toJson() const;
    /// None if an entry is damaged.
    static std::optional<Schedule> fromJson(const QJsonObject& json);

private:
    struct Entry {
        /// Right answers in a row.
        int streak = 0;
        QDate due;
    };

    std::map<QString, Entry> entries_;
};

} // namespace sightline
