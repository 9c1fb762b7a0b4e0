#include "data/platform/FileIdentity.h"

#include <QDir>
#include <QFile>
#include <QMap>

#include <algorithm>
#include <optional>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <aclapi.h>
#include <io.h>
#else
#include <sys/stat.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <csignal>
#include <fcntl.h>
#include <filesystem>
#include <sys/xattr.h>
#endif

namespace sightline {

#ifdef Q_OS_LINUX
namespace {

/// A file's extended attributes, of which its access list is one. None if one cannot be read.
std::optional<QMap<QByteArray, QByteArray>> attributesOf(int handle) {
    constexpr std::size_t mostBytes = 1 << 16; // the system's limit, for the list and for each value
    QByteArray buffer(mostBytes, Qt::Uninitialized);
    const QByteArray names(buffer.data(), std::max<ssize_t>(0, flistxattr(handle, buffer.data(), mostBytes)));
    QMap<QByteArray, QByteArray> attributes;
    for (const QByteArray& name : names.split('\0')) {
        if (name.isEmpty())
            continue;
        const ssize_t length = fgetxattr(handle, name.data(), buffer.data(), mostBytes);
        if (length < 0)
            return std::nullopt;
        attributes[name] = QByteArray(buffer.data(), length);
    }
    return attributes;
}

bool copyAttributes(int from, int to) {
    const auto wanted = attributesOf(from);
    const auto inherited = attributesOf(to);
    if (!wanted || !inherited)
        return false;
    if (*wanted == *inherited)
        return true;
    for (auto each = inherited->begin(); each != inherited->end(); ++each)
        if (!wanted->contains(each.key()))
            fremovexattr(to, each.key().data());
    for (auto each = wanted->begin(); each != wanted->end(); ++each)
        fsetxattr(to, each.key().data(), each->data(), static_cast<std::size_t>(each->size()), 0);
    return attributesOf(to) == wanted;
}

/// The system grants a read lease only on a file that nobody has open for writing.
bool isSurelyUnwritten(const QFile& file) {
    // Whoever opens it during the lease sends us a signal, and the usual one would end the program.
    const bool leased =
        fcntl(file.handle(), F_SETSIG, SIGURG) == 0 && fcntl(file.handle(), F_SETLEASE, F_RDLCK) == 0;
    if (leased)
        fcntl(file.handle(), F_SETLEASE, F_UNLCK);
    return leased;
}

/// For a link such as /proc/12/fd/3.
Writers writerBehind(const std::filesystem::path& link) {
    QFile description(link.parent_path().parent_path() / "fdinfo" / link.filename());
    if (!description.open(QIODevice::ReadOnly))
        return Writers::None;
    constexpr int octal = 8;
    const int flags = description.readAll().split('\n').value(1).split('\t').value(1).toInt(nullptr, octal);
    if ((flags & O_ACCMODE) == O_RDONLY)
        return Writers::None;
    return (flags & O_APPEND) != 0 ? Writers::Appending : Writers::AtOwnPlace;
}

} // namespace

Writers writersOf(const QString& path) {
    namespace fs = std::filesystem;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly) || isSurelyUnwritten(file))
        return Writers::None;
    const fs::path wanted = QFileInfo(path).filesystemCanonicalFilePath();
    Writers found = Writers::None;
    for (const QString& process : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs, QDir::Unsorted)) {
        std::error_code gone;
        for (fs::directory_iterator link("/proc/" + process.toStdString() + "/fd", gone), end; link != end;
             link.increment(gone))
            if (fs::read_symlink(link->path(), gone) == wanted)
                found = std::max(found, writerBehind(link->path()));
    }
    return found;
}
#elif defined(Q_OS_WIN)
namespace {

std::wstring windowsNameOf(const QString& path) {
    return QDir::toNativeSeparators(path).toStdWString();
}

/// Whether the way in which some program holds the file rules out opening it like this.
bool clashesWithAHolder(const QString& path, DWORD access, DWORD sharing) {
    const HANDLE file =
        CreateFileW(windowsNameOf(path).c_str(), access, sharing, nullptr, OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(file);
    return false;
}

/// Empty where the file system has none.
QByteArray accessListOf(HANDLE file) {
    PACL list = nullptr;
    PSECURITY_DESCRIPTOR whole = nullptr;
    GetSecurityInfo(file, SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr, nullptr, &list, nullptr,
                    &whole);
    const QByteArray bytes(reinterpret_cast<const char*>(list), list != nullptr ? list->AclSize : 0);
    LocalFree(whole);
    return bytes;
}

} // namespace

// Windows does not say where a program writes, so the worse is assumed.
Writers writersOf(const QString& path) {
    return clashesWithAHolder(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE) ? Writers::AtOwnPlace
                                                                                       : Writers::None;
}
#else
Writers writersOf(const QString& /*path*/) {
    return Writers::None;
}
#endif

#ifdef Q_OS_WIN
bool canBeRenamedOver(const QString& path) {
    // This fails while any program, ours too, holds the file open.
    const HANDLE file = CreateFileW(windowsNameOf(path).c_str(), DELETE | GENERIC_READ, 0, nullptr,
                                    OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    BY_HANDLE_FILE_INFORMATION facts{};
    const bool oneName = GetFileInformationByHandle(file, &facts) != 0 && facts.nNumberOfLinks == 1;
    CloseHandle(file);
    return oneName;
}

// Most files have their folder's access list, as a new one does.
bool copyAccess(const QString& path, QFileDevice& to) {
    const auto handleOf = [](const QFileDevice& file) {
        return reinterpret_cast<HANDLE>(_get_osfhandle(file.handle()));
    };
    QFile from(path);
    return from.open(QIODevice::ReadOnly) && accessListOf(handleOf(from)) == accessListOf(handleOf(to));
}

bool isWithheld(const QString& path) {
    return clashesWithAHolder(path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE);
}
#else
bool isWithheld(const QString& /*path*/) {
    return false;
}

bool canBeRenamedOver(const QString& path) {
    struct stat facts = {};
    return stat(QFile::encodeName(path).constData(), &facts) != 0 || facts.st_nlink <= 1;
}

bool copyAccess(const QString& path, QFileDevice& to) {
    QFile from(path);
    struct stat wanted = {};
    struct stat present = {};
    if (!from.open(QIODevice::ReadOnly) || fstat(from.handle(), &wanted) != 0 ||
        fstat(to.handle(), &present) != 0)
        return false;
    const bool sameOwner = wanted.st_uid == present.st_uid && wanted.st_gid == present.st_gid;
    if (!sameOwner && fchown(to.handle(), wanted.st_uid, wanted.st_gid) != 0)
        return false;
#ifdef Q_OS_LINUX
    if (!copyAttributes(from.handle(), to.handle()))
        return false;
#endif
    return wanted.st_mode == present.st_mode || fchmod(to.handle(), wanted.st_mode & ~S_IFMT) == 0;
}
#endif

} // namespace sightline
