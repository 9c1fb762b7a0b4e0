#pragma once

#include "data/storage/Progress.h"
#include "play/document/Content.h"

namespace sightline {

/// Where a game of a file is now, and what its number is, or that it is missing. It waits for the disk. After
/// Cancel, or if the file cannot be read, the origin is as it was.
Origin located(const Origin& origin, Progress& progress);

} // namespace sightline
