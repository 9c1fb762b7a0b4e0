#include "data/storage/FileLock.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QThread>

namespace sightline {
namespace {

/// For a lock whose process cannot be looked up. Qt never removes one that a living process has open.
constexpr std::chrono::seconds ageOfStaleLock{2};

bool isRefusedByAnother(QLockFile& lock) {
    return !lock.tryLock() && lock.error() == QLockFile::LockFailedError;
}

} // namespace

FileLock tryToLock(const QString& lockPath) {
    auto lock = std::make_unique<QLockFile>(lockPath);
    lock->setStaleLockTime(ageOfStaleLock);
    if (!isRefusedByAnother(*lock))
        return lock;
    // Qt removes a stale lock under this second one, for which a full disk has no room.
    QLockFile removal(lockPath + ".rmlock");
    const bool hasNoRoom = !isRefusedByAnother(removal) && !removal.isLocked();
    return hasNoRoom && lock->removeStaleLockFile() ? std::move(lock) : nullptr;
}

Expected<FileLock, FileError> lockFile(const QString& path, const Progress& progress,
                                       std::chrono::milliseconds patience) {
    const QFileInfo file(QFileInfo::exists(path) ? QFileInfo(path).canonicalFilePath() : path);
    const QString lockPath = file.dir().filePath(u'.' + file.fileName() + ".sightline.lock");
    for (const QDeadlineTimer deadline(patience); !progress.cancelled(); QThread::msleep(10)) {
        if (FileLock lock = tryToLock(lockPath))
            return lock;
        if (deadline.hasExpired())
            return FileError{FileError::Kind::Busy,
                             QCoreApplication::translate("Files", "Another window is writing to it")};
    }
    return FileError{FileError::Kind::Cancelled, {}};
}

} // namespace sightline
