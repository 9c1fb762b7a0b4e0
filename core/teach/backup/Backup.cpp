#include "teach/backup/Backup.h"

#include "data/players/PlayerFolders.h"
#include "data/players/SavedFiles.h"
#include "data/storage/FileLock.h"
#include "teach/backup/BackupNames.h"
#include "teach/backup/Zip.h"
#include "teach/progress/SeasonStore.h"
#include "teach/repertoire/RepertoireChoices.h"

#include <QDirIterator>
#include <QJsonDocument>

#include <set>

namespace sightline {
namespace {

/// A larger file that was only looked at is a database, and not one player's work.
constexpr qint64 largestFileOfATab = 8 << 20;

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

/// The files that go into a backup, and their names in it.
class BackupList {
public:
    BackupList(const QString& dataFolder, const std::vector<Player>& players) {
        addFolder(dataFolder, std::nullopt);
        for (const Player& player : players)
            addFolder(playerFolder(dataFolder, player.id), player.id);
        for (const Player& player : players)
            addLinkedFiles(playerFolder(dataFolder, player.id), player.id);
        leftOut_.removeDuplicates();
    }

    std::size_t size() const { return files_.size(); }
    const QStringList& leftOut() const { return leftOut_; }

    Expected<ZipMember, FileError> memberAt(std::size_t index) const {
        const auto& [path, name] = files_.at(index);
        Progress unwatched;
        // Games are written in place. All else is replaced in one step, or read line by line.
        const auto lock = name.endsWith(".pgn") ? lockFile(path, unwatched) : FileLock();
        // A tab may have been closed since the list was made. Restoring passes over an empty file.
        const auto bytes = QFileInfo::exists(path) ? readFile(path, unwatched) : std::string();
        if (!bytes)
            return FileError{bytes.error().kind, path + ": " + bytes.error().message};
        ZipMember member{name, QByteArray::fromStdString(*bytes)};
        const auto portable = [this](const QString& linked) { return names_.value(QDir::cleanPath(linked)); };
        if (const auto json =
                name.endsWith(".json") ? QJsonDocument::fromJson(member.bytes) : QJsonDocument();
            json.isObject())
            member.bytes = QJsonDocument(withPathsChanged(json.object(), portable)).toJson();
        return member;
    }

private:
    void addFolder(const QString& folder, std::optional<PlayerId> owner) {
        const QDir top(folder);
        for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            add(path, {owner, top.relativeFilePath(path)});
        }
    }

    /// A repertoire or a study lies wherever the player put it, and would be missed on the other computer.
    void addLinkedFiles(const QString& folder, PlayerId owner) {
        for (const char* store : {SavedFiles::fileName, RepertoireChoices::fileName, SeasonChoice::fileName})
            for (const QString& path : pathsInStore(folder + u'/' + store))
                if (!addLinkedFile(path, owner, largestZipMember))
                    leftOut_ << path;
        for (QDirIterator tabs(folder + "/autosave", {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
             tabs.hasNext();)
            for (const QString& path : pathsInStore(tabs.next()))
                addLinkedFile(path, owner, largestFileOfATab);
    }

    bool addLinkedFile(const QString& path, PlayerId owner, qint64 largest) {
        const QFileInfo file(path);
        if (file.isFile() && file.isReadable() && file.size() <= largest)
            add(path, {owner, "files/" + file.fileName() + (path.endsWith(".pgn") ? "" : ".pgn")});
        return names_.contains(QDir::cleanPath(path));
    }

    void add(const QString& path, BackupName name) {
        if (names_.contains(QDir::cleanPath(path)) || !BackupName::parse(name.text()))
            return;
        // On Windows, names that differ only in case are one.
        while (!taken_.insert(name.text().toLower()).second)
            name.file.insert(name.file.lastIndexOf(u'.'), u'_');
        names_[QDir::cleanPath(path)] = name.text();
        files_.emplace_back(path, name.text());
    }

    std::vector<std::pair<QString, QString>> files_;
    QHash<QString, QString> names_;
    std::set<QString> taken_;
    QStringList leftOut_;
};

} // namespace

std::vector<Player> everyoneOf(const Players& players) {
    std::vector<Player> everyone = players.all();
    std::ranges::copy(players.removed(), std::back_inserter(everyone));
    return everyone;
}

Expected<QStringList, FileError> backUp(const QString& dataFolder, const std::vector<Player>& players,
                                        const QString& path, Progress& progress) {
    const BackupList list(dataFolder, players);
    QJsonObject manifest = PlayerList{.players = players}.toJson();
    manifest["version"] = backupVersion;
    manifest["made"] = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
    manifest["files"] = static_cast<qint64>(list.size());
    const auto memberAt = [&](std::size_t index) -> Expected<ZipMember, FileError> {
        if (index == 0)
            return ZipMember{backupManifestName, QJsonDocument(manifest).toJson()};
        return list.memberAt(index - 1);
    };
    if (const auto error = writeZip(path, list.size() + 1, memberAt, progress))
        return *error;
    return list.leftOut();
}

} // namespace sightline
