#pragma once

#include "play/document/Snapshot.h"

#include <QStringList>

namespace sightline {

/// What became of a game's copies: its entries in My games, its file while in progress, or its pasted file.
struct CopyOutcome {
    std::vector<GamePlace> entries;
    Origin origin;
    QStringList written;
    bool postponed = false;
    /// A sentence for the user.
    std::optional<QString> problem;
};

struct CopyOrder {
    QString unfinishedPath;
    bool onlyIfCheap = false;
    /// Whether the autosave holds this same game.
    bool autosaved = false;
    /// Whether the file that it was opened from gets it too.
    bool updatesOrigin = false;
};

/// Waits for the disk.
CopyOutcome updateCopies(const Snapshot& snapshot, const CopyOrder& order);

} // namespace sightline
