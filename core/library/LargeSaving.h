#pragma once

#include "library/Saving.h"

namespace sightline {

/// saveGame for a file that is too large to hold in memory. A new game is appended, and a changed one is
/// spliced into a copy. The result holds that game alone.
Expected<SavedGame, FileError> saveInLargeFile(const SaveRequest& request, Progress& progress);

} // namespace sightline
