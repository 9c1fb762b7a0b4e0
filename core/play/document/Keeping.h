#pragma once

#include "data/storage/WriteQueue.h"
#include "play/document/AutosaveFolder.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace sightline {

/// What the autosaves of one window share.
class Keeping : public QObject {
    Q_OBJECT

public:
    Keeping(QString playerFolder, std::function<QString(PlayerId)> folderOfPlayer);

    bool keepsAnything() const { return !folder.isEmpty(); }
    /// The My games of everyone who sits at this game.
    QStringList myGamesOf(const Lineup& lineup) const;

    /// The ids of the tabs, and of the one in front. They are written a moment later.
    void keepOrder(const QStringList& ids, const QString& currentId);

    bool isIdle() const { return !orderTimer_.isActive() && autosaveQueue.isIdle() && fileQueue.isIdle(); }
    void finish();

    const QString folder;
    AutosaveFolder autosaves;
    /// Of every search for a game in its file. Quitting need not wait for those.
    Progress searching;
    /// Autosaves have a thread of their own, so that no lock and no large file holds up a move.
    WriteQueue autosaveQueue;
    WriteQueue fileQueue;

signals:
    void fileWritten(const QString& path);
    void closedChanged();
    /// Another program, such as a sync tool, may have changed this window's autosaves.
    void ownFolderChanged();

private:
    void writeOrder();
    void watchOwnFolder();

    std::function<QString(PlayerId)> folderOf_;
    QJsonObject order_;
    QTimer orderTimer_;
    QFileSystemWatcher watcher_;
    QTimer lookTimer_;
};

} // namespace sightline
