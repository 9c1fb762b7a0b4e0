#pragma once

#include "chess/rules/Expected.h"
#include "data/storage/Files.h"

#include <QByteArray>

// Each adds what a file of a backup holds to the file of that name that is here, and takes nothing away.
// Doing it again changes nothing.
namespace sightline {

enum class Joined : std::uint8_t {
    Unchanged,
    Added,
    /// Some of it could not be added, and the caller must keep it elsewhere.
    Apart,
};

/// Whether the file has every move and note of theirs, and maybe more. It is only read.
bool holdsAllOf(const QString& path, const QByteArray& theirs);

/// Games that are lacking, and the notes and variations of those that are not.
Expected<Joined, FileError> joinGames(const QString& path, const QByteArray& theirs);
/// Lines that are lacking.
Expected<Joined, FileError> joinLog(const QString& path, const QByteArray& theirs);

enum class Prefer : std::uint8_t { Ours, Theirs };
/// Entries that are lacking, and the better of two results. Of two other values the preferred one stays.
Expected<Joined, FileError> joinStore(const QString& path, const QByteArray& theirs, Prefer prefer);

} // namespace sightline
