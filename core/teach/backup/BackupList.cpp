#include "teach/backup/BackupList.h"

#include "data/platform/Folders.h"
#include "data/players/PlayerFolders.h"
#include "data/players/SavedFiles.h"
#include "data/storage/FileLock.h"
#include "data/storage/ReplacedFiles.h"
#include "teach/progress/SeasonStore.h"
#include "teach/repertoire/RepertoireChoices.h"

#include <QDirIterator>
#include <QJsonDocument>

namespace sightline {
namespace {

/// A larger file that was only looked at is a database, and not one player's work.
constexpr qint64 largestFileLookedAt = 8 << 20;

/// The files that a store or an autosave refers to.
QStringList pathsInStore(const QString& store) {
    Progress unwatched;
    const auto bytes = readFile(store, unwatched);
    QStringList paths;
    withPathsChanged(QJsonDocument::fromJson(QByteArray::fromStdString(bytes ? *bytes : "")).object(),
                     [&paths](const QString& path) {
                         if (QFileInfo(path).isAbsolute())
                             paths << path;
                         return path;
                     });
    return paths;
}

} // namespace

BackupList::BackupList(const QString& dataFolder, const std::vector<PlayerId>& players) {
    addFolder(dataFolder, std::nullopt);
    for (const PlayerId player : players)
        addFolder(playerFolder(dataFolder, player), player);
    for (const PlayerId player : players)
        addLinkedFiles(playerFolder(dataFolder, player), player);
    // Releases up to 1.1.0 kept no list of saved files, but their last list of recent ones is still there.
    if (std::ranges::count(players, PlayerId::First) > 0)
        for (const QString& path : RecentFiles::ofFormerRelease(settingsFolder()).paths)
            addLinkedFile(path, PlayerId::First, Use::LookedAt);
    leftOut_.removeDuplicates();
    leftOut_.removeIf([this](const QString& path) { return names_.contains(QDir::cleanPath(path)); });
}

Expected<ZipMember, FileError> BackupList::memberOf(const File& file) const {
    const auto& [path, name] = file;
    Progress unwatched;
    // Games are written in place. All else is replaced in one step, or read line by line.
    const auto lock = name.endsWith(".pgn") ? lockFile(path, unwatched) : FileLock();
    // A tab may have been closed since the list was made. Restoring passes over an empty file.
    const auto bytes = QFileInfo::exists(path) ? readFile(path, unwatched) : std::string();
    if (!bytes)
        return FileError{bytes.error().kind, path + ": " + bytes.error().message};
    ZipMember member{name, QByteArray::fromStdString(*bytes)};
    const auto portable = [this](const QString& linked) { return names_.value(QDir::cleanPath(linked)); };
    if (const auto json = name.endsWith(".json") ? QJsonDocument::fromJson(member.bytes) : QJsonDocument();
        json.isObject())
        member.bytes = QJsonDocument(withPathsChanged(json.object(), portable)).toJson();
    return member;
}

void BackupList::addFolder(const QString& folder, std::optional<PlayerId> owner) {
    const QDir top(folder);
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        add(path, {owner, top.relativeFilePath(path)});
    }
}

/// A repertoire or a study lies wherever the player put it, and would be missed on the other computer.
void BackupList::addLinkedFiles(const QString& folder, PlayerId owner) {
    for (const char* store : {SavedFiles::fileName, RepertoireChoices::fileName, SeasonChoice::fileName})
        for (const QString& path : pathsInStore(folder + u'/' + store))
            addLinkedFile(path, owner, Use::Saved);
    for (const ReplacedFile& replaced : replacedFiles(folder))
        addLinkedFile(replaced.path, owner, Use::Saved);
    for (const QString& path : pathsInStore(folder + u'/' + RecentFiles::fileName))
        addLinkedFile(path, owner, Use::LookedAt);
    for (QDirIterator tabs(folder + "/autosave", {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
         tabs.hasNext();)
        for (const QString& path : pathsInStore(tabs.next()))
            addLinkedFile(path, owner, Use::LookedAt);
}

void BackupList::addLinkedFile(const QString& path, PlayerId owner, Use use) {
    const QFileInfo file(path);
    if (use == Use::LookedAt && !file.isFile())
        return;
    const qint64 largest = use == Use::Saved ? largestZipMember : largestFileLookedAt;
    const BackupName name{owner, outsideFolder + file.fileName() + (path.endsWith(".pgn") ? "" : ".pgn")};
    if (file.isFile() && file.isReadable() && file.size() <= largest && add(path, name))
        fromElsewhere_ << path;
    else
        leftOut_ << path;
}

bool BackupList::add(const QString& path, BackupName name) {
    if (names_.contains(QDir::cleanPath(path)) || !BackupName::parse(name.text()))
        return false;
    // On Windows, names that differ only in case are one.
    while (!taken_.insert(name.text().toLower()).second)
        name.file.insert(name.file.lastIndexOf(u'.'), u'_');
    names_[QDir::cleanPath(path)] = name.text();
    files_.push_back({path, name.text()});
    return true;
}

} // namespace sightline
