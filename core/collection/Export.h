#pragma once

#include "collection/GameSet.h"

namespace sightline {

/// Writes these games as standard PGN. One with an error or a slip is copied as it stands, so that nothing of
/// it is lost.
std::optional<FileError> exportGames(const GameSet& games, const std::vector<GameNumber>& numbers,
                                     const QString& path, Progress& progress);

} // namespace sightline
