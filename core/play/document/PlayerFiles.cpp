#include "play/document/PlayerFiles.h"

#include "data/platform/Folders.h"
#include "data/storage/Stored.h"

#include <QDir>

namespace sightline {
namespace {

/// The name of an encoding for each path.
struct ChosenEncodings {
    static constexpr auto fileName = "encodings.json";
    static constexpr int version = 1;

    static std::optional<ChosenEncodings> fromJson(const QJsonObject& json) {
        return ChosenEncodings{json["files"].toObject()};
    }
    QJsonObject toJson() const { return {{"files", files}}; }

    QJsonObject files;
};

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
    const auto chosen = Stored<ChosenEncodings>::read(folder);
    if (!chosen)
        return {};
    return Encoding::named(chosen->files[path].toString().toStdString()).value_or(Encoding());
}

std::optional<QString> rememberEncoding(const QString& path, const Encoding& encoding,
                                        const QString& folder) {
    if (rememberedEncoding(path, folder) == encoding)
        return std::nullopt;
    return Stored<ChosenEncodings>::write(folder, [&](ChosenEncodings& chosen) {
        if (encoding.isUtf8())
            chosen.files.remove(path);
        else
            chosen.files[path] = QString::fromStdString(encoding.name());
    });
}

} // namespace sightline
