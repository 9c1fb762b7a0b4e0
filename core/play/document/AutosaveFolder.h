#pragma once

#include "data/platform/SystemLock.h"
#include "play/document/Snapshot.h"

#include <QDir>

namespace sightline {

/// A snapshot, and the file that it was read from. The file's name is its id.
struct StoredSnapshot {
    QString path;
    Snapshot snapshot;
};

QString autosaveIdOf(const QString& path);
/// `folder` is the player's.
Expected<StoredSnapshot, FileError> readAutosave(const QString& path, const QString& folder);

/// Where a player's autosaves lie. Each window locks a folder of its own for those of its tabs, and a
/// document changes hands by being moved.
class AutosaveFolder {
public:
    explicit AutosaveFolder(const QString& playerFolder);

    /// These two hold what has been closed: with work in it, for good, and without, for a while.
    QString closedFolder() const { return root_.filePath("closed"); }
    QString recentFolder() const { return root_.filePath("recent"); }
    /// Made and locked on first use, and tried again for as long as that fails.
    QString ownFolder();
    QString ownPathOf(const QString& id) { return ownFolder() + u'/' + id + ".json"; }
    QString orderPath();

    struct Tabs {
        std::vector<StoredSnapshot> documents;
        QString currentId;
        QStringList notices;
    };
    /// Takes over what windows that have gone left open, and what release 1.0.0 left.
    Tabs takeOverTabs();
    /// Moves a file into this window's folder. False if another window was first. On a disk that cannot be
    /// written it stays where it is.
    bool claim(QString& path);

private:
    void takeOver(const QStringList& paths, Tabs& tabs);

    QString playerFolder_;
    QDir root_;
    QString own_;
    SystemLock lock_;
    bool made_ = false;
};

} // namespace sightline
