#pragma once

#include "data/storage/Files.h"

class QSettings;

namespace sightline {

/// Locks, reads, changes and writes an INI file, so that two windows lose nothing of each other's. It waits
/// for the disk.
std::optional<FileError> updateIniFile(const QString& path, const std::function<void(QSettings&)>& change);

} // namespace sightline
