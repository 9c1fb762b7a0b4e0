#pragma once

#include "data/storage/ReplacedFiles.h"
#include "play/document/Snapshot.h"

namespace sightline {

struct SaveOrder {
    enum class Way : std::uint8_t {
        InPlace,   ///< in the document's file; ChangedOnDisk if that same game has changed there
        KeepBoth,  ///< the same, but then it is added at the end
        OverRival, ///< in place of the `rival` that a ChangedOnDisk named; the old file is kept
        Add,       ///< at the end of `path`
        Replace,   ///< as `path`; any old file is kept
    };
    /// Whether the other games of the document's file go too. Add takes them only if they were pasted.
    enum class Extent : std::uint8_t { AllGames, ThisGame };

    Way way = Way::InPlace;
    QString path;
    Extent extent = Extent::AllGames;
    std::optional<GamePlace> rival;
    /// The answer to Unencodable: the file is turned into UTF-8 first, and the old one is kept.
    bool convert = false;
    std::shared_ptr<Progress> progress = std::make_shared<Progress>();
};

struct SaveOutcome {
    QString path;
    std::optional<FileError> error;
    /// After ChangedOnDisk: what the game has become in the file, if that can be told.
    std::optional<GamePlace> rival;

    /// Where the game is now.
    Origin origin;
    /// The game was not read whole, so it was added as a new one and its old text stays.
    bool keptDamagedOriginal = false;
    std::optional<ReplacedFile> replaced;
};

/// Waits for the disk. Documents call it: see Document::save. `folder` is the player's.
SaveOutcome saveSnapshot(const Snapshot& snapshot, const SaveOrder& order, const QString& folder);

} // namespace sightline
