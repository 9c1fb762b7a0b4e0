#include "data/platform/Handles.h"

#include <QFile>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace sightline {

bool isTerminal([[maybe_unused]] std::FILE* stream) {
#ifdef Q_OS_UNIX
    return isatty(fileno(stream)) == 1;
#else
    return false;
#endif
}

bool syncToDisk(QFileDevice& file) {
#ifdef Q_OS_UNIX
    return file.flush() && fsync(file.handle()) == 0;
#else
    return file.flush();
#endif
}

bool isSameFile([[maybe_unused]] const QFileDevice& file, [[maybe_unused]] const QString& path) {
#ifdef Q_OS_UNIX
    struct stat opened = {};
    struct stat named = {};
    return fstat(file.handle(), &opened) == 0 && stat(QFile::encodeName(path).constData(), &named) == 0 &&
           opened.st_ino == named.st_ino;
#else
    return true; // an open file cannot be replaced
#endif
}

} // namespace sightline
