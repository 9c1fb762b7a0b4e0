#include "data/storage/FileLock.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QThread>

namespace sightline {

Expected<SystemLock, FileError> lockFile(const QString& path, const Progress& progress,
                                         std::chrono::milliseconds patience) {
    const QDeadlineTimer deadline(patience);
    while (!progress.cancelled()) {
        // The folder stands in for a file that is still to be made.
        const bool existed = QFileInfo::exists(path);
        SystemLock lock;
        const auto outcome = lock.acquire(existed ? path : QFileInfo(path).absolutePath());
        // Where no lock can be had, the write goes ahead, and names the true cause if it fails.
        if (outcome != SystemLock::Outcome::Busy && existed == QFileInfo::exists(path))
            return lock;
        if (deadline.hasExpired())
            return FileError{FileError::Kind::Busy,
                             QCoreApplication::translate("Files", "Another window is writing to it")};
        lock.release();
        QThread::msleep(5);
    }
    return FileError{FileError::Kind::Cancelled, {}};
}

} // namespace sightline
