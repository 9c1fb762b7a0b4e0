#include "ui/shell/Workspace.h"
#include "data/platform/Folders.h"
#include "data/storage/Files.h"

#include <QDir>
#include <QRegularExpression>

namespace sightline {
namespace {

QString rememberingFolder(Settings& settings, const QString& path) {
    if (!path.isEmpty())
        settings.change(
            [&](Preferences& preferences) { preferences.lastFolder = QFileInfo(path).absolutePath(); });
    return path;
}

QString startingFolder(const Settings& settings) {
    return settings->lastFolder.isEmpty() ? QDir::homePath() : settings->lastFolder;
}

} // namespace

void Workspace::say(const Message& message) const {
    MessageLine* own = pages.front() != nullptr ? pages.front()->messageLine() : nullptr;
    if (own != nullptr)
        return own->say(message);
    notices.say(message);
    notices.setVisible(!message.text.isEmpty());
}

void Workspace::reportUnopened(const QString& path, const FileError& error) const {
    if (error.kind != FileError::Kind::Cancelled)
        report(QObject::tr("Cannot open %1: %2.").arg(QFileInfo(path).fileName(), error.message));
}

void Workspace::reportUnsaved(const QString& path, const FileError& error) const {
    const QString cause = error.kind == FileError::Kind::Unencodable
                              ? QObject::tr("its encoding has no letter “%1”").arg(error.message)
                              : error.message;
    if (error.kind != FileError::Kind::Cancelled)
        report(QObject::tr("Cannot save %1: %2.").arg(QFileInfo(path).fileName(), cause));
}

QString Workspace::fileToOpen(const QString& filter) const {
    return rememberingFolder(settings, prompts.fileToOpen(&window, startingFolder(settings), filter));
}

QStringList Workspace::filesToOpen(const QString& filter) const {
    QStringList paths = prompts.filesToOpen(&window, startingFolder(settings), filter);
    rememberingFolder(settings, paths.value(0));
    return paths;
}

QString Workspace::gamesToOpen() const {
    return fileToOpen(QObject::tr(
        "Chess games (*.pgn *.PGN *.pgn.gz *.pgn.xz *.pgn.zst *.pgn.bz2 *.zip *.tar.gz *.tgz *.7z *.epd *.fen *.txt);;All files (*)"));
}

QString Workspace::fileToSave(const QString& name, const QString& suffix, const QString& filter,
                              Prompts::Overwrite overwrite) const {
    const QString stem = name.left(80).remove(QRegularExpression(QStringLiteral(R"(\.pgn$)")));
    const QString suggestion =
        QDir(startingFolder(settings)).filePath(portableFileName(stem) + u'.' + suffix);
    return rememberingFolder(settings, prompts.fileToSave(&window, suggestion, filter, overwrite));
}

QString Workspace::gamesToSave(const QString& name) const {
    return fileToSave(name, "pgn", QObject::tr("Chess games (*.pgn)"), Prompts::Overwrite::CallerAsks);
}

} // namespace sightline
