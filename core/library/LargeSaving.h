#pragma once

#include "library/Saving.h"

namespace sightline {

/// saveGame for a file that is too large to hold in memory. A new game is appended, and a changed one is
/// spliced into a copy. The result holds that game alone.
Expected<SavedGame, FileError> saveInLargeFile(const SaveRequest& request, Progress& progress);

/// The bytes at this place in a file, or as many as can be read.
std::string readExcerpt(const QString& path, qint64 offset, qint64 length);

} // namespace sightline
