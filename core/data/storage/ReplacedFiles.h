#pragma once

#include "data/storage/Files.h"

#include <QDateTime>

#include <vector>

namespace sightline {

/// A file as it was before it was replaced or converted.
struct ReplacedFile {
    /// Where it was, and where it is kept.
    QString path;
    QString copy;
    QDateTime when;
};

// `folder` is a player's. A copy may be all that is left of some games, so it stays until the user discards
// it.

/// Call it before writing over `path`, with its lock held, and do not go on if it fails.
Expected<ReplacedFile, FileError> keepReplacedFile(const QString& path, const QString& folder,
                                                   Progress& progress);
/// The latest first.
std::vector<ReplacedFile> replacedFiles(const QString& folder);
/// Puts it back. What is there now is kept in its turn.
std::optional<FileError> restoreReplacedFile(const ReplacedFile& file, const QString& folder,
                                             Progress& progress);
std::optional<FileError> discardReplacedFile(const ReplacedFile& file);

} // namespace sightline
