#pragma once

#include "data/storage/Files.h"

#include <QLockFile>

#include <chrono>
#include <memory>

namespace sightline {

using FileLock = std::unique_ptr<QLockFile>;

/// Takes the lock at this path, also from a program that has died. Null if a living one holds it. Where no
/// lock can be had, as on a full disk, work goes ahead with one that is not locked, and names the cause if it
/// fails.
FileLock tryToLock(const QString& lockPath);

inline constexpr std::chrono::milliseconds usualLockPatience{5000};

/// The lock to hold while reading, changing and writing a file that several windows share. The file need not
/// exist yet. Fails as Busy if another holds it for too long.
Expected<FileLock, FileError> lockFile(const QString& path, const Progress& progress,
                                       std::chrono::milliseconds patience = usualLockPatience);

} // namespace sightline
