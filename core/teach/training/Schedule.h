#pragma once

#include "teach/coach/Spacing.h"

#include <QJsonObject>
#include <QStringList>

#include <map>
#include <optional>

namespace sightline {

/// When each exercise comes back.
class Schedule {
public:
    void record(const QString& id, bool right, QDate today) { entries_[id].record(right, today); }
    bool contains(const QString& id) const { return entries_.contains(id); }
    /// Of the ids that begin with `prefix`, the longest overdue first.
    QStringList dueOn(QDate day, const QString& prefix = {}) const;

    QJsonObject toJson() const;
    /// None if an entry is damaged.
    static std::optional<Schedule> fromJson(const QJsonObject& json);

private:
    std::map<QString, Spacing> entries_;
};

} // namespace sightline
