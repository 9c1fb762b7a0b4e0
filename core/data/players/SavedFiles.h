#pragma once

#include "data/storage/Stored.h"

#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace sightline {

class Players;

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

/// The last ten files that a player has opened or saved. Other players do not see them.
struct RecentFiles : SavedFiles {
    static constexpr auto fileName = "opened.json";

    static std::optional<RecentFiles> fromJson(const QJsonObject& json);
    /// Those that releases up to 1.1.0 kept in this folder of settings. They were everyone's.
    static RecentFiles ofFormerRelease(const QString& settingsFolder);
    void putFirst(const QString& path);
};

/// The first player begins with those of an earlier release.
Stored<RecentFiles> recentFilesOf(const Players& players);

} // namespace sightline
