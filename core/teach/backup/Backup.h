#pragma once

#include "data/players/Players.h"
#include "data/storage/Files.h"

#include <QDateTime>

#include <map>

// All players' work in one zip file. The functions that take a Progress wait for the disk, so run them off
// the GUI thread.
namespace sightline {

/// Removed players too.
std::vector<Player> everyoneOf(const Players& players);

/// The paths of the players' files that lie outside the data folder.
struct BackedUp {
    QStringList fromElsewhere;
    /// These are gone, unreadable or too large.
    QStringList leftOut;
};
Expected<BackedUp, FileError> backUp(const QString& dataFolder, const std::vector<Player>& players,
                                     const QString& path, Progress& progress);

// Restoring has three steps. It adds and never takes away, so it can be done again at any time.

struct BackupContents {
    QDateTime made;
    std::vector<Player> players;
};
/// Reads all of it, and writes nothing.
Expected<BackupContents, FileError> inspectBackup(const QString& path, Progress& progress);

/// Who a player of a backup is on this computer.
struct Arrival {
    PlayerId id = PlayerId::First;
    /// They had nothing here that they would miss.
    bool isNew = false;
};
using Arrivals = std::map<PlayerId, Arrival>;
/// Finds each of the backup's players here, or adds them.
Arrivals welcomePlayers(Players& players, const BackupContents& contents);

struct Restored {
    /// Files that were made or added to.
    int changed = 0;
    /// The paths of those that could not be joined with the one here, and lie beside it.
    QStringList keptApart;
};
Expected<Restored, FileError> restoreWork(const QString& path, const QString& dataFolder,
                                          const Arrivals& arrivals, Progress& progress);

/// Deletes a player's folder, and what the cache folder holds of it.
std::optional<FileError> eraseWork(const QString& dataFolder, PlayerId player, const QString& cacheFolder);

} // namespace sightline
