#pragma once

#include "chess/pgn/Encoding.h"
#include "data/storage/Files.h"

namespace sightline {

/// A larger file is a collection of games, whatever its tags say.
inline constexpr qint64 largestStudy = 32 << 20;
FileError studyTooLarge();

/// Whether it begins with chapters, and one of those is an exercise.
bool beginsAsHomework(std::string_view text);

/// The whole text of a file that is homework, unpacked. Empty for any other, of which only the start is read.
Expected<std::string, FileError> homeworkIn(const QString& path, const Encoding& chosen,
                                            const Progress& progress);

} // namespace sightline
