#include "play/net/JournalFolder.h"

#include <QDateTime>
#include <QDir>

namespace sightline {

QString JournalFolder::newName() {
    return uniqueFileName();
}

QString JournalFolder::pathOf(const QString& name) const {
    return path_.isEmpty() ? QString() : path_ + u'/' + QFileInfo(name).fileName() + ".jsonl";
}

bool JournalFolder::isRecent(const QString& name) const {
    const QFileInfo journal(pathOf(name));
    return journal.exists() && journal.lastModified().addDays(1) > QDateTime::currentDateTime();
}

FileLock JournalFolder::hold(const QString& name) const {
    if (path_.isEmpty())
        return std::make_unique<QLockFile>(QString());
    makeFolderFor(pathOf(name));
    return tryToLock(pathOf(name) + ".lock");
}

std::optional<QString> JournalFolder::joinedBefore(const Seating& seating) const {
    if (path_.isEmpty())
        return std::nullopt;
    for (const QFileInfo& file : QDir(path_).entryInfoList({"*.jsonl"}, QDir::Files, QDir::Time)) {
        const QString name = file.completeBaseName();
        const auto contents = isRecent(name) ? Journal::read(file.filePath()) : std::nullopt;
        if (!contents || contents->seating.seat != Seat::Guest || contents->seating.code != seating.code)
            continue;
        Seating moved = contents->seating;
        moved.address = seating.address;
        moved.port = seating.port;
        if (moved.address != contents->seating.address || moved.port != contents->seating.port)
            Journal(file.filePath()).add(moved);
        return name;
    }
    return std::nullopt;
}

} // namespace sightline
