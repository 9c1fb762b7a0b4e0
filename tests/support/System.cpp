#include "tests/support/System.h"

#include <QFile>

#ifdef Q_OS_WIN
#include <stdexcept>

#include <windows.h>
#else
#include <csignal>
#include <utility>

#include <sys/resource.h>
#endif

namespace sightline::test {

#ifdef Q_OS_WIN

FullDisk::FullDisk(quint64 room) : usualRoom_(room) {
    throw std::runtime_error("Windows cannot limit the size of files");
}

FullDisk::~FullDisk() = default;

bool isRunning(qint64 process) {
    const HANDLE handle = OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process));
    const bool running = handle != nullptr && WaitForSingleObject(handle, 0) == WAIT_TIMEOUT;
    CloseHandle(handle);
    return running;
}

QString programFileName(const QString& name) {
    return name + ".exe";
}

#else

namespace {

/// Returns the former limit.
quint64 limitFileSize(quint64 room) {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const quint64 former = std::exchange(limit.rlim_cur, room);
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
    return former;
}

} // namespace

FullDisk::FullDisk(quint64 room) : usualRoom_(limitFileSize(room)) {}

FullDisk::~FullDisk() {
    limitFileSize(usualRoom_);
}

bool isRunning(qint64 process) {
    // An orphan stays a zombie in a container whose first process reaps nothing.
    QFile status(QStringLiteral("/proc/%1/stat").arg(process));
    return status.open(QIODevice::ReadOnly) && !status.readAll().contains(") Z ");
}

QString programFileName(const QString& name) {
    return name;
}

#endif

} // namespace sightline::test
