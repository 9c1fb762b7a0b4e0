#pragma once

#include "data/storage/WriteQueue.h"
#include "play/document/AutosaveFolder.h"

namespace sightline {

/// What the autosaves of one window share.
class Keeping : public QObject {
    Q_OBJECT

public:
    Keeping(QString playerFolder, std::function<QString(PlayerId)> folderOfPlayer);

    bool keepsAnything() const { return !folder.isEmpty(); }
    /// The My games of everyone who sits at this game.
    QStringList myGamesOf(const Lineup& lineup) const;

    enum class Task : std::uint8_t { Autosave, Copy };
    /// Tells the user when a task begins to fail, and not again until it has worked.
    void noteOutcome(Task task, const std::optional<QString>& problem);

    bool isIdle() const { return autosaveQueue.isIdle() && fileQueue.isIdle(); }
    void finish();

    const QString folder;
    AutosaveFolder autosaves;
    /// Autosaves have a thread of their own, so that no lock and no large file holds up a move.
    WriteQueue autosaveQueue;
    WriteQueue fileQueue;

signals:
    void failed(const QString& problem);
    void fileWritten(const QString& path);
    void closedChanged();

private:
    std::function<QString(PlayerId)> folderOf_;
    bool autosaveFails_ = false;
    bool copyFails_ = false;
};

} // namespace sightline
