#include "teach/backup/Backup.h"

#include "chess/notation/Phrase.h"
#include "chess/notation/Text.h"
#include "data/players/PlayerFolders.h"
#include "data/players/SavedFiles.h"
#include "data/storage/Stored.h"
#include "data/text/QtText.h"
#include "teach/backup/BackupList.h"
#include "teach/backup/Joining.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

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

FileError errorAt(const QString& path, const FileError& error) {
    return {error.kind, path + ": " + error.message};
}

/// Named by what it holds, so that it is kept only once.
QString pathBeside(const QString& path, const QByteArray& bytes) {
    const QString mark = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(6);
    return QString(path).insert(path.lastIndexOf(u'.'), " (restored " + mark + u')');
}

/// A name in a backup, without what tells files of one name from different folders apart.
QString plainNameOf(const BackupName& name) {
    static const QRegularExpression mark(R"(_+(?=\.pgn$))");
    return name.file.startsWith(outsideFolder) ? name.text().remove(mark) : name.text();
}

/// One run of restoreWork.
class Restorer {
public:
    Restorer(QString dataFolder, const Arrivals& arrivals)
        : dataFolder_(std::move(dataFolder)), arrivals_(arrivals) {
        std::vector<PlayerId> players;
        for (const auto& [id, arrival] : arrivals) {
            players.push_back(arrival.id);
            const QString autosaves = playerFolder(dataFolder_, arrival.id) + "/autosave";
            for (QDirIterator files(autosaves, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
                if (const QString name = files.nextFileInfo().completeBaseName(); name != "tabs")
                    autosaves_.emplace(id, name);
        }
        const BackupList here(dataFolder_, players);
        for (const BackupList::File& file : here.files())
            if (const auto name = BackupName::parse(file.name))
                namesakes_.insert(plainNameOf(*name), file.path);
    }

    /// Call it for every member before any is taken, since they refer to each other. A file may be here
    /// already, in another folder or under a name that a backup cannot have. That one is never written to.
    void place(const ZipMember& member) {
        const auto name = BackupName::parse(member.name);
        const QString usual = name ? pathOf(*name) : QString();
        if (usual.isEmpty() || member.bytes.isEmpty() || member.name.contains(".json"))
            return;
        const auto owner = name->owner ? std::optional(arrivals_.at(*name->owner).id) : std::nullopt;
        QStringList others = namesakes_.values(plainNameOf({owner, name->file}));
        others.removeAll(usual);
        const auto found = std::ranges::find_if(
            others, [&member](const QString& path) { return holdsAllOf(path, member.bytes); });
        if (found != others.end()) {
            moved_[name->text()] = *found;
            alreadyHere_.insert(member.name);
        } else if (!others.empty() && !QFileInfo::exists(usual)) {
            moved_[name->text()] = pathBeside(usual, member.bytes);
            restored_.keptApart << pathOf(*name);
        }
    }

    std::optional<FileError> take(const ZipMember& member) {
        const auto name = BackupName::parse(member.name);
        const QString path = name ? pathOf(*name) : QString();
        if (path.isEmpty() || member.bytes.isEmpty() || alreadyHere_.contains(member.name))
            return std::nullopt;
        const bool isAutosave = name->owner && name->file.startsWith("autosave/", Qt::CaseInsensitive);
        const bool isOfATab = isAutosave || name->file.startsWith("unfinished/");
        if (isOfATab && autosaves_.contains({*name->owner, QFileInfo(path).completeBaseName()}))
            return std::nullopt;
        if (isAutosave && path.endsWith("/tabs.json")) {
            tabOrders_.push_back(member);
            return std::nullopt;
        }
        QByteArray bytes = member.bytes;
        if (const auto json = path.endsWith(".json") ? QJsonDocument::fromJson(bytes) : QJsonDocument();
            json.isObject()) {
            // A tab that lists a file holds no work.
            if (isAutosave && json["list"].toBool())
                return std::nullopt;
            bytes = QJsonDocument(forThisComputer(json.object(), isAutosave)).toJson();
        }
        if (name->file.startsWith(outsideFolder) && !QFileInfo::exists(path))
            arrivedFiles_.emplace_back(arrivals_.at(*name->owner).id, path);
        return put(*name, path, bytes);
    }

    Expected<Restored, FileError> finish() {
        // The order of tabs is of use only in a window whose tabs have come.
        for (const ZipMember& order : tabOrders_) {
            const QFileInfo file(pathOf(*BackupName::parse(order.name)));
            if (file.dir().exists() && !file.exists())
                if (const auto error = write(file.filePath(), order.bytes))
                    return *error;
        }
        // The window lists these files, and nothing else may lead to them.
        for (const auto& [owner, path] : arrivedFiles_) {
            const auto list = [&arrived = path](SavedFiles& saved) { saved.add(arrived); };
            if (const auto problem = Stored<SavedFiles>::write(playerFolder(dataFolder_, owner), list))
                return FileError{FileError::Kind::Unwritable, *problem};
        }
        return restored_;
    }

private:
    /// Empty for someone who is not among the backup's players.
    QString pathOf(const BackupName& name) const {
        if (name.owner && !arrivals_.contains(*name.owner))
            return {};
        const QString folder =
            name.owner ? playerFolder(dataFolder_, arrivals_.at(*name.owner).id) : dataFolder_;
        return moved_.value(name.text(), folder + u'/' + name.file);
    }

    /// No path stays that is not one of the backup's files. Sightline writes to those that an autosave names,
    /// so these must also lie in the data folder.
    QJsonObject forThisComputer(const QJsonObject& stored, bool isAutosave) const {
        QJsonObject json = withPathsChanged(stored, [this, isAutosave](const QString& text) {
            const auto name = BackupName::parse(text);
            const QString path = name && text.endsWith(".pgn") ? pathOf(*name) : QString();
            return isAutosave && !path.startsWith(dataFolder_ + u'/') ? QString() : path;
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
            return errorAt(path, joined.error());
        restored_.changed += *joined == Joined::Added ? 1 : 0;
        if (*joined != Joined::Apart)
            return std::nullopt;
        const QString beside = pathBeside(path, bytes);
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
        // A chapter that has grown would pass for another game.
        if (name.file.startsWith(outsideFolder) && holdsAllOf(path, bytes))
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
        const auto error = writeFile(path, bytes.toStdString());
        return error ? std::optional(errorAt(path, *error)) : std::nullopt;
    }

    QString dataFolder_;
    const Arrivals& arrivals_;
    /// Those that are here, wherever they have moved, by the backup's id of their player.
    std::set<std::pair<PlayerId, QString>> autosaves_;
    /// The paths of this computer's files, by the plain names that a backup would give them.
    QMultiHash<QString, QString> namesakes_;
    /// The members that do not go to their usual place, and those of them that need not be written.
    QHash<QString, QString> moved_;
    std::set<QString> alreadyHere_;
    std::vector<ZipMember> tabOrders_;
    std::vector<std::pair<PlayerId, QString>> arrivedFiles_;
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
    const auto place = [&restorer](const ZipMember& member) {
        restorer.place(member);
        return std::optional<FileError>();
    };
    const auto take = [&restorer](const ZipMember& member) { return restorer.take(member); };
    auto error = readZip(path, place, progress);
    if (!error)
        error = readZip(path, take, progress);
    // Even after an error, what has arrived must be listed: the next run will find it here.
    auto restored = restorer.finish();
    if (error)
        return *error;
    return restored;
}

} // namespace sightline
