#pragma once

#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace sightline {

/// The files outside the data folder that a player has written in, so that a backup finds them.
struct SavedFiles {
    static constexpr auto fileName = "saved.json";
    static constexpr int version = 1;

    static std::optional<SavedFiles> fromJson(const QJsonObject& json);
    QJsonObject toJson() const;
    void add(const QString& path);

    /// The latest first.
    QStringList paths;
};

} // namespace sightline
