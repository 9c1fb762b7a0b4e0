#pragma once

#include "data/storage/Files.h"

namespace sightline {

/// A wish to write a whole PGN file, which may hold games already. The window then says how many, and keeps
/// the old file.
struct Overwriting {
    QString path;
    /// Runs off the GUI thread.
    std::function<std::optional<FileError>(Progress&)> write;
};

} // namespace sightline
