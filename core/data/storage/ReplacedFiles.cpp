#include "data/storage/ReplacedFiles.h"

#include "data/platform/Folders.h"
#include "data/storage/FileLock.h"
#include "data/storage/JsonStore.h"

#include <QDir>

#include <algorithm>

namespace sightline {
namespace {

QDir replacedFolder(const QString& folder) {
    const QString cache = cacheFolder();
    return {(folder.isEmpty() ? cache : folder) + "/replaced"};
}

/// Says where the copy came from.
JsonStore labelOf(const QString& copy) {
    return {copy.chopped(4) + ".json", 1};
}

/// A file that this makes is for its owner's eyes only, since the one that it stands for may have been.
std::optional<FileError> copyPrivately(const QString& from, const QString& to, Progress& progress) {
    QFile empty(to);
    const bool made = empty.open(QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner);
    empty.close();
    auto error = copyFile(from, to, progress);
    if (error && made)
        empty.remove();
    return error;
}

} // namespace

Expected<ReplacedFile, FileError> keepReplacedFile(const QString& path, const QString& folder,
                                                   Progress& progress) {
    const ReplacedFile kept{path, replacedFolder(folder).filePath(uniqueFileName() + ".pgn"),
                            QDateTime::currentDateTime()};
    const JsonStore label = labelOf(kept.copy);
    auto error = label.write({{"path", path}, {"when", kept.when.toUTC().toString(Qt::ISODateWithMs)}});
    if (!error)
        error = copyPrivately(path, kept.copy, progress);
    if (!error)
        return kept;
    removeFile(label.path());
    return *error;
}

std::vector<ReplacedFile> replacedFiles(const QString& folder) {
    std::vector<ReplacedFile> files;
    for (const QFileInfo& copy : replacedFolder(folder).entryInfoList({"*.pgn"}, QDir::Files)) {
        const auto label = labelOf(copy.filePath()).read();
        if (!label || label->isEmpty() || copy.size() == 0)
            continue;
        const QDateTime when = QDateTime::fromString(label->value("when").toString(), Qt::ISODateWithMs);
        files.push_back({label->value("path").toString(), copy.filePath(), when.toLocalTime()});
    }
    std::ranges::sort(files, std::greater(), &ReplacedFile::when);
    return files;
}

std::optional<FileError> restoreReplacedFile(const ReplacedFile& file, const QString& folder,
                                             Progress& progress) {
    const auto lock = lockFile(file.path, progress);
    if (!lock)
        return lock.error();
    if (QFileInfo(file.path).size() > 0)
        if (const auto kept = keepReplacedFile(file.path, folder, progress); !kept)
            return kept.error();
    return copyPrivately(file.copy, file.path, progress);
}

std::optional<FileError> discardReplacedFile(const ReplacedFile& file) {
    const auto error = removeFile(file.copy);
    return error ? error : removeFile(labelOf(file.copy).path());
}

} // namespace sightline
