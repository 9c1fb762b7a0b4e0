#include "teach/backup/Backup.h"

#include "chess/notation/Phrase.h"
#include "chess/notation/Text.h"
#include "data/players/PlayerFolders.h"
#include "data/text/QtText.h"
#include "teach/backup/BackupNames.h"
#include "teach/backup/Joining.h"
#include "teach/backup/Zip.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>

#include <set>

namespace sightline {
namespace {

constexpr qsizetype mostPlayersInBackup = 1000;

/// As the first player of a computer on which Sightline has only been looked at.
bool isUnused(const Players& players, const Player& player) {
    const QDir folder(players.folderOf(player.id));
    const QStringList work{"my-games.pgn",    "course.json", "practice.json", "puzzles.json",
                           "repertoire.json", "season.json", "saved.json",    "homework.json"};
    return player.name.isEmpty() && folder.entryList(work, QDir::Files).empty();
}

std::optional<Player> samePersonIn(const Players& players, const Player& theirs,
                                   const BackupContents& contents) {
    if (auto namesake = players.named(theirs.label()))
        return namesake;
    // An id outlasts a new name, but every computer has a first player.
    const auto renamed = theirs.id == PlayerId::First ? std::nullopt : players.find(theirs.id);
    return renamed && PlayerList{.players = contents.players}.named(renamed->label()) == nullptr
               ? renamed
               : std::nullopt;
}

/// One run of restoreWork.
class Restorer {
public:
    Restorer(QString dataFolder, const Arrivals& arrivals)
        : dataFolder_(std::move(dataFolder)), arrivals_(arrivals) {
        for (const auto& [id, arrival] : arrivals) {
            const QString autosaves = playerFolder(dataFolder_, arrival.id) + "/autosave";
            for (QDirIterator files(autosaves, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
                if (const QString name = files.nextFileInfo().fileName(); name != "tabs.json")
                    autosaves_.emplace(id, name);
        }
    }

    std::optional<FileError> take(const ZipMember& member) {
        const auto name = BackupName::parse(member.name);
        const QString path = name ? pathOf(*name) : QString();
        if (path.isEmpty() || member.bytes.isEmpty())
            return std::nullopt;
        const bool isAutosave = name->owner && name->file.startsWith("autosave/", Qt::CaseInsensitive);
        if (isAutosave && autosaves_.contains({*name->owner, QFileInfo(path).fileName()}))
            return std::nullopt;
        QByteArray bytes = member.bytes;
        if (const auto json = path.endsWith(".json") ? QJsonDocument::fromJson(bytes) : QJsonDocument();
            json.isObject()) {
            // A tab that lists a file holds no work.
            if (isAutosave && json["list"].toBool())
                return std::nullopt;
            bytes = QJsonDocument(forThisComputer(json.object())).toJson();
        }
        auto error = put(*name, path, bytes);
        if (error)
            error->message = path + ": " + error->message;
        return error;
    }

    const Restored& restored() const { return restored_; }

private:
    /// Empty for someone who is not among the backup's players.
    QString pathOf(const BackupName& name) const {
        if (name.owner && !arrivals_.contains(*name.owner))
            return {};
        return (name.owner ? playerFolder(dataFolder_, arrivals_.at(*name.owner).id) : dataFolder_) + u'/' +
               name.file;
    }

    /// Sightline writes to the files that an autosave names, so no path may stay that is not one of the
    /// backup's.
    QJsonObject forThisComputer(const QJsonObject& stored) const {
        QJsonObject json = withPathsChanged(stored, [this](const QString& text) {
            const auto name = BackupName::parse(text);
            return name && text.endsWith(".pgn") ? pathOf(*name) : QString();
        });
        json.remove("sharedGame");
        if (!json.contains("lineup"))
            return json;
        QJsonObject lineup = json["lineup"].toObject();
        for (const char* side : {"white", "black"}) {
            QJsonObject seat = lineup[side].toObject();
            const auto arrival = arrivals_.find(static_cast<PlayerId>(seat.take("player").toInteger()));
            if (arrival != arrivals_.end())
                seat["player"] = static_cast<qint64>(arrival->second.id);
            lineup[side] = seat;
        }
        json["lineup"] = lineup;
        return json;
    }

    std::optional<FileError> put(const BackupName& name, const QString& path, const QByteArray& bytes) {
        if (QFileInfo(path).size() == 0)
            return write(path, bytes);
        const auto joined = join(name, path, bytes);
        if (!joined)
            return joined.error();
        restored_.changed += *joined == Joined::Added ? 1 : 0;
        if (*joined != Joined::Apart)
            return std::nullopt;
        // Named by what it holds, so that it is kept only once.
        const QString mark = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(6);
        const QString beside = QString(path).insert(path.lastIndexOf(u'.'), " (restored " + mark + u')');
        restored_.keptApart << beside;
        return QFileInfo::exists(beside) ? std::nullopt : write(beside, bytes);
    }

    Expected<Joined, FileError> join(const BackupName& name, const QString& path,
                                     const QByteArray& bytes) const {
        // Each of these is one game, or the review of one.
        static const QStringList wholes{"autosave", "unfinished", "season"};
        if (wholes.contains(name.file.section(u'/', 0, 0), Qt::CaseInsensitive) ||
            readExcerpt(path, 0, bytes.size() + 1) == bytes.toStdString())
            return Joined::Unchanged;
        if (path.endsWith(".pgn"))
            return joinGames(path, bytes);
        if (path.endsWith(".jsonl"))
            return joinLog(path, bytes);
        if (path.endsWith(".json"))
            return joinStore(path, bytes, arrivals_.at(*name.owner).isNew ? Prefer::Theirs : Prefer::Ours);
        return Joined::Apart;
    }

    std::optional<FileError> write(const QString& path, const QByteArray& bytes) {
        ++restored_.changed;
        makeFolderFor(path);
        return writeFile(path, bytes.toStdString());
    }

    QString dataFolder_;
    const Arrivals& arrivals_;
    /// Those that are here, wherever they have moved, by the backup's id of their player.
    std::set<std::pair<PlayerId, QString>> autosaves_;
    Restored restored_;
};

} // namespace

Expected<BackupContents, FileError> inspectBackup(const QString& path, Progress& progress) {
    QJsonObject manifest;
    qint64 files = 0;
    QString stranger;
    const auto look = [&](const ZipMember& member) {
        if (member.name == backupManifestName)
            manifest = QJsonDocument::fromJson(member.bytes).object();
        else if (BackupName::parse(member.name))
            ++files;
        else
            stranger = member.name;
        return std::optional<FileError>();
    };
    if (const auto error = readZip(path, look, progress))
        return *error;
    const int version = manifest.value("version").toInt();
    if (version > backupVersion)
        return FileError{FileError::Kind::TooNew, qt(phrase("It is from a newer Sightline"))};
    if (version == backupVersion && !stranger.isEmpty())
        return FileError{FileError::Kind::Damaged, qt(phrase("It holds a file that belongs in no backup: %1",
                                                             inQuotes(stranger.toStdString())))};
    if (version != backupVersion || files != manifest.value("files").toInteger(-1) ||
        manifest.value("players").toArray().size() > mostPlayersInBackup)
        return zipDamaged();
    const auto list = PlayerList::fromJson(manifest);
    if (!list)
        return zipDamaged();
    return BackupContents{QDateTime::fromString(manifest.value("made").toString(), Qt::ISODate),
                          list->players};
}

Arrivals welcomePlayers(Players& players, const BackupContents& contents) {
    Arrivals arrivals;
    for (const Player& theirs : contents.players) {
        const auto first = players.find(PlayerId::First);
        const auto ours = samePersonIn(players, theirs, contents);
        if (theirs.id == PlayerId::First && first && isUnused(players, *first) && (!ours || ours == first)) {
            players.replace(theirs);
            arrivals[theirs.id] = {theirs.id, true};
        } else if (ours) {
            if (!theirs.removed)
                players.bringBack(ours->id);
            arrivals[theirs.id] = {ours->id, false};
        } else {
            arrivals[theirs.id] = {players.admit(theirs), true};
        }
    }
    return arrivals;
}

Expected<Restored, FileError> restoreWork(const QString& path, const QString& dataFolder,
                                          const Arrivals& arrivals, Progress& progress) {
    Restorer restorer(dataFolder, arrivals);
    if (const auto error = readZip(
            path, [&restorer](const ZipMember& member) { return restorer.take(member); }, progress))
        return *error;
    return restorer.restored();
}

} // namespace sightline
