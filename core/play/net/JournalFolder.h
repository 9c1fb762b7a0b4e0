#pragma once

#include "data/storage/FileLock.h"
#include "play/net/Journal.h"

namespace sightline {

/// The journals of this computer's shared games. An autosave knows its game by the journal's name.
class JournalFolder {
public:
    /// With an empty path nothing is kept.
    explicit JournalFolder(QString path) : path_(std::move(path)) {}

    static QString newName();
    QString pathOf(const QString& name) const;

    /// Nobody is still waiting after a day, and nothing should listen that the user has forgotten.
    bool isRecent(const QString& name) const;
    /// Held while a game is played, so that no other window takes its seat. Null if one has it already.
    FileLock hold(const QString& name) const;

    /// The journal of a recent game that was joined with this code: it has the ticket to the guest's seat.
    /// If the host is now at another address, the journal is told.
    std::optional<QString> joinedBefore(const Seating& seating) const;

private:
    QString path_;
};

} // namespace sightline
