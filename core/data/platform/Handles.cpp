#include "data/platform/Handles.h"

#include <QFile>

#ifdef Q_OS_WIN
#include <QDeadlineTimer>
#include <QDir>

#include <fcntl.h>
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

bool openLoosely(QFile& file) {
    constexpr QIODevice::OpenMode mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
#ifdef Q_OS_WIN
    const auto open = [name = QDir::toNativeSeparators(file.fileName()).toStdWString()] {
        return CreateFileW(name.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                           nullptr, OPEN_EXISTING, 0, nullptr);
    };
    // Whoever is replacing the file has it to themselves for a moment.
    const QDeadlineTimer deadline(std::chrono::seconds(1));
    HANDLE handle = open();
    while (handle == INVALID_HANDLE_VALUE && GetLastError() == ERROR_SHARING_VIOLATION &&
           !deadline.hasExpired()) {
        Sleep(5);
        handle = open();
    }
    // Where this fails, so does Qt's own way, which names the cause.
    if (handle != INVALID_HANDLE_VALUE)
        return file.open(_open_osfhandle(reinterpret_cast<intptr_t>(handle), _O_RDONLY), mode,
                         QFile::AutoCloseHandle);
#endif
    return file.open(mode);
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
