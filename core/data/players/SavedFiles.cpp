#include "data/players/SavedFiles.h"

#include <QJsonArray>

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

} // namespace sightline
