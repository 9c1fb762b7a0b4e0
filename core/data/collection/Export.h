#pragma once

#include "data/collection/GameSet.h"

namespace sightline {

/// Writes these games as standard PGN. One with an error or a slip is copied as it stands, so that nothing of
/// it is lost. The text is UTF-8, but a game whose encoding was only assumed keeps its bytes.
std::optional<FileError> exportGames(const GameSet& games, const std::vector<GameNumber>& numbers,
                                     const QString& path, Progress& progress);

/// The same at the end of a file, which need not exist, in that file's encoding. It adds all of them or none.
std::optional<FileError> appendGames(const GameSet& games, const std::vector<GameNumber>& numbers,
                                     const QString& path, const Encoding& chosen, Progress& progress);

} // namespace sightline
