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

    bool isIdle() const { return autosaveQueue.isIdle() && fileQueue.isIdle(); }
    void finish();

    const QString folder;
    AutosaveFolder autosaves;
    /// Autosaves have a thread of their own, so that no lock and no large file holds up a move.
    WriteQueue autosaveQueue;
    WriteQueue fileQueue;

signals:
    void fileWritten(const QString& path);
    void closedChanged();

private:
    std::function<QString(PlayerId)> folderOf_;
};

} // namespace sightline
