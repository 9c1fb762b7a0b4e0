#pragma once

#include "library/Files.h"
#include "library/PgnFile.h"

#include <memory>

namespace sightline {

/// A larger file is not held in memory.
inline constexpr qint64 largestSmallFile = 8 << 20;

struct SaveRequest {
    enum class Way : std::uint8_t {
        Update,  ///< write `base` with the game in it, unless the file no longer holds `base`
        Merge,   ///< put the game into whatever the file holds now, in its old place if that is unchanged
        Replace, ///< write `base` with the game in it, whatever the file holds
    };

    QString path;
    Way way = Way::Replace;
    GameRecord record;
    /// The file that the game came from, and its place there. Without them it is a new game in a new file.
    std::shared_ptr<const PgnFile> base;
    std::optional<std::size_t> index;
    /// Set if `base` is only one game of a large file, and says where that starts.
    std::optional<qint64> excerptAt;
};

struct SavedGame {
    std::shared_ptr<const PgnFile> file;
    std::size_t index = 0;
    /// The game was not read whole, so it was added as a new one and its old text stays.
    bool keptDamagedOriginal = false;
    std::optional<qint64> excerptAt;
};

Expected<SavedGame, FileError> saveGame(const SaveRequest& request, Progress& progress);

} // namespace sightline
