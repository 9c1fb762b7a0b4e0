#include "teach/backup/Backup.h"

#include "data/players/PlayerFolders.h"
#include "teach/backup/BackupList.h"

#include <QJsonDocument>

namespace sightline {

std::vector<Player> everyoneOf(const Players& players) {
    std::vector<Player> everyone = players.all();
    std::ranges::copy(players.removed(), std::back_inserter(everyone));
    return everyone;
}

Expected<BackedUp, FileError> backUp(const QString& dataFolder, const std::vector<Player>& players,
                                     const QString& path, Progress& progress) {
    std::vector<PlayerId> ids;
    std::ranges::transform(players, std::back_inserter(ids), &Player::id);
    const BackupList list(dataFolder, ids);
    QJsonObject manifest = PlayerList{.players = players}.toJson();
    manifest["version"] = backupVersion;
    manifest["made"] = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
    manifest["files"] = static_cast<qint64>(list.files().size());
    const auto memberAt = [&](std::size_t index) -> Expected<ZipMember, FileError> {
        if (index == 0)
            return ZipMember{backupManifestName, QJsonDocument(manifest).toJson()};
        return list.memberOf(list.files().at(index - 1));
    };
    if (const auto error = writeZip(path, list.files().size() + 1, memberAt, progress))
        return *error;
    return BackedUp{list.fromElsewhere(), list.leftOut()};
}

} // namespace sightline
