#pragma once

#include "data/collection/GameSet.h"
#include "data/storage/ReplacedFiles.h"

namespace sightline {

/// Takes these games, with the blank lines after them, out of the file that `games` lists and is no copy of.
/// Every other byte stays. The file as it was is kept under the player's `folder`. If any of them is no
/// longer where it was listed, nothing is done.
Expected<ReplacedFile, FileError> removeGames(const GameSet& games, std::vector<GameNumber> numbers,
                                              const QString& path, const QString& folder, Progress& progress);

} // namespace sightline
