#include "data/storage/Files.h"

#include "data/platform/FileIdentity.h"
#include "data/platform/Handles.h"
#include "data/storage/Writing.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QThread>
#include <QUuid>

#include <algorithm>
#include <mutex>
#include <utility>

namespace sightline {
namespace {

constexpr QFile::Permissions ownersFolder = QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner;

struct GuardedGate {
    std::mutex mutex;
    WriteGate gate;
};

GuardedGate& guardedGate() {
    static GuardedGate guarded;
    return guarded;
}

/// It goes into a sentence, and Windows ends its own with a full stop.
QString causeIn(const QFileDevice& file) {
    const QString cause = file.errorString();
    return cause.endsWith(u'.') ? cause.chopped(1) : cause;
}

} // namespace

std::optional<FileError> passGate(const QString& path) {
    // A virus scanner lets go in a moment, and a spreadsheet does not.
    constexpr std::chrono::seconds patience{3};
    for (const QDeadlineTimer deadline(patience); isWithheld(path); QThread::msleep(20))
        if (deadline.hasExpired())
            return FileError{
                FileError::Kind::Busy,
                QCoreApplication::translate("Files", "Another program has it open; close it there first")};
    GuardedGate& guarded = guardedGate();
    const std::lock_guard lock(guarded.mutex);
    return guarded.gate ? guarded.gate(path) : std::nullopt;
}

FileError writeErrorOf(const QFileDevice& file) {
    return {FileError::Kind::Unwritable, causeIn(file), file.error() == QFileDevice::RenameError};
}

bool writeWhole(QFileDevice& file, std::string_view bytes) {
    // After a short write, only the next one fails and says why.
    while (!bytes.empty()) {
        const qint64 written = file.write(bytes.data(), std::ssize(bytes));
        if (written <= 0)
            return false;
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

Expected<std::string, FileError> readFile(const QString& path, Progress& progress) {
    if (QFileInfo(path).isDir())
        return FileError{FileError::Kind::Unreadable,
                         QCoreApplication::translate("Files", "It is a folder, not a file")};
    QFile file(path);
    if (!openLoosely(file))
        return FileError{FileError::Kind::Unreadable, causeIn(file)};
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
            return FileError{FileError::Kind::Unreadable, causeIn(openFile)};
        if (count == 0)
            return bytes;
        if (static_cast<qint64>(bytes.size()) + count > largestFile)
            return tooLarge;
        bytes.append(block, 0, static_cast<std::size_t>(count));
    }
    return FileError{FileError::Kind::Cancelled, {}};
}

std::string readExcerpt(const QString& path, qint64 offset, qint64 length) {
    QFile file(path);
    const bool there = file.open(QIODevice::ReadOnly) && file.seek(offset);
    return there ? file.read(std::clamp<qint64>(length, 0, file.size())).toStdString() : std::string();
}

std::optional<FileError> writeFile(const QString& path, std::string_view bytes) {
    constexpr int mostTries = 3;
    const Progress unwatched;
    for (int tries = 1;; ++tries) {
        std::string_view rest = bytes;
        auto error =
            writeFileInPieces(path, unwatched, [&rest] { return std::string(std::exchange(rest, {})); });
        if (!error || !error->isFleeting || tries == mostTries)
            return error;
    }
}

Expected<qint64, FileError> appendToFile(const QString& path, std::string_view bytes, Append manner) {
    if (auto refusal = passGate(path))
        return *refusal;
    QFile file(path);
    const QIODevice::OpenMode mode = QIODevice::Append | QIODevice::Unbuffered;
    if (!(manner == Append::Durably ? file.open(mode)
                                    : file.open(mode, QFile::ReadOwner | QFile::WriteOwner)))
        return writeErrorOf(file);
    const qint64 start = file.size();
    if (writeWhole(file, bytes) && (manner == Append::Privately || syncToDisk(file)))
        return start;
    const FileError error = writeErrorOf(file);
    if (bytes.starts_with(readExcerpt(path, start, file.size() - start)))
        file.resize(start);
    return error;
}

std::optional<FileError> replaceEnding(const QString& path, std::string_view old, std::string_view wanted) {
    if (auto refusal = passGate(path))
        return refusal;
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::Unbuffered | QIODevice::ExistingOnly))
        return writeErrorOf(file);
    const qint64 start = file.size() - std::ssize(old);
    if (start < 0 || !file.seek(start) || file.readAll().toStdString() != old)
        return FileError{FileError::Kind::ChangedOnDisk, {}};
    const qint64 same = std::ranges::mismatch(old, wanted).in1 - old.begin();
    const auto endIn = [&](std::string_view ending) {
        // Blanks cover what is to be cut off, so that a kill before the cut leaves no stray text.
        std::string rest(ending.substr(static_cast<std::size_t>(same)));
        rest.resize(std::max(rest.size(), old.size() - static_cast<std::size_t>(same)), ' ');
        return file.seek(start + same) && writeWhole(file, rest) && file.resize(start + std::ssize(ending)) &&
               syncToDisk(file);
    };
    if (endIn(wanted))
        return std::nullopt;
    const FileError error = writeErrorOf(file);
    endIn(old);
    return error;
}

std::optional<FileError> copyFile(const QString& from, const QString& to, Progress& progress) {
    QFile source(from);
    if (!source.open(QIODevice::ReadOnly))
        return FileError{FileError::Kind::Unreadable, causeIn(source)};
    return writeFileInPieces(to, progress, [&]() -> Expected<std::string, FileError> {
        progress.report(static_cast<std::size_t>(source.pos()), static_cast<std::size_t>(source.size()));
        const QByteArray block = source.read(1 << 20);
        if (source.error() != QFile::NoError)
            return FileError{FileError::Kind::Unreadable, causeIn(source)};
        return block.toStdString();
    });
}

std::optional<FileError> moveFile(const QString& from, const QString& to) {
    if (auto refusal = passGate(to))
        return refusal;
    QFile file(from);
    return file.rename(to) ? std::nullopt : std::optional(writeErrorOf(file));
}

std::optional<FileError> removeFile(const QString& path) {
    QFile file(path);
    if (!file.exists())
        return std::nullopt;
    if (auto refusal = passGate(path))
        return refusal;
    return file.remove() ? std::nullopt : std::optional(writeErrorOf(file));
}

void makeFolderFor(const QString& path) {
    const QFileInfo folder(QFileInfo(path).absolutePath());
    if (folder.exists() || folder.absolutePath() == folder.absoluteFilePath())
        return;
    makeFolderFor(folder.filePath());
    QDir().mkdir(folder.filePath(), ownersFolder);
}

void makePrivate(const QString& folder) {
    if (QFileInfo(folder).isDir())
        QFile::setPermissions(folder, ownersFolder);
}

QString uniqueFileName() {
    return QUuid::createUuid().toString(QUuid::Id128).left(12);
}

void setWriteGate(WriteGate gate) {
    GuardedGate& guarded = guardedGate();
    const std::lock_guard lock(guarded.mutex);
    guarded.gate = std::move(gate);
}

} // namespace sightline
