#pragma once

#include "data/storage/FileLock.h"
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

inline constexpr qsizetype mostRecentlyClosed = 20;
/// Moves an autosave onto a shelf. A shelf that holds no work keeps only its latest. It waits for the disk.
std::optional<FileError> shelve(const QString& path, const QString& shelf, const QString& folder);

/// Where a player's autosaves lie. Each window locks a folder of its own for those of its tabs, and a
/// document changes hands by being moved.
class AutosaveFolder {
public:
    explicit AutosaveFolder(const QString& playerFolder);

    /// What has been closed lies on a shelf. This one has all that holds work, for good.
    QString closedFolder() const { return root_.filePath("closed"); }
    /// Then come games that are kept elsewhere too or were only watched, and those that were only looked at.
    QStringList shelves() const { return {closedFolder(), root_.filePath("recent"), root_.filePath("seen")}; }
    QString shelfFor(const Snapshot& snapshot) const;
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
    FileLock lock_;
};

} // namespace sightline
