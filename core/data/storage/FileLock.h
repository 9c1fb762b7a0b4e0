#pragma once

#include "data/platform/SystemLock.h"
#include "data/storage/Files.h"

#include <chrono>

namespace sightline {

inline constexpr std::chrono::milliseconds usualLockPatience{5000};

/// The lock to hold while reading, changing and writing a file that several windows share. It covers one
/// replacement of the file, which need not exist yet. Fails as Busy if another holds it for too long.
Expected<SystemLock, FileError> lockFile(const QString& path, const Progress& progress,
                                         std::chrono::milliseconds patience = usualLockPatience);

} // namespace sightline
