#include "teach/backup/Backup.h"

#include "chess/notation/Phrase.h"
#include "data/collection/IndexFile.h"
#include "data/online/Fetch.h"
#include "data/players/PlayerFolders.h"
#include "data/storage/Stored.h"
#include "data/text/QtText.h"
#include "teach/backup/BackupNames.h"
#include "teach/progress/SeasonCache.h"

#include <QDirIterator>

namespace sightline {
namespace {

/// A link goes, and not what it leads to.
bool eraseEntry(const QFileInfo& entry) {
    return entry.isDir() && !entry.isSymLink() ? QDir(entry.filePath()).removeRecursively()
                                               : QFile::remove(entry.filePath());
}

/// Indexes hold the names in a file's games. They are found by its path, so this comes before the file goes.
void eraseCached(const QString& folder, const QFileInfoList& entries, const QString& cacheFolder) {
    QFile::remove(SeasonCache::pathFor(folder, cacheFolder));
    if (const auto choice = Stored<SeasonChoice>::read(folder))
        for (const OnlineAccount& account : choice->accounts)
            QDir(fetchNotesOf(account, cacheFolder)).removeRecursively();
    for (const QFileInfo& entry : entries) {
        QStringList files{entry.filePath()};
        for (QDirIterator inside(entry.filePath(), {"*.pgn"}, QDir::Files, QDirIterator::Subdirectories);
             inside.hasNext();)
            files << inside.next();
        for (const QString& file : files)
            QFile::remove(cacheStemOf(file, cacheFolder) + ".index");
    }
}

} // namespace

std::optional<FileError> eraseWork(const QString& dataFolder, PlayerId player, const QString& cacheFolder) {
    if (dataFolder.isEmpty())
        return std::nullopt;
    const QString folder = playerFolder(dataFolder, player);
    QFileInfoList entries =
        QDir(folder).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    if (player == PlayerId::First)
        entries.removeIf([](const QFileInfo& entry) { return isOfAllPlayers(entry.fileName()); });
    eraseCached(folder, entries, cacheFolder);
    for (const QFileInfo& entry : entries)
        if (!eraseEntry(entry))
            return FileError{FileError::Kind::Unwritable,
                             qt(phrase("%1 cannot be deleted", entry.filePath().toStdString()))};
    if (player != PlayerId::First)
        QDir().rmdir(folder);
    return std::nullopt;
}

} // namespace sightline
