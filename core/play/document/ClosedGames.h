#pragma once

#include "play/document/Snapshot.h"

#include <QDateTime>

namespace sightline {

/// Work that is kept although no tab shows it.
struct ClosedGame {
    enum class Kind : std::uint8_t {
        InProgress,
        Unsaved,
        SetUp,  ///< a position, with no move made
        Pasted, ///< open it with openFile(); the others with DocumentManager::reopen()
    };

    Kind kind = Kind::InProgress;
    /// For pasted games, the path of their file.
    QString id;
    QString title;
    QDateTime closedAt;
    /// Where it was left.
    Position position = Position::initial();
    Color bottom = Color::White;
    int plies = 0;
    /// The file that lacks its changes, if any.
    QString file;

    static ClosedGame of(const QString& id, const Snapshot& snapshot, const QDateTime& closedAt);
};

/// Waits for the disk. `closedFolder` is AutosaveFolder's, and `folder` the player's.
std::vector<ClosedGame> readClosedGames(const QString& closedFolder, const QString& folder);

} // namespace sightline
