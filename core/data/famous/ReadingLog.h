#pragma once

#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace sightline {

/// Which famous games one player has read, by title.
struct ReadingLog {
    static constexpr auto fileName = "famous.json";
    static constexpr int version = 1;

    static std::optional<ReadingLog> fromJson(const QJsonObject& json);
    QJsonObject toJson() const;
    void add(const QString& title);

    QStringList titles;
};

} // namespace sightline
