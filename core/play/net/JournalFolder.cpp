#include "play/net/JournalFolder.h"

#include <QDateTime>
#include <QDir>
#include <QUuid>

namespace sightline {

QString JournalFolder::newName() {
    return QUuid::createUuid().toString(QUuid::Id128).left(12);
}

QString JournalFolder::pathOf(const QString& name) const {
    return path_.isEmpty() ? QString() : path_ + u'/' + QFileInfo(name).fileName() + ".jsonl";
}

bool JournalFolder::isRecent(const QString& name) const {
    const QFileInfo journal(pathOf(name));
    return journal.exists() && journal.lastModified().addDays(1) > QDateTime::currentDateTime();
}

std::unique_ptr<QLockFile> JournalFolder::hold(const QString& name) const {
    auto lock = std::make_unique<QLockFile>(pathOf(name) + ".lock");
    if (path_.isEmpty())
        return lock;
    QDir().mkpath(path_);
    // Any age counts as stale, because a live owner also holds a system lock that prevents the removal.
    lock->setStaleLockTime(1);
    // A folder that cannot be written is no reason not to play.
    const bool taken = !lock->tryLock() && lock->error() == QLockFile::LockFailedError;
    return taken ? nullptr : std::move(lock);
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
