#include "data/platform/Handles.h"

#include <QFile>

#ifdef Q_OS_WIN
#include <io.h>
#include <windows.h>
#else
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace sightline {

bool isTerminal(std::FILE* stream) {
#ifdef Q_OS_WIN
    DWORD mode = 0;
    return GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))), &mode) != 0;
#else
    return isatty(fileno(stream)) == 1;
#endif
}

bool syncToDisk(QFileDevice& file) {
#ifdef Q_OS_WIN
    return file.flush() && _commit(file.handle()) == 0;
#else
    return file.flush() && fsync(file.handle()) == 0;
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
