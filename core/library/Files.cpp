#include "library/Files.h"

#include "platform/Handles.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace sightline {

Expected<std::string, FileError> readFile(const QString& path, Progress& progress) {
    if (QFileInfo(path).isDir())
        return FileError{FileError::Kind::Unreadable,
                         QCoreApplication::translate("Files", "It is a folder, not a file")};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return FileError{FileError::Kind::Unreadable, file.errorString()};
    return readAll(file, progress);
}

Expected<std::string, FileError> readAll(QFile& openFile, Progress& progress) {
    const FileError tooLarge{
        FileError::Kind::TooLarge,
        QCoreApplication::translate("Files", "It is larger than the limit of %1 GB").arg(largestFile >> 30)};
    if (openFile.size() > largestFile)
        return tooLarge;
    std::string bytes;
    bytes.reserve(static_cast<std::size_t>(openFile.size()));
    std::string block(std::size_t{1} << 16, '\0');
    while (!progress.cancelled()) {
        const qint64 count = openFile.read(block.data(), static_cast<qint64>(block.size()));
        if (count < 0)
            return FileError{FileError::Kind::Unreadable, openFile.errorString()};
        if (count == 0)
            return bytes;
        if (static_cast<qint64>(bytes.size()) + count > largestFile)
            return tooLarge;
        bytes.append(block, 0, static_cast<std::size_t>(count));
    }
    return FileError{FileError::Kind::Cancelled, {}};
}

std::optional<FileError> writeFile(const QString& path, std::string_view bytes) {
    QSaveFile file(path);
    const auto size = static_cast<qint64>(bytes.size());
    // Flushing first matters: commit() alone can miss a failure to write the last buffer.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes.data(), size) == size && file.flush() &&
        file.commit())
        return std::nullopt;
    return FileError{FileError::Kind::Unwritable, file.errorString()};
}

std::optional<FileError> writeFileInPieces(const QString& path, const Progress& progress,
                                           const std::function<Expected<std::string, FileError>()>& next) {
    QSaveFile file(path);
    for (bool fine = file.open(QIODevice::WriteOnly); fine;) {
        if (progress.cancelled())
            return FileError{FileError::Kind::Cancelled, {}};
        const auto piece = next();
        if (!piece)
            return piece.error();
        if (piece->empty() && file.flush() && file.commit())
            return std::nullopt;
        fine = !piece->empty() && file.write(piece->data(), std::ssize(*piece)) == std::ssize(*piece);
    }
    return FileError{FileError::Kind::Unwritable, file.errorString()};
}

std::optional<FileError> replaceEnding(const QString& path, std::string_view old, std::string_view wanted) {
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        return FileError{FileError::Kind::Unwritable, file.errorString()};
    const qint64 start = file.size() - std::ssize(old);
    if (start < 0 || !file.seek(start) || file.readAll().toStdString() != old)
        return FileError{FileError::Kind::ChangedOnDisk, {}};
    const qint64 same = std::ranges::mismatch(old, wanted).in1 - old.begin();
    const auto endIn = [&](std::string_view ending) {
        const qint64 count = std::ssize(ending) - same;
        return file.seek(start + same) && file.write(ending.data() + same, count) == count &&
               file.resize(start + std::ssize(ending)) && syncToDisk(file);
    };
    if (endIn(wanted))
        return std::nullopt;
    const FileError error{FileError::Kind::Unwritable, file.errorString()};
    endIn(old);
    return error;
}

SharedFileLock::SharedFileLock(const QString& path) : lock_(path + ".lock") {
    QDir().mkpath(QFileInfo(path).absolutePath());
    // If no lock can be made, the write fails too, and says why.
    lock_.lock();
}

} // namespace sightline
