#pragma once

#include "data/storage/Files.h"

#include <QStringList>

namespace sightline {

/// The people, events and places that a player has typed into games' details, the latest first.
struct UsedNames {
    QStringList people, events, places;

    /// They only save typing, so a file that cannot be read gives none.
    static UsedNames read(const QString& playerFolder);
    /// Puts these in front of those that are stored. It waits for the disk.
    std::optional<FileError> keepIn(const QString& playerFolder) const;
};

} // namespace sightline
