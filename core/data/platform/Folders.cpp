#include "data/platform/Folders.h"

#include "data/platform/Parts.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace sightline {
namespace {

QString userFolder(const char* variable, QStandardPaths::StandardLocation usual) {
    const QString chosen = qEnvironmentVariable(variable);
    if (QDir::isRelativePath(chosen))
        return QStandardPaths::writableLocation(usual);
    return QDir::cleanPath(chosen + u'/' + QCoreApplication::applicationName());
}

} // namespace

QString dataFolder() {
    return userFolder("XDG_DATA_HOME", QStandardPaths::AppDataLocation);
}

QString settingsFolder() {
    return userFolder("XDG_CONFIG_HOME", QStandardPaths::AppConfigLocation);
}

QString cacheFolder() {
    return userFolder("XDG_CACHE_HOME", QStandardPaths::CacheLocation);
}

QStringList engineFolders() {
    QStringList folders = qEnvironmentVariable("PATH").split(QDir::listSeparator());
    // A relative entry would find programs in whatever folder the window was started from.
    folders.removeIf([](const QString& folder) { return QDir::isRelativePath(folder); });
#ifdef Q_OS_WIN
    return QStringList{QString::fromStdString(programFolder()) + "/engines"} + folders;
#else
    return folders + QStringList{"/usr/games", "/usr/local/games"};
#endif
}

QString programNameOf(const QString& path) {
    const QString name = QFileInfo(path).fileName();
    return name.endsWith(u".exe", Qt::CaseInsensitive) ? QFileInfo(path).completeBaseName() : name;
}

QString portableFileName(QString name) {
    static const QRegularExpression forbidden(R"(^\.+|[<>:"/\\|?*\x00-\x1F])");
    // Windows takes these for devices, whatever the suffix.
    static const QRegularExpression device(R"(^(CON|PRN|AUX|NUL|(?:COM|LPT)[0-9¹²³])(?= *(?:\.|$)))",
                                           QRegularExpression::CaseInsensitiveOption);
    return name.remove(forbidden).replace(device, "\\1_");
}

} // namespace sightline
