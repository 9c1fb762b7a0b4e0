#include "data/players/SavedFiles.h"

#include "data/platform/Folders.h"
#include "data/players/Players.h"

#include <QJsonArray>
#include <QSettings>

namespace sightline {

std::optional<SavedFiles> SavedFiles::fromJson(const QJsonObject& json) {
    SavedFiles saved;
    for (const QJsonValue entry : json["files"].toArray()) {
        if (!entry["path"].isString())
            return std::nullopt;
        saved.paths << entry["path"].toString();
    }
    return json["files"].isArray() ? std::optional(saved) : std::nullopt;
}

QJsonObject SavedFiles::toJson() const {
    QJsonArray files;
    for (const QString& path : paths)
        files << QJsonObject{{"path", path}};
    return {{"files", files}};
}

void SavedFiles::add(const QString& path) {
    if (!paths.contains(path))
        paths.prepend(path);
}

std::optional<RecentFiles> RecentFiles::fromJson(const QJsonObject& json) {
    const auto files = SavedFiles::fromJson(json);
    return files ? std::optional(RecentFiles{*files}) : std::nullopt;
}

RecentFiles RecentFiles::ofFormerRelease(const QString& settingsFolder) {
    const QSettings former(settingsFolder + "/settings.ini", QSettings::IniFormat);
    return {{former.value("files/recent").toStringList()}};
}

void RecentFiles::putFirst(const QString& path) {
    constexpr qsizetype most = 10;
    paths.removeAll(path);
    paths = (QStringList{path} + paths).mid(0, most);
}

Stored<RecentFiles> recentFilesOf(const Players& players) {
    const bool isFirst = players.current().id == PlayerId::First;
    return Stored<RecentFiles>(players.currentFolder(), RecentFiles::fileName,
                               isFirst ? RecentFiles::ofFormerRelease(settingsFolder()) : RecentFiles());
}

} // namespace sightline
