#pragma once

#include "data/players/PlayerId.h"

#include <QJsonObject>

#include <functional>
#include <optional>

// What files are called in a backup. docs/developers/storage.md has the format.
namespace sightline {

inline constexpr auto backupManifestName = "sightline-backup.json";
inline constexpr int backupVersion = 1;
/// Where a player's files from outside the data folder go.
inline constexpr auto outsideFolder = "files/";

/// Where a file of a backup belongs.
struct BackupName {
    /// None for what all players share, which lies in the data folder.
    std::optional<PlayerId> owner;
    /// Within that folder.
    QString file;

    /// None for a name that could lead out of its folder on any system, or to what no backup carries.
    static std::optional<BackupName> parse(const QString& text);
    /// With what some system forbids in a name replaced.
    QString text() const;
};

/// Whether this entry at the top of the data folder is everyone's, although the first player's folder is the
/// same.
bool isOfAllPlayers(const QString& entry);

/// Gives each path in a store or an autosave to `change`. What gets an empty one no longer refers to a file.
QJsonObject withPathsChanged(QJsonObject json, const std::function<QString(const QString&)>& change);

} // namespace sightline
