#pragma once

#include "data/storage/Files.h"
#include "data/storage/GamePlace.h"

namespace sightline {

/// How to put a game into a PGN file. Every other byte of the file stays, whatever its size.
struct PutOrder {
    /// The game to replace. Without a text, the new one is added at the end.
    GamePlace place;
    /// In UTF-8. It may be several games, if they are to be added.
    std::string pgn;

    /// Some of those games are not UTF-8, and keep their bytes. Only for a file in the default encoding.
    bool verbatim = false;
    /// The game is as it was read, so if the old text is still there, it stays as it is spelt.
    bool unchanged = false;
    /// If the old game is no longer in the file, the new one is added. Otherwise that is ChangedOnDisk.
    bool addIfChanged = false;
    /// The game counts as added if it is there already, at or after this byte.
    std::optional<qint64> maybeAddedFrom;
    /// For a file of the data folder, which is written often. It is in UTF-8, its lock is awaited only
    /// briefly, and a last game that was cut short is closed off, so that it cannot block all later ones.
    bool own = false;
    /// The file's last game is rewritten where it lies. Only for a game of which another copy is safe.
    bool rewritesEnding = false;
    /// Does nothing if that would mean copying a large file.
    bool onlyIfCheap = false;
    /// The file stays as it is, and the result is written to this one, which the caller has locked.
    QString copyTo;
};

struct PutGame {
    enum class How : std::uint8_t {
        Replaced,
        Added,
        AddedBesideDamaged, ///< the old game was not read whole, so its text stays
        Postponed,          ///< see onlyIfCheap
    };

    GamePlace place;
    How how = How::Replaced;
};

Expected<PutGame, FileError> putGame(const PutOrder& order, Progress& progress);

/// Rewrites a file in UTF-8, with a byte-order mark, so that every window reads it so from then on. The
/// caller has locked it.
std::optional<FileError> convertToUtf8(const QString& path, const Encoding& chosen, Progress& progress);

} // namespace sightline
