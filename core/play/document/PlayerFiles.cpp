#include "play/document/PlayerFiles.h"

#include "data/platform/Folders.h"
#include "data/storage/JsonStore.h"

#include <QDir>

namespace sightline {
namespace {

JsonStore encodingStore(const QString& folder) {
    return {folder + "/encodings.json", 1};
}

} // namespace

QString myGamesPath(const QString& folder) {
    return QDir(folder).absoluteFilePath("my-games.pgn");
}

QString unfinishedGamePath(const QString& folder, const QString& id) {
    return folder + "/unfinished/" + id + ".pgn";
}

QString pastedFolder(const QString& folder) {
    const QString cache = cacheFolder();
    return QDir(folder.isEmpty() ? cache : folder).absoluteFilePath("pasted");
}

bool isPastedFile(const QString& path, const QString& folder) {
    return !path.isEmpty() && QFileInfo(path).absolutePath() == pastedFolder(folder);
}

Encoding rememberedEncoding(const QString& path, const QString& folder) {
    const auto json = folder.isEmpty() ? QJsonObject() : encodingStore(folder).read();
    if (!json)
        return {};
    return Encoding::named(json->value("files")[path].toString().toStdString()).value_or(Encoding());
}

std::optional<FileError> rememberEncoding(const QString& path, const Encoding& encoding,
                                          const QString& folder) {
    if (folder.isEmpty() || rememberedEncoding(path, folder) == encoding)
        return std::nullopt;
    return encodingStore(folder).update([&](QJsonObject& json) {
        QJsonObject files = json["files"].toObject();
        if (encoding.isUtf8())
            files.remove(path);
        else
            files[path] = QString::fromStdString(encoding.name());
        json["files"] = files;
        return std::nullopt;
    });
}

} // namespace sightline
