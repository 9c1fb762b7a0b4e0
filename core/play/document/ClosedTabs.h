#pragma once

#include "play/document/ClosedGames.h"

#include <QObject>

namespace sightline {

class Autosave;
class Keeping;

/// What a player has closed: the autosaves that this window has yet to put away, and those on the shelves.
/// Keeping::closedChanged() tells of each change.
class ClosedTabs {
public:
    explicit ClosedTabs(Keeping& keeping) : keeping_(keeping) {}

    /// Closes it, unless it was restored as closed.
    void add(const std::shared_ptr<Autosave>& autosave);
    /// Those that may still have something to write.
    const std::vector<std::shared_ptr<Autosave>>& held() const { return held_; }

    /// The latest first. Another window may have taken some since.
    QStringList ids();
    /// It is open again. Null if another window has taken it.
    std::shared_ptr<Autosave> take(const QString& id);

    /// Calls back with all that holds work, the latest first, but for the ids and paths in `shown`.
    void list(QStringList shown, QObject* context, std::function<void(const std::vector<ClosedGame>&)> done);
    void discard(const ClosedGame& game);

private:
    std::shared_ptr<Autosave> findHeld(const QString& id);
    std::shared_ptr<Autosave> claimFromShelf(const QString& id);

    Keeping& keeping_;
    /// The latest last, in both.
    std::vector<std::shared_ptr<Autosave>> held_;
    QStringList closedInThisRun_;
};

} // namespace sightline
