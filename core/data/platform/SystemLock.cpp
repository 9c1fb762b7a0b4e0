#include "data/platform/SystemLock.h"

#include <QFile>

#ifdef Q_OS_UNIX
#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace sightline {

SystemLock& SystemLock::operator=(SystemLock&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
}

SystemLock::Outcome SystemLock::acquire([[maybe_unused]] const QString& path) {
    release();
#ifdef Q_OS_UNIX
    const QByteArray name = QFile::encodeName(path);
    handle_ = ::open(name.constData(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (handle_ < 0)
        return Outcome::Unavailable;
    if (::flock(handle_, LOCK_EX | LOCK_NB) != 0) {
        const bool busy = errno == EWOULDBLOCK;
        release();
        return busy ? Outcome::Busy : Outcome::Unavailable;
    }
    // The last holder may have put another file in this one's place since it was opened.
    struct stat locked = {};
    struct stat present = {};
    if (::fstat(handle_, &locked) == 0 && ::stat(name.constData(), &present) == 0 &&
        locked.st_ino == present.st_ino)
        return Outcome::Held;
    release();
    return Outcome::Busy;
#else
    return Outcome::Unavailable;
#endif
}

void SystemLock::release() {
#ifdef Q_OS_UNIX
    if (handle_ >= 0) {
        ::flock(handle_, LOCK_UN); // closing is not enough while a child that is starting shares the handle
        ::close(handle_);
    }
#endif
    handle_ = -1;
}

} // namespace sightline
