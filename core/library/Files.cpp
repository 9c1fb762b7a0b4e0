#include "library/Files.h"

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

SharedFileLock::SharedFileLock(const QString& path) : lock_(path + ".lock") {
    QDir().mkpath(QFileInfo(path).absolutePath());
    // If no lock can be made, the write fails too, and says why.
    lock_.lock();
}

} // namespace sightline
